import { refuse } from "../chance/refusal.ts";
import { refuseOversize } from "../rulebook/file-text.ts";
import { type Rules, usualRules } from "../rulebook/rules.ts";

import { isFoundry, isPerson, readFoundry } from "./data/foundry.ts";
import { looseText } from "./data/loose.ts";
import { readOwn } from "./data/own.ts";
import { recordsOf } from "./data/records.ts";
import { isSavaged, isSavagedSave, readSavaged } from "./data/savaged.ts";
import type { Fields } from "./data/values.ts";
import { type Draft, finish, type Imported, leftOut } from "./draft.ts";
import { equip } from "./equip.ts";

import { readText } from "./text/read.ts";

export { exportCharacters, type FormatName } from "./export/formats.ts";
export type { Imported };

function readRecord(record: Fields, rules: Rules): Imported[] {
  const ready = (draft: Draft): Imported => finish(equip(draft, rules));
  if (isFoundry(record)) return isPerson(record) ? [ready(readFoundry(record))] : [];
  if (isSavaged(record)) return [ready(readSavaged(record))];
  if (isSavagedSave(record))
    refuse(
      "This is a Savaged.us save, which holds choices and no totals. Use the site's Generic JSON export, or paste its stat block.",
    );
  const own = readOwn(record);
  return own ? [own] : readText(looseText(record), rules);
}

/**
 * Every character in a text: stat blocks, YAML, Foundry VTT actors or Savaged.us exports. Refuses a text that holds
 * none, saying what is missing. The rules give the numbers of gear that is named without any.
 */
export function importCharacters(text: string, rules: Rules = usualRules): Imported[] {
  refuseOversize(text.length, "The text");
  const { records, heading } = recordsOf(text) ?? {};
  if (!records) return readText(text, rules);
  const characters = records.flatMap((record) => readRecord(record, rules));
  const [first] = characters;
  if (first)
    return heading ? characters.with(0, { ...first, assumed: [leftOut(heading), ...first.assumed] }) : characters;
  const [other] = records;
  return refuse(
    other
      ? `No character was found: this is a Foundry ${String(other.type).slice(0, 30)}, and only a character or an NPC has attributes and skills.`
      : "No character was found: nothing in this data has a name and attributes.",
  );
}
