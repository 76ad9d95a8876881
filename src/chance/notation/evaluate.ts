import { type Die, plainDie } from "../dice.ts";
import { at, clamp, sum, times } from "../lists.ts";
import { dieTerm, type Term } from "../story.ts";
import { droppedOf, operate, rounded, worthOf } from "./arithmetic.ts";
import { makeBounds, needsBrackets } from "./make.ts";
import { dieOf } from "./recognise.ts";
import { type Dice, type Expression, type Group, isNegation, within } from "./syntax.ts";

/** Gives the total of each die. */
export type Roller = (dice: readonly Die[]) => readonly number[];

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "%": "mod" } as const;

const word = (text: string): Term => ({ kind: "text", text });

/** Rolls an expression, and adds its working to `terms` if there is anyone to tell. */
export function evaluate(part: Expression, roller: Roller, terms?: Term[]): number {
  switch (part.kind) {
    case "number":
      terms?.push(word(part.label ? `${part.value} ${part.label}` : String(part.value)));
      return part.value;
    case "dice":
      return rollDice(part, roller, terms);
    case "group":
      return rollGroup(part, roller, terms);
    case "call":
      terms?.push(word(part.name));
      return rounded(part.name, bracketed(part.inner, true, roller, terms));
    case "clamp": {
      const value = bracketed(part.inner, true, roller, terms);
      terms?.push(word(`within ${makeBounds(part)}`));
      return clamp(value, part.least, part.most);
    }
    case "operation": {
      const { operator, left, right } = part;
      const several = (side: Expression): boolean => operator !== "+" && side.kind === "dice" && side.count > 1;
      const enclosed = needsBrackets(part, left, false) || (operator !== "-" && several(left));
      const one = isNegation(part) ? 0 : bracketed(left, enclosed, roller, terms);
      terms?.push(word(SIGNS[operator]));
      const other = bracketed(right, needsBrackets(part, right, true) || several(right), roller, terms);
      return operate(operator, one, other, part.exact);
    }
  }
}

function bracketed(part: Expression, needed: boolean, roller: Roller, terms?: Term[]): number {
  if (needed) terms?.push(word("("));
  const value = evaluate(part, roller, terms);
  if (needed) terms?.push(word(")"));
  return value;
}

function rollGroup({ items, keep }: Group, roller: Roller, terms?: Term[]): number {
  terms?.push(word(`${keep.highest ? "highest" : "lowest"}${keep.count > 1 ? ` ${keep.count}` : ""} of`), word("("));
  const totals = items.map((item, place) => {
    if (place > 0) terms?.push(word(","));
    return evaluate(item, roller, terms);
  });
  terms?.push(word(")"));
  const dropped = droppedOf(totals, keep);
  return sum(totals.filter((_, place) => !dropped[place]));
}

function rollDice(dice: Dice, roller: Roller, terms?: Term[]): number {
  const die = dieOf(dice);
  const byFace = dice.explode || dice.reroll ? times(dice.count, () => rollByFace(dice, roller)) : undefined;
  const totals = byFace?.map(({ faces }) => sum(faces)) ?? roller(times(dice.count, () => die));
  const dropped = dice.keep && droppedOf(totals, dice.keep);
  let total = 0;
  for (let place = 0; place < totals.length; place++) {
    const [rolled, unkept] = [totals[place] as number, dropped?.[place] === true];
    if (!unkept) total += worthOf(dice, rolled);
    if (!terms) continue;
    const { faces, rerolled } = byFace?.[place] ?? {};
    for (const face of rerolled ?? []) terms.push(marked(dieTerm(plainDie(dice.sides), face, true), "rerolled"));
    const term = faces ? facesTerm(die, faces, unkept) : dieTerm(die, rolled, unkept);
    terms.push(unkept ? marked(term, "dropped") : term);
  }
  if (dice.successes) terms?.push(word("counted"));
  return total;
}

const marked = (term: Term, mark: string): Term => ({ ...term, text: `${term.text.slice(0, -1)} ${mark}]` });

function facesTerm({ sides, role }: Die, faces: readonly number[], dropped: boolean): Term {
  return { kind: "die", text: `${role ?? `d${sides}`} [${faces.join("+")}]`, die: { sides, faces, dropped } };
}

/** One die with rerolls or explosions of its own. Only its first face is ever rerolled. */
function rollByFace({ sides, aces, explode, reroll }: Dice, roller: Roller): { faces: number[]; rerolled: number[] } {
  const roll = (): number => at(roller([plainDie(sides)]), 0);
  const rerolled: number[] = [];
  let face = roll();
  while (within(face, reroll) && !(reroll?.once && rerolled.length > 0)) {
    rerolled.push(face);
    face = roll();
  }
  const faces = [face];
  while (aces ? face === sides : within(face, explode) && !(explode?.once && faces.length > 1)) {
    face = roll();
    faces.push(face);
  }
  return { faces, rerolled };
}
