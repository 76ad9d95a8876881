import type { Advance } from "../../systems/swade/sheet.ts";
import type { Draft } from "../draft.ts";
import { attributeNamed } from "../trait-names.ts";
import { splitOutside } from "../words.ts";
import { featureFrom } from "./features.ts";

function advanceFrom(text: string): Advance | undefined {
  const [, kind = "", chosen = "", learnt] =
    /^(edge|hindrance|attribute|free|skills) (.{1,400}?)(?: with ([^()]+))?$/i.exec(text) ?? [];
  const powers = learnt?.split(" + ");
  const word = kind.toLowerCase();
  if (word === "skills") return { skills: chosen.split(" + ").slice(0, 2) };
  const feature = featureFrom(chosen);
  if (word === "edge" || word === "hindrance") return feature && { [word]: feature, powers };
  const attribute = attributeNamed(chosen);
  return attribute && { attribute, free: word === "free" || undefined };
}

/** The Advances of a hero, as our own stat blocks list them. */
export function readHistory(draft: Draft, text: string): void {
  const advances = splitOutside(text, /;/g).map(advanceFrom);
  if (advances.every((advance) => advance !== undefined)) draft.history = advances;
  else draft.notes.push(`Advances taken: ${text}`);
}
