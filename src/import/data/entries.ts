import type { Weapon } from "../../systems/swade/sheet.ts";
import type { Draft } from "../draft.ts";
import { addAbility, featureFrom } from "../text/features.ts";
import { dieIn } from "../trait-names.ts";
import { weaponFrom } from "../weapon-text.ts";
import { type Fields, joined, positiveAt, textAt } from "./values.ts";

export type ListName = "edges" | "hindrances" | "abilities" | "powers";

export function addFeature(draft: Draft, list: ListName, name: string, about: string, severity?: string): void {
  const read = featureFrom(name);
  if (!read) {
    if (name || about) draft.notes.push(joined(name, about));
    return;
  }
  const stated = /\bm(?:in|aj)or\b/i.test(read.detail ?? "");
  const detail = [!stated && severity, read.detail].filter(Boolean).join(", ");
  const feature = { name: read.name, detail: detail || undefined, text: joined(read.text, about) || undefined };
  if (list === "abilities") addAbility(draft, feature);
  else draft[list].push(feature);
}

/** A weapon from fields that both exports name alike. People also type its numbers into the wrong ones. */
export function weaponIn(name: string, fields: Fields, about: string): Weapon {
  const damage = textAt(fields, "damage").replace(/\[[^\][]*\]|[()]/g, "");
  const weapon = weaponFrom(
    name,
    joined(damage && `Damage ${damage}`, textAt(fields, "range"), textAt(fields, "notes")),
  );
  const rof = positiveAt(fields, "rof") ?? 1;
  return {
    ...weapon,
    ap: positiveAt(fields, "ap") ?? weapon.ap,
    rof: rof > 1 ? Math.min(rof, 6) : weapon.rof,
    shots: positiveAt(fields, "shots") ?? weapon.shots,
    reach: positiveAt(fields, "reach") ?? weapon.reach,
    minStrength: dieIn(textAt(fields, "minStr")) ?? weapon.minStrength,
    notes: joined(weapon.notes, about) || undefined,
  };
}

export function counted(name: string, fields: Fields): string {
  const quantity = positiveAt(fields, "quantity") ?? 1;
  return quantity > 1 ? `${name} x${quantity}` : name;
}
