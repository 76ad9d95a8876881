import { ATTRIBUTES, type Attribute } from "../../systems/swade/trait.ts";
import type { Draft } from "../draft.ts";
import { addSkill, attributeNamed, DIE, dieIn, dieOf, INITIALS, skillNamed } from "../trait-names.ts";
import { matchesIn, openBrackets, splitOutside, titleCase, trimmed, unbracket, wordCount } from "../words.ts";

const DICE = new RegExp(DIE, "giu");
const DIE_FIRST = new RegExp(`^${DIE} \\p{L}`, "iu");
const LACKING = /(\p{L}+):? (?:n\/a|none|-)(?=$|[ ,;.])/giu;

/** Dice as the rest expects them: apart from the name before, and out of brackets of their own. */
const spaced = (text: string): string =>
  text.replace(/(?<=\p{L}{3})(?=d\d)/giu, " ").replace(/(?<!\d ?)\((d\d{1,2}(?:[+-]\d{1,2})?)\)/gi, " $1");

function setAttribute(draft: Draft, attribute: Attribute, die: string): void {
  if (draft.attributes[attribute]) draft.notes.push(`${titleCase(attribute)} ${die}`);
  else draft.attributes[attribute] = die;
}

function readOne(draft: Draft, given: string, die: string, inAttributes: boolean): boolean {
  const name = trimmed(given.replace(/^ ?(?:and|or|plus) /i, "").replace(/=$/, ""));
  const words = unbracket(name).words;
  const attribute = attributeNamed(words) ?? (inAttributes ? attributeNamed(words.split(" ").at(-1) ?? "") : undefined);
  if (attribute) {
    setAttribute(draft, attribute, die);
    if (!attributeNamed(words)) draft.notes.push(words.slice(0, words.lastIndexOf(" ")));
  } else if (
    /[\p{L}\ue000]/u.test(name) &&
    name.length < 80 &&
    wordCount(words) <= 4 &&
    !/\b(?:at|one of|any)\b/i.test(words)
  )
    addSkill(draft, name, die);
  else return false;
  return true;
}

/** "Fighting d8", or several such with no commas between. */
function readRun(draft: Draft, piece: string, inAttributes: boolean): void {
  const dieFirst = DIE_FIRST.test(piece);
  const dice = matchesIn(piece, DICE).filter(({ index }) => index > 2000 || openBrackets(piece.slice(0, index)) === 0);
  const inner = dice.length === 0 && /^([^()]{2,40})\(([^()]{1,200})\)$/.exec(piece);
  if (inner && dieIn(inner[2] ?? "")) {
    for (const part of (inner[2] ?? "").split(/[,;]/))
      readRun(draft, `${inner[1]}(${trimmed(part.replace(DICE, ""))}) ${dieIn(part) ?? ""}`.trim(), false);
    return;
  }
  let from = 0;
  dice.forEach((found, index) => {
    const end = found.index + found[0].length;
    const name = dieFirst ? piece.slice(end, dice[index + 1]?.index) : piece.slice(from, found.index);
    const [remark = ""] = dieFirst ? [] : (/^ ?[([][^()[\]]{0,200}[)\]]/.exec(piece.slice(end, end + 204)) ?? []);
    from = end + (dieFirst ? name : remark).length;
    if (!readOne(draft, name, dieOf(found), inAttributes))
      draft.notes.push(trimmed(`${name.trim()} ${found[0]}${remark}`));
    else if (remark && !attributeNamed(remark)) draft.notes.push(`${trimmed(name)} ${found[0]}${remark}`);
  });
  const rest = trimmed(piece.slice(from));
  if (rest) draft.notes.push(rest);
}

export function readTraits(draft: Draft, given: string, inAttributes: boolean): void {
  let text = spaced(given);
  if (inAttributes) {
    text = text
      .replace(/ ?\((?:a|animal|t)\)/gi, () => {
        draft.animal = true;
        return "";
      })
      .replace(LACKING, (whole, word: string) => {
        if (!attributeNamed(word)) return whole;
        draft.assumed.push(`"${whole}" is read as d4.`);
        return `${word} d4`;
      });
    const alike = /^(?:all:? (d\d+)|(d\d+) (?:in|for) all)\.?$/i.exec(text);
    if (alike) text = `${alike[1] ?? alike[2]} `.repeat(ATTRIBUTES.length);
    const dice = matchesIn(text, DICE).map(dieOf);
    if (dice.length === 5 && (INITIALS.test(text) || !/\p{L}/u.test(text.replace(DICE, "")))) {
      for (const [index, attribute] of ATTRIBUTES.entries()) setAttribute(draft, attribute, dice[index] as string);
      return;
    }
  }
  const [listed = "", choice] = text.split(/(?=\b(?:and |plus )?(?:any )?(?:one|two) of\b)/i, 2);
  let waiting: string[] = [];
  for (const piece of splitOutside(listed, /[,;|·]|(?<=\d)\. | \/ /g)) {
    if (skillNamed(piece)) waiting.push(piece);
    else {
      const die = dieIn(piece);
      if (die && DIE_FIRST.test(`${piece} x`) && !trimmed(piece.replace(DICE, "")))
        readRun(draft, `${waiting.pop() ?? ""} ${piece}`, inAttributes);
      else readRun(draft, piece, inAttributes);
      for (const name of waiting) draft.notes.push(name);
      waiting = [];
    }
  }
  draft.notes.push(...waiting, ...(choice ? [trimmed(text.slice(listed.length))] : []));
}
