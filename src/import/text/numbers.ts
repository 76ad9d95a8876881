import type { Draft } from "../draft.ts";
import { dieIn } from "../trait-names.ts";
import { isNothing, splitOutside, trimmed } from "../words.ts";
import { addStatted } from "./items.ts";
import { numberNamed, numberWords } from "./labels.ts";

const NAMES = numberWords();
const BEFORE_EACH = new RegExp(
  String.raw`(?<!fly|flying|swim|swimming|climbing|burrow|burrowing)[ ,;|/](?=(?:${NAMES})(?!\p{L})(?: ?\([^()]{0,20}\))? ?(?:[:=]|[+-]?[dw]?\d|-))`,
  "giu",
);
const ONE = new RegExp(String.raw`^(${NAMES})(?!\p{L})(?: ?\(\p{L}[^()]{0,20}\)(?= ?[:=]))? ?[:=]? ?(.*)$`, "iu");
/** What follows the 6 of "6+4 armor" or "6 + 4 = 10". */
const PLUS_ARMOR = /^\+ ?(\d{1,2})(?: ?\(?(?:from )?armou?r\)?)?(?: ?= ?(\d{1,2}))?$/i;

/** The armour that the bracket after a Toughness states, if that is what it states. */
function armorIn(bracket: string, toughness: number): number | undefined {
  const without = /^(\d+) (?:w\/o|without|no|un)|^(?:unarmou?red|base):? (\d+)$/i.exec(bracket);
  if (without) return toughness - Number(without[1] ?? without[2]);
  const stated =
    /^\+?(\d+)\*?$|(\d+) (?:from |for |of )?(?:\w+ )?armou?r|^armou?r:? \+?(\d+)|^\+?(\d+)(?:[,;]| (?![+\d]))/i.exec(
      bracket,
    );
  return stated && !/undead|size|brawny/i.test(stated[4] ? bracket : "")
    ? Number(stated.slice(1).find(Boolean))
    : undefined;
}

/** Reads one number into the draft. False if the text says more than was read. */
function readNumber(draft: Draft, piece: string): boolean {
  const [, label = "", value = ""] = ONE.exec(piece) ?? [];
  const name = numberNamed(label);
  if (!name || name === "other") return false;
  if (name === "runningDie") {
    draft.runningDie ??= dieIn(value);
    return /^d\d+(?:[+-]\d)?$/i.test(value);
  }
  if (isNothing(value)) {
    if (name === "pace") draft.pace ??= 0;
    return true;
  }
  const found = (
    name === "size" ? /^(?:[\p{L} ]+\()?([+-]? ?\d{1,2})(?!\d)\)?/u : /^\+?(\d{1,3})(?!\d)["”″']{0,2}/
  ).exec(value);
  if (!found || draft[name] !== undefined) return false;
  const number = Number(found[1]?.replace(" ", "")) || 0;
  draft[name] = number;
  const rest = value.slice(found[0].length).trim();
  const bracket = /^[([]([^()[\]]*)[)\]]/.exec(rest)?.[1]?.trim() ?? "";
  if (name === "pace" && dieIn(bracket)) {
    draft.runningDie = dieIn(bracket);
    return /^\(d[\d+-]+\)$/i.test(rest);
  }
  if (name === "toughness") {
    const [sum, added, total] = PLUS_ARMOR.exec(rest) ?? [];
    if (sum) {
      draft.armor = Number(added);
      draft.toughness = total ? Number(total) : number + draft.armor;
      return true;
    }
    const armor = armorIn(bracket, number);
    if (armor !== undefined && armor > number) {
      [draft.toughness, draft.armor] = [armor, armor - number];
      draft.assumed.push(`"${piece}" is read as ${armor} in armour and ${number} without.`);
    } else if (armor !== undefined && armor >= 0) draft.armor = armor;
    return !rest || /^[([] ?\+?\d+ ?[)\]]$/.test(rest);
  }
  return !rest || (name === "size" && /^\((?:tiny|very small|small|normal|large|huge|gargantuan)\)$/i.test(rest));
}

/** Pace, Parry, Toughness and their like, in any order and with anything between them. */
export function readNumbers(draft: Draft, text: string): void {
  for (const piece of splitOutside(text, BEFORE_EACH)
    .flatMap((each) => splitOutside(each, /;|\. |, (?=[^,(]{2,30}\()/g))
    .map((each) => trimmed(each.replace(/ \/$/, "")))) {
    const blank = isNothing(ONE.exec(piece)?.[2] ?? piece);
    if (!readNumber(draft, piece) && !blank && (ONE.test(piece) || !addStatted(draft, piece, "gear")))
      draft.notes.push(piece);
  }
}
