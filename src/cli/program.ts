import { Command } from "commander";
import { description, version } from "../../package.json";
import { commandAt } from "./command-tree.ts";
import { safeLines } from "./output.ts";

/** A file in `commands/`. Its path is its name: `commands/skirmish/roster.ts` is `wilddie skirmish roster`. */
interface CommandFile {
  /** `rest` holds the arguments after the command's name, for one whose flags depend on them. */
  define(command: Command, rest: readonly string[]): void | Promise<void>;
}

const files = Object.entries(import.meta.glob<CommandFile>(["./commands/**/*.ts", "!**/*.test.ts"])).map(
  ([path, load]) => ({ words: path.slice("./commands/".length, -".ts".length).split("/"), load }),
);

/** How many values each flag takes that may be typed anywhere, even before the command's name. */
const ROAMING = new Map([
  ["--json", 0],
  ["--seed", 1],
  ["--rules", 1],
  ["--trials", 1],
]);

function flagsLast(args: readonly string[]): string[] {
  const left = [...args];
  const [others, flags]: [string[], string[]] = [[], []];
  for (let next = left[0]; next !== undefined && next !== "--"; next = left[0]) {
    const values = ROAMING.get(next);
    (values === undefined ? others : flags).push(...left.splice(0, 1 + (values ?? 0)));
  }
  return [...others, ...flags, ...left];
}

/** Dice that open with a minus, such as -2+d6, are no flag. A space in front tells the parser so. */
const asValue = (word: string): string => (/^-(?:\d*d\d|\d+[-+*/]|\()/i.test(word) ? ` ${word}` : word);

/** Runs one command line, loading only what its first word needs. */
export async function run(typed: readonly string[]): Promise<void> {
  const args = typed[0] === "help" ? [...typed.slice(1), "--help"] : flagsLast(typed).map(asValue);
  const [word = ""] = args;
  const program = new Command("wilddie")
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help to see what this command takes.")
    .configureOutput({ outputError: (message, write) => write(safeLines(message)) });

  const named = files.filter(({ words }) => words[0] === word);
  let known = named.length > 0;
  if (!named.some(({ words }) => words.length === 1)) {
    const { addProcedures } = await import("./play.ts");
    known = (await addProcedures(program, word)) || known;
  }
  for (const { words, load } of known ? named : files) {
    await (await load()).define(commandAt(program, words), known ? args.slice(words.length) : []);
  }
  if (args.length === 0) program.outputHelp();
  else await program.parseAsync(args, { from: "user" });
}
