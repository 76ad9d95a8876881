import { existsSync } from "node:fs";
import { Refusal, refuse } from "../chance/refusal.ts";
import { type Imported, importCharacters } from "../import/index.ts";
import type { Rules } from "../rulebook/rules.ts";
import { readText } from "./files.ts";

/** The characters in a file's text. A refusal names the file. */
export function charactersIn(text: string, path: string, rules: Rules): Imported[] {
  try {
    return importCharacters(text, rules);
  } catch (error) {
    if (error instanceof Refusal) refuse(`${path === "-" ? "Standard input" : path}: ${error.message}`);
    throw error;
  }
}

/** The characters in files. `starter:NAME` is a starter figure, and `starter:all` every one. */
export async function readCharacters(paths: readonly string[], rules: Rules): Promise<Imported[]> {
  const read: Imported[][] = [];
  for (const path of paths) {
    const name = /^starter:(.*)/.exec(path)?.[1];
    if (name === undefined || existsSync(path)) read.push(charactersIn(await readText(path), path, rules));
    else {
      const { starters, starterNamed } = await import("../systems/swade/starters/index.ts");
      read.push(
        (name === "all" ? starters : [starterNamed(name)]).map((sheet) => ({ sheet, assumed: [], unread: [] })),
      );
    }
  }
  return read.flat();
}
