import type { Rules } from "../../rulebook/rules.ts";
import { finish, type Imported } from "../draft.ts";
import { equip } from "../equip.ts";
import { hideLiterals } from "./literals.ts";
import { readStatBlocks } from "./stat-block.ts";

export function readText(given: string, rules: Rules): Imported[] {
  const { text, restore } = hideLiterals(given);
  return readStatBlocks(text).map((draft) => finish(restore(equip(draft, rules))));
}
