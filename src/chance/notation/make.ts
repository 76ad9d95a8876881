import { signed, totalOf } from "../modifier.ts";
import type { Aim, Dice, Expression, Keep, Notation, Roll, Span, SumNotation, TraitNotation } from "./syntax.ts";

const makeKeep = ({ count, highest }: Keep): string => `k${highest ? "" : "l"}${count}`;

function makeSpan({ least, most }: Span): string {
  if (least === most) return `=${least}`;
  return least === 1 && Number.isFinite(most) ? `<=${most}` : `>=${least}`;
}

function makeDice({ count, sides, aces, explode, reroll, keep, successes, failures }: Dice): string {
  return [
    `${count > 1 ? count : ""}d${sides}`,
    reroll && `${reroll.once ? "r" : "rr"}${makeSpan(reroll)}`,
    aces && "!",
    explode && `${explode.once ? "xo" : "x"}${makeSpan(explode)}`,
    keep && makeKeep(keep),
    successes && (successes.most === Number.POSITIVE_INFINITY ? `s${successes.least}` : makeSpan(successes)),
    failures && `f${failures.most}`,
  ]
    .filter(Boolean)
    .join("");
}

const tightness = (part: Expression): number => (part.kind !== "operation" ? 3 : "+-".includes(part.operator) ? 1 : 2);

/** Whether one side of an operation needs brackets to be read as it stands. */
export const needsBrackets = (whole: Expression, side: Expression, right: boolean): boolean =>
  tightness(side) < tightness(whole) + Number(right);

export const makeBounds = ({ least, most }: Span): string =>
  `[${Number.isFinite(least) ? least : ""}:${Number.isFinite(most) ? most : ""}]`;

export function makeExpression(part: Expression): string {
  switch (part.kind) {
    case "number":
      return String(part.value);
    case "dice":
      return makeDice(part);
    case "group": {
      const items = part.items.map(makeExpression).join();
      return part.items.length > 1 ? `{${items}}${makeKeep(part.keep)}` : items.replace(/^d(\d+)!$/, "e$1");
    }
    case "call":
      return `${part.name}(${makeExpression(part.inner)})`;
    case "clamp":
      return `(${makeExpression(part.inner)})${makeBounds(part)}`;
    case "operation": {
      const side = (inner: Expression, right: boolean): string =>
        needsBrackets(part, inner, right) || (right && inner.kind === "number" && inner.value < 0)
          ? `(${makeExpression(inner)})`
          : makeExpression(inner);
      return side(part.left, false) + part.operator + side(part.right, true);
    }
  }
}

function makeAim({ value, step, margin }: Aim): string {
  if (value === undefined) return "";
  return margin ? `tn${value}${margin === "under" ? "-" : ""}:` : `t${value}${step ? `r${step}` : ""}:`;
}

/** A roll in one spelling, whichever tool's it was typed in. */
export function makeRoll(roll: TraitNotation | SumNotation): string {
  if (roll.kind === "sum") return makeAim(roll.aim) + makeExpression(roll.expression);
  const { count, sides, wildDie, target, bonus } = roll;
  const modifier = totalOf(roll.modifiers);
  return [
    `${count > 1 ? count : ""}${wildDie ? "s" : "e"}${sides}`,
    wildDie !== 0 && wildDie !== 6 && `w${wildDie}`,
    target.value !== 4 && `t${target.value}`,
    target.step !== 4 && `r${target.step}`,
    modifier !== 0 && `${modifier > 0 ? "+" : ""}${modifier}`,
    bonus && `+${makeExpression(bonus)}`.replace(/^\+0-/, "-"),
  ]
    .filter(Boolean)
    .join("");
}

function describeRoll(roll: Roll): string {
  if (roll.kind === "sum") {
    const { value, margin } = roll.aim;
    const text = makeExpression(roll.expression);
    const aim = margin ? `${value} or ${margin}` : `against Toughness ${value}`;
    const aces = /[!x]/.test(text) ? "with Aces" : "no Aces";
    return [text, aces, value !== undefined && aim].filter(Boolean).join(", ");
  }
  const { count, sides, wildDie, target, bonus } = roll;
  const modifier = totalOf(roll.modifiers);
  return [
    wildDie
      ? `${count > 1 ? `${count} ` : ""}d${sides}${count > 1 ? "s" : ""} and a d${wildDie} Wild Die`
      : `an Extra's d${sides}`,
    modifier !== 0 && `at ${signed(modifier)}`,
    bonus && `plus ${makeExpression(bonus)}`,
    `against ${target.value}`,
    target.step !== 4 && `with a raise every ${target.step}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** How the text was understood, in words. */
export function describeNotation({ rolls }: Notation): string {
  const counts = new Map<string, number>();
  for (const roll of rolls) {
    const words = `${roll.label ? `${roll.label}: ` : ""}${describeRoll(roll)}`;
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return [...counts].map(([words, count]) => (count > 1 ? `${count} rolls of ${words}` : words)).join("; ");
}
