import type { Rules } from "../../rulebook/rules.ts";
import type { Sheet } from "./sheet.ts";

/** Works something out once for each sheet under each set of rules. A sheet is never changed in place. */
export function perSheet<T>(make: (sheet: Sheet, rules: Rules) => T): (sheet: Sheet, rules: Rules) => T {
  const made = new WeakMap<Rules, WeakMap<Sheet, T>>();
  return (sheet, rules) => {
    const known = made.get(rules) ?? new WeakMap<Sheet, T>();
    let value = known.get(sheet);
    if (value === undefined) {
      value = make(sheet, rules);
      made.set(rules, known.set(sheet, value));
    }
    return value;
  };
}
