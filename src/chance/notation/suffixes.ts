import type { Cursor } from "./cursor.ts";
import type { Again, Aim, Dice, Keep, Span } from "./syntax.ts";

const COMPARISON = /(>=|<=|>|<|=)?(\d+)|=/y;
/** A suffix may stand after a space only if it is not the start of a word. */
const KEEP = /(?:(k[hl]?|d[hl]|d(?=\d))|\s+(k[hl]?|d[hl])(?![a-z]))(\d+| \d+\b)?/iy;
const ADVANTAGE = /\s*(?:(adv)(?:antage)?|dis(?:advantage)?)(?![a-su-z]|t[a-z])(\d*)/iy;
const TARGET = /\s*(tr|tn?|vs\.?|dc)\s*(\d+)/iy;
const STEP = /\s*r(\d+)/iy;
const LABEL = /\s*\[(?!\[|\s*-?\d*\s*:\s*-?\d*\s*\])([^\][]*)\]/y;

/** The share of a die's faces that may call for another roll without end. */
const MOST_AGAIN = 0.95;

/** The values that a comparison picks. Roll20's > and < include the number, and Foundry's do not. */
function readSpan(cursor: Cursor, inclusive: boolean): Span | undefined {
  const [, sign = "=", digits] = cursor.take(COMPARISON) ?? [];
  if (digits === undefined) return undefined;
  const value = cursor.number(digits);
  const past = inclusive || sign.length === 2 ? 0 : 1;
  if (sign === "=") return { least: value, most: value };
  return sign[0] === ">" ? { least: value + past, most: Number.POSITIVE_INFINITY } : { least: 1, most: value - past };
}

function again(cursor: Cursor, start: number, { sides }: Dice, span: Span, once: boolean): Again {
  const [least, most] = [Math.max(1, span.least), Math.min(sides, span.most)];
  if (least > most) cursor.fail(`A d${sides} never shows that face`, start, "To multiply, write * as in d6*10.");
  if (!once && most - least + 1 > MOST_AGAIN * sides)
    cursor.fail(`This d${sides} would be rolled again without end`, start, "The limit is 19 faces in 20.");
  return { least, most, once };
}

function readExplosion(cursor: Cursor, dice: Dice): boolean {
  const start = cursor.at;
  if (cursor.sees(/!!?p/iy)) cursor.fail("Penetrating dice belong to another game", start, "For Aces, write ! alone.");
  const [, bang, once] = cursor.take(/(!!?| !!?(?!\w))|x(o)?/iy) ?? [];
  if (cursor.at === start) return false;
  if (dice.aces || dice.explode) cursor.fail("These dice already explode", start);
  const span = readSpan(cursor, Boolean(bang)) ?? { least: dice.sides, most: dice.sides };
  const explode = again(cursor, start, dice, span, Boolean(once));
  if (explode.least === dice.sides && !once) dice.aces = true;
  else dice.explode = explode;
  return true;
}

function readReroll(cursor: Cursor, dice: Dice): boolean {
  const start = cursor.at;
  // Beside a target, r is the raise step.
  const [, kind] = cursor.take(/(rr|ro|r(?!\d+\s*t))/iy) ?? [];
  if (!kind) return false;
  if (dice.reroll) cursor.fail("These dice are already rerolled", start, "Give a range, as in r<3.");
  const span = readSpan(cursor, /ro/i.test(kind)) ?? { least: 1, most: 1 };
  dice.reroll = again(cursor, start, dice, span, !/rr/i.test(kind));
  return true;
}

/** Which of so many things to keep, if a suffix says. */
export function readKeep(cursor: Cursor, among: number): Keep | undefined {
  const start = cursor.at;
  const match = cursor.take(KEEP);
  if (!match) return undefined;
  const [word, named] = [(match[1] ?? match[2] ?? "").toLowerCase(), Number(match[3] ?? 1)];
  const count = word[0] === "k" ? named : among - named;
  if (count < 1 || count > among)
    cursor.fail(
      `${word[0] === "k" ? "Keeping" : "Dropping"} ${named} of ${among} cannot be done`,
      start,
      `Keep from 1 to ${among}.`,
    );
  return { count, highest: word !== "kl" && word !== "dh" };
}

function readChoice(cursor: Cursor, dice: Dice): boolean {
  const start = cursor.at;
  const advantage = cursor.take(ADVANTAGE);
  const keep = advantage ? { count: dice.count, highest: Boolean(advantage[1]) } : readKeep(cursor, dice.count);
  if (!keep) return false;
  if (dice.keep || dice.successes) cursor.fail("Dice can be kept or counted only one way", start);
  if (advantage) dice.count += cursor.number(advantage[2] || "1");
  dice.keep = keep;
  return true;
}

function readCount(cursor: Cursor, dice: Dice): boolean {
  const start = cursor.at;
  const least = cursor.take(/s(\d+)/iy)?.[1];
  const compared = least === undefined && cursor.sees(/[<>=]=?\d/y) ? readSpan(cursor, true) : undefined;
  const successes = least === undefined ? compared : { least: cursor.number(least), most: Number.POSITIVE_INFINITY };
  if (!successes) return false;
  if (dice.keep || dice.successes) cursor.fail("Dice can be kept or counted only one way", start);
  dice.successes = successes;
  const most = cursor.take(/f(?:<=?)?(\d+)/iy)?.[1];
  if (most !== undefined) dice.failures = { least: 1, most: cursor.number(most) };
  return true;
}

/** Roll20's marks for a die to show in colour, which change no result. */
const skipColouring = (cursor: Cursor): boolean => cursor.take(/c[sf](?:[<>]=?|=)?\d+/iy) !== null;

export function readDiceSuffixes(cursor: Cursor, dice: Dice): void {
  const readers = [readExplosion, readReroll, readChoice, readCount, skipColouring];
  while (readers.some((read) => read(cursor, dice)));
}

export const readLabel = (cursor: Cursor): string | undefined => cursor.take(LABEL)?.[1]?.trim();

/** Reads any target numbers and raise steps here into the roll's aim. */
export function readAim(cursor: Cursor, aim: Aim): void {
  for (;;) {
    const start = cursor.at;
    const [, word = "r", digits] = cursor.take(TARGET) ?? [];
    const given = digits ?? cursor.take(STEP)?.[1];
    if (given === undefined) return;
    const value = cursor.number(given);
    const [aims, steps] = [word !== "r", /r$/i.test(word)];
    if ((aims && aim.value !== undefined) || (steps && aim.step !== undefined))
      cursor.fail(`This roll already has a ${aims ? "target" : "raise step"}`, start, "Put ; between separate rolls.");
    if (steps && value === 0) cursor.fail("A raise step must be 1 or more", start);
    if (aims) aim.value = value;
    if (steps) aim.step = value;
  }
}
