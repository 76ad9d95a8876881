import type { Condition } from "../../../rulebook/module.ts";
import type { Figure } from "../figure.ts";
import { featuresOf } from "./matching.ts";

function tagsIn({ tag, not, any = [], all = [] }: Condition): string[] {
  const inner = [not ?? [], any, all].flat() as Condition[];
  return [...[tag ?? []].flat().filter((each) => typeof each === "string"), ...inner.flatMap(tagsIn)];
}

/** The tags that would change one of a figure's plain Trait rolls, such as "in the wild" for a Woodsman. */
export function circumstancesOf({ sheet, rules, state }: Figure): string[] {
  const all = [...rules.modules, ...featuresOf(sheet, rules), ...state.lasting].flatMap((each) => each.rules ?? []);
  return [...new Set(all.flatMap(({ when = {}, add = {} }) => (add.roll || add.freeRerolls ? tagsIn(when) : [])))];
}
