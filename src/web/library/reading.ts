import { Refusal } from "../../chance/refusal.ts";
import { type Imported, importCharacters } from "../../import/index.ts";
import { refuseOversize, textOf } from "../../rulebook/file-text.ts";
import type { Rules } from "../../rulebook/rules.ts";

export interface Reading {
  readonly characters: readonly Imported[];
  /** Why there are none. */
  readonly fault?: string;
}

function attempt(read: () => Imported[]): Reading {
  try {
    return { characters: read() };
  } catch (error) {
    if (error instanceof Refusal) return { characters: [], fault: error.message };
    throw error;
  }
}

export const readPasted = (text: string, rules?: Rules): Reading =>
  attempt(() => (text.trim() ? importCharacters(text, rules) : []));

export async function readFile(file: File, rules?: Rules): Promise<Reading> {
  const tooBig = attempt(() => {
    refuseOversize(file.size, file.name);
    return [];
  });
  if (tooBig.fault) return tooBig;
  const bytes = await file.arrayBuffer();
  const { characters, fault } = attempt(() => importCharacters(textOf(bytes, "It"), rules));
  return { characters, fault: fault && `${file.name}: ${fault}` };
}
