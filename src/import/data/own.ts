import { nameKey } from "../../rulebook/condition.ts";
import { conform } from "../../rulebook/rule-file/conform.ts";
import { sheetSchema } from "../../systems/swade/sheet.ts";
import { checkedSheet, type Imported } from "../draft.ts";
import type { Fields } from "./values.ts";

/** Every file that we write has these keys, so a slip in one is refused and never guessed at. */
const ALWAYS = ["wildcard", "attributes", "parry", "toughness", "armors"];

/** A sheet in our own format, or in what `wilddie import --json` prints. Undefined if the record is someone else's. */
export function readOwn({ assumed: _assumed, unread: _unread, ...record }: Fields): Imported | undefined {
  const keys = Object.keys(record).map(nameKey);
  if (!keys.includes("wildcard")) return undefined;
  const exact = sheetSchema.safeParse(record).data;
  if (exact) return { sheet: exact, assumed: [], unread: [] };
  if (!ALWAYS.every((key) => keys.includes(key))) return undefined;
  const sheet = checkedSheet(
    conform(sheetSchema, record, [], () => undefined),
    typeof record.name === "string" ? record.name : "The character",
  );
  return { sheet, assumed: [], unread: [] };
}
