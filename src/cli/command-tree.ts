import type { Command } from "commander";

/** The subcommand that these words name, made if it is not there yet. */
export function commandAt(root: Command, words: readonly string[]): Command {
  return words.reduce(
    (parent, word) => parent.commands.find((command) => command.name() === word) ?? parent.command(word),
    root,
  );
}
