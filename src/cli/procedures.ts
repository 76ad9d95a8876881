import { type Command, Option } from "commander";
import { refuse } from "../chance/refusal.ts";
import { type Field, fieldsOf, flagOf, readField } from "../rulebook/fields.ts";
import { checked } from "../rulebook/input.ts";
import type { Procedure } from "../rulebook/procedure.ts";
import type { System } from "../rulebook/system.ts";
import { loadSystems, SYSTEMS } from "../systems/registry.ts";
import { commandAt } from "./command-tree.ts";
import { table } from "./layout.ts";

/** Sets up the command for one procedure. `input` reads its flags, unchecked, once they are parsed. */
export type Configure = (command: Command, procedure: Procedure, input: () => Record<string, unknown>) => void;

const startsWith = ({ name }: Procedure, word: string): boolean => name.split(" ")[0] === word;

/** The system with a procedure that starts with this word. Only Savage Worlds has any that do not start with its own. */
export async function systemUnder(word: string): Promise<System | undefined> {
  const own = Object.hasOwn(SYSTEMS, word) && word !== "swade";
  const system = /^[a-z5][a-z-]+$/.test(word) ? await SYSTEMS[own ? word : "swade"]?.() : undefined;
  return own || system?.procedures.some((procedure) => startsWith(procedure, word)) ? system : undefined;
}

/** Gives `parent` a subcommand for each procedure under `word`, and says whether it had any. If not, for every one. */
export async function addProcedureCommands(parent: Command, word: string, configure: Configure): Promise<boolean> {
  const found = await systemUnder(word);
  for (const system of found ? [found] : await loadSystems()) {
    // Notation is typed without a name, and its own command loads faster than this one could.
    for (const procedure of system.procedures.filter(({ name }) => name !== "roll")) {
      const words = procedure.name.split(" ");
      if (words.length > 1) commandAt(parent, words.slice(0, 1)).description(system.name);
      const command = commandAt(parent, words).description(procedure.about);
      configure(command, procedure, addFields(command, procedure));
    }
  }
  return found !== undefined;
}

function optionFor({ flag, kind, list, choices, about, usual, required }: Field): Option {
  if (kind === "flag") return usual ? new Option(`--no-${flag.slice(2)}`, `Not so: ${about}`) : new Option(flag, about);
  const value = choices && choices.length <= 4 ? choices.join("|") : kind;
  const notes = [
    choices && choices.length > 4 && choices.length <= 24 && choices.join(", "),
    required && "needed",
    usual !== undefined && String(usual) !== "" && `default: ${String(usual)}`,
  ].filter(Boolean);
  return new Option(`${flag} <${value}${list ? ",…" : ""}>`, notes.length ? `${about} (${notes.join("; ")})` : about);
}

/** Adds a procedure's flags to a command, and returns what reads them. */
export function addFields(command: Command, procedure: Procedure): () => Record<string, unknown> {
  const fields = fieldsOf(procedure);
  for (const field of fields) {
    if (field.key === procedure.positional) command.argument(`[${field.key}...]`, field.about);
    else if (field.kind === "flag") command.addOption(optionFor(field));
    else
      command.addOption(
        optionFor(field).argParser((text, earlier?: string) => {
          if (earlier !== undefined && !field.list) refuse(`${field.flag} is given twice. Keep one of them.`);
          return earlier === undefined ? text : `${earlier},${text}`;
        }),
      );
  }
  const outcome = table(Object.entries(procedure.outcome).map(([field, about]) => [`  ${field}`, about]));
  if (outcome.length > 0) command.addHelpText("after", `\nOutcome:\n${outcome.join("\n")}`);
  return () =>
    Object.fromEntries(
      fields.flatMap((field) => {
        const typed =
          field.key === procedure.positional ? command.args.join(" ") || undefined : command.getOptionValue(field.key);
        return typed === undefined ? [] : [[field.key, typeof typed === "string" ? readField(field, typed) : typed]];
      }),
    );
}

/** Refuses input that does not fit, naming the flag at fault. */
export function checkFlags(procedure: Procedure, input: Record<string, unknown>): Record<string, unknown> {
  checked(procedure.input, input, ([key]) => (key === procedure.positional ? String(key) : flagOf(String(key))));
  return input;
}
