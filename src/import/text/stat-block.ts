import { refuse } from "../../chance/refusal.ts";
import { RANKS } from "../../systems/swade/sheet.ts";
import { type Draft, emptyDraft, leftOut } from "../draft.ts";
import { keyOf, trimmed, unbracket } from "../words.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { readFeatures, sizeMentioned, takePowerPoints } from "./features.ts";
import { type Field, fieldsOf } from "./fields.ts";
import { readHistory } from "./history.ts";
import { readItems } from "./items.ts";
import { linesOf } from "./lines.ts";
import { markLines } from "./marks.ts";
import { readNumbers } from "./numbers.ts";
import { isMark, readTitle, wildCardIn } from "./title.ts";
import { readTraits } from "./traits.ts";

const RANK = new RegExp(`^(?:${RANKS.join("|")})\\b`, "i");

function readName(draft: Draft, text: string): void {
  const { name, wildCard, rest } = readTitle(text);
  draft.wildCard ??= wildCard;
  // "Sgt. Rook" above a field that says "Rook" is the fuller name.
  if (!keyOf(draft.name ?? "").includes(keyOf(name)) || !draft.name) {
    if (draft.name) draft.notes.push(draft.name);
    draft.name = name.slice(0, 200);
  }
  if (rest || name.length > 200) readProse(draft, name.length > 200 ? text : rest);
}

function readProse(draft: Draft, text: string): void {
  if (/^arcane background ?[:(]/i.test(text) && text.length < 80) {
    const rest = takePowerPoints(draft, text);
    if (draft.edges.some(({ name }) => /^arcane background/i.test(name))) draft.notes.push(text);
    else readFeatures(draft, "edges", { kind: "edges", text: rest });
    return;
  }
  const sentences = text.length < 200 ? text.split(/[.,;•·|()] ?| - /) : [];
  const mark = sentences.find((sentence) => isMark(sentence.trim()));
  if (mark) draft.wildCard ??= wildCardIn(mark.trim());
  if (/^(?:\w+ (?:male|female|rank)\b|\w+$)/i.test(text)) draft.rank ??= rankIn(text);
  if (!isMark(text)) draft.notes.push(text);
}

const rankIn = (text: string): Draft["rank"] => RANK.exec(text)?.[0].toLowerCase() as Draft["rank"];

function readKind(draft: Draft, text: string): void {
  const flag = /^(?:wild ?_?card|wc) ?[:=] ?(?:(yes|true|y|x)|no|false|n|-)$/i.exec(text);
  const named = !draft.name && /^(?:wild ?card|wc): (.+)/i.exec(text)?.[1];
  if (flag) draft.wildCard = flag[1] !== undefined;
  else if (named) readName(draft, `${named} (WC)`);
  else {
    if (/\bwild ?card\b|: ?wc$/i.test(text)) draft.wildCard ??= true;
    else if (/\bextras?\b/i.test(text)) draft.wildCard ??= false;
    if (!isMark(text.replace(/^[^:]*: ?/, ""))) draft.notes.push(text);
  }
}

function readAncestry(draft: Draft, text: string): void {
  draft.ancestry ??= trimmed(unbracket(text).words).slice(0, 200) || undefined;
  if (draft.ancestry !== text) draft.notes.push(`Ancestry: ${text}`);
}

function readRank(draft: Draft, text: string): void {
  draft.rank ??= rankIn(text);
  draft.wildCard ??= wildCardIn(text);
  if (draft.rank !== text.toLowerCase()) draft.notes.push(`Rank: ${text}`);
}

const READERS: Record<Field["kind"], (draft: Draft, text: string, field: Field) => unknown> = {
  name: readName,
  attributes: (draft, text) => readTraits(draft, text, true),
  skills: (draft, text) => readTraits(draft, text, false),
  numbers: readNumbers,
  edges: (draft, _, field) => readFeatures(draft, "edges", field),
  hindrances: (draft, _, field) => readFeatures(draft, "hindrances", field),
  abilities: (draft, _, field) => readFeatures(draft, "abilities", field),
  powers: (draft, _, field) => readFeatures(draft, "powers", field),
  gear: (draft, _, field) => readItems(draft, field),
  weapons: (draft, _, field) => readItems(draft, field),
  attacks: (draft, _, field) => readItems(draft, field),
  armors: (draft, _, field) => readItems(draft, field),
  ancestry: readAncestry,
  rank: readRank,
  kind: readKind,
  prose: readProse,
  history: readHistory,
  overruled: (draft, text) => {
    draft.overruled = [...(draft.overruled ?? []), text];
  },
  notes: (draft, text) => draft.notes.push(text),
  remark: (draft, text) => draft.notes.push(text),
};

function draftOf(block: Block): Draft {
  const draft = emptyDraft();
  const above = block.lines.slice(0, block.title ? block.lines.indexOf(block.title) : 0);
  const isHeading =
    above.length <= 2 && above.every(({ kind, text }) => !kind && text.length < 80 && wildCardIn(text) === undefined);
  if (isHeading) for (const { text } of above) draft.assumed.push(leftOut(text));
  if (block.title) readName(draft, block.title.text);
  for (const field of fieldsOf(isHeading ? { ...block, lines: block.lines.slice(above.length) } : block))
    READERS[field.kind](draft, field.text, field);
  draft.size ??= sizeMentioned([...draft.abilities, { name: "Size", text: block.title?.text }]);
  return draft;
}

const EXAMPLE = '"Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6"';

/** Every character in text or Markdown. A part with no attributes is kept in the notes of the character beside it. */
export function readStatBlocks(text: string): Draft[] {
  const read = blocksOf(markLines(linesOf(text))).map((block) => ({ block, draft: draftOf(block) }));
  const isWhole = (draft: Draft): boolean => Object.keys(draft.attributes).length >= 3;
  const drafts = read.map(({ draft }) => draft).filter(isWhole);
  const lacking = ({ name }: Draft): string =>
    `${name ? `"${name}"` : "One part"} is not a whole character: its attributes are missing.`;
  let beside =
    drafts[0] ??
    refuse(
      `${read[0] ? lacking(read[0].draft) : "No character was found: there are no attributes or skills."} A stat block needs a line such as ${EXAMPLE}.`,
    );
  for (const { block, draft } of read) {
    if (isWhole(draft)) beside = draft;
    else {
      beside.assumed.push(`${lacking(draft)} It is kept in these notes.`);
      for (const line of block.lines) beside.notes.push(line.text);
    }
  }
  return drafts;
}
