import type { Feature } from "../../systems/swade/sheet.ts";
import type { Draft } from "../draft.ts";
import { dieIn } from "../trait-names.ts";
import { armorFrom, weaponFrom } from "../weapon-text.ts";
import { isNothing, splitOutside, titleCase, trimmed, unbracket, wordCount } from "../words.ts";
import { type Field, isHeaded } from "./fields.ts";
import { NATURAL } from "./items.ts";
import { numberNamed } from "./labels.ts";

/** A colon; or else a dash or a full stop soon after the start, with no colon on its heels. */
const AFTER_NAME =
  /:(?<!\b(?:arcane background|AB):)(?: |$)| - (?<=^[^:]{1,63})(?![^:]{1,30}:)|\. (?<=^[^.:]{3,30}\. )(?<!\b(?:imp|mr|dr|st|vs)\. )(?![^:]{1,20}:)/gi;
const POWER_POINTS = /\(?(?<!\d)(\d{1,3}) ?(?:power points?|pps?)\b\)?|\(?\b(?:power points?|pps?):? ?(\d{1,3})\b\)?/i;

/** "Wanted (Major): there is a bounty", "Fear -2", "Minor Vow". */
export function featureFrom(given: string): Feature | undefined {
  const [head = "", ...rest] = splitOutside(given, AFTER_NAME);
  const text = rest.length > 0 ? given.slice(given.indexOf(rest[0] as string, head.length)) : undefined;
  const { words, brackets } = unbracket(head);
  const [, severity, name = "", tail] =
    /^(?:(minor|major) (?=\S))?(.*?)(?:(?: ?(?=[+-]\d)| (?=\d+$|x\d$|minor$|major$)|: | - )(.+))?$/i.exec(
      trimmed(words).replace(/^['’]/, "").slice(0, 300),
    ) ?? [];
  const detail = [severity, tail, ...brackets]
    .map((each) => trimmed(each ?? ""))
    .filter(Boolean)
    .join(", ")
    .replace(/^m(?:in|aj)or\b/i, titleCase);
  if (!name || words.length > 100 || wordCount(name) > 8) return undefined;
  return { name: /^AB$/.test(name) ? "Arcane Background" : name, detail: detail || undefined, text };
}

/** Adds a special ability, as a weapon or as armour if that is what it is. */
export function addAbility(draft: Draft, feature: Feature): void {
  const { name, detail = "", text = "" } = feature;
  const said = [detail, text].filter(Boolean).join(", ");
  const number = numberNamed(name);
  if (number === "armor" || /^(?:natural armou?r|panzerung|armure|armadura)$/i.test(name)) {
    const armor = armorFrom(name, said.replace(/^(\+?\d+) /, "$1, "));
    if (armor) return void draft.armors.push({ ...armor, covers: undefined, natural: true });
  }
  const size = number === "size" && /^(?:[\p{L} ]{1,12}[(,] ?)?([+-]? ?\d{1,2})(?!\d)/u.exec(said);
  if (size) draft.size ??= Number(size[1]?.replace(" ", "")) || 0;
  if (size && /^[+-]?\d+\.?$/.test(said)) return;
  if (number === "powerPoints" && /^\d{1,3}\.?$/.test(said)) {
    draft.powerPoints ??= Number.parseInt(said, 10);
    return;
  }

  if (/^(?:fleet|speed|fast|slow)/i.test(name) && /\brun/i.test(said)) draft.runningDie ??= dieIn(said);

  const weapon = weaponFrom(name, said);
  const leads =
    /^(?:range:? |damage:? )?(?:\d+\/\d+\/\d+|str(?:ength)?\b(?! roll)|stä|\d?[dw]\d+(?! ?(?:running|rounds)))/i.test(
      said,
    ) && !/^(?:fleet|run|pace|wild die)/i.test(name);
  if (
    weapon.damage &&
    (leads || NATURAL.test(name) || (weapon.template && /breath|spit|spray/i.test(name)) || weapon.range)
  )
    draft.weapons.push({ ...weapon, natural: true });
  else if (NATURAL.test(name) && !said && wordCount(name) < 3) {
    draft.weapons.push({ name, damage: "Str+d4", natural: true });
    draft.assumed.push(`${name} has no damage: Str+d4.`);
  } else draft.abilities.push(feature);
}

export function takePowerPoints(draft: Draft, text: string): string {
  const found = POWER_POINTS.exec(text);
  const inner =
    found &&
    unbracket(text).brackets.some((each) => each.includes(trimmed(found[0].replace(/[()]/g, "")))) &&
    found.index > 0 &&
    Number(found[1] ?? found[2]) < 5;
  if (!found || inner) return text;
  draft.powerPoints ??= Number(found[1] ?? found[2]);
  return text.replace(POWER_POINTS, ",");
}

/** The list in "Hags have 20 Power Points and know bolt and fear". */
function powersListed(draft: Draft, text: string): string {
  const [lead] =
    /^.{0,120}\b(?:knows?|(?:can|may) cast|following (?:powers|spells))\b:? (?!the following)/i.exec(text) ?? [];
  if (!lead) return takePowerPoints(draft, text);
  takePowerPoints(draft, lead);
  draft.notes.push(lead.trim());
  return takePowerPoints(draft, text.slice(lead.length));
}

/** Character sheets write (M) for Major and (m) for Minor. */
function withSeverity(draft: Draft, hindrance: Feature): Feature {
  if (hindrance.detail?.toLowerCase() !== "m") return hindrance;
  const detail = hindrance.detail === "M" ? "Major" : "Minor";
  draft.assumed.push(`"${hindrance.name} (${hindrance.detail})" is read as ${detail}.`);
  return { ...hindrance, detail };
}

export function readFeatures(draft: Draft, kind: "edges" | "hindrances" | "abilities" | "powers", field: Field): void {
  const described =
    field.entry && (isHeaded(field.text) || /^[^,;]{1,60}(?: - |(?<!\b(?:imp|mr))\. )/i.test(field.text));
  const text = kind === "powers" && !described ? powersListed(draft, field.text) : field.text;
  const pieces = described
    ? splitOutside(text, /(?<=\.) (?=\p{Lu}[\p{L} /-]{1,24}(?: [+-]?\d+)?(?: \([^()]{1,20}\))?: )/gu)
    : splitOutside(text, kind === "powers" ? /[,;]| \| |\. |,? and (?=[^,]*$)/g : /[,;]| \| /g).map(trimmed);
  for (const piece of pieces.filter((each) => !isNothing(each))) {
    const feature = /^none\b/i.test(piece) ? undefined : featureFrom(piece.replace(/^and /i, ""));
    if (!feature) draft.notes.push(piece);
    else if (kind === "abilities") addAbility(draft, feature);
    else draft[kind].push(kind === "hindrances" ? withSeverity(draft, feature) : feature);
  }
}

const BULK = /^(?:size|tiny|(?:very )?small|short|little|large|big|huge|giant|gargantuan|massive)\b/i;

/** A Size that is only given in a sentence, under a name that shows the sentence to be about the figure itself. */
export function sizeMentioned(abilities: readonly Feature[]): number | undefined {
  for (const { name, detail = "", text = "" } of abilities) {
    const stated = BULK.test(name) && /\bsize (?:of |is )?([+-]?\d{1,2})(?!\d)/i.exec(`${detail} ${text}`);
    if (stated) return Number(stated[1]) || 0;
  }
  return undefined;
}
