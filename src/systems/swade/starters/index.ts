import { refuse, suggestion } from "../../../chance/refusal.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import type { Sheet } from "../sheet.ts";
import { beasts, foes } from "./foes.ts";
import { heroes } from "./heroes.ts";

export { beasts, foes, heroes };

/** The figures that every library starts with. */
export const starters: readonly Sheet[] = [...heroes, ...foes, ...beasts];

export function starterNamed(name: string): Sheet {
  const names = starters.map((sheet) => sheet.name);
  return (
    starters.find((sheet) => nameKey(sheet.name) === nameKey(name)) ??
    refuse(`There is no starter figure "${name}". ${suggestion(name, names)}`)
  );
}
