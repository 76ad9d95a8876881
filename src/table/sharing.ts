import { isTree } from "./changes.ts";

const inJson = (value: unknown): boolean => value !== undefined && typeof value !== "function";

/** A value as JSON has it, made of the very parts of `was` wherever the two are alike, so that comparing them is quick. */
export function sharing(value: unknown, was: unknown): unknown {
  if (value === was) return was;
  if (!isTree(value)) return inJson(value) && (typeof value !== "number" || Number.isFinite(value)) ? value : null;
  if (Array.isArray(value)) {
    const old = Array.isArray(was) ? was : undefined;
    const items = Array.from(value, (item, place) => sharing(item ?? null, old?.[place]));
    const same = (list: unknown[]): boolean =>
      list.length === items.length && items.every((item, place) => item === list[place]);
    return old && same(old) ? old : same(value) ? value : items;
  }
  const old = isTree(was) && !Array.isArray(was) ? was : undefined;
  const [keys, oldKeys] = [Object.keys(value), old ? Object.keys(old) : []];
  const [kept, parts]: [string[], unknown[]] = [[], []];
  let [asOld, asGiven] = [old !== undefined, Object.getPrototypeOf(value) === Object.prototype];
  for (const key of keys) {
    const given = value[key];
    if (!inJson(given)) {
      asGiven = false;
      continue;
    }
    const inPlace = key === oldKeys[kept.length];
    const before = old && (inPlace || Object.hasOwn(old, key)) ? old[key] : undefined;
    const part = sharing(given, before);
    asOld &&= inPlace && part === before;
    asGiven &&= part === given;
    kept.push(key);
    parts.push(part);
  }
  if (asOld && kept.length === oldKeys.length) return old;
  return asGiven ? value : Object.fromEntries(kept.map((key, place) => [key, parts[place]]));
}
