import type { Use } from "../../chance/chance.ts";
import { times } from "../../chance/lists.ts";
import { nameKey } from "../../rulebook/condition.ts";
import type { Figure } from "./figure.ts";
import { inTally, withTally } from "./state.ts";
import { ATTRIBUTES, parseTrait, TRAIT_DICE, type Trait } from "./trait.ts";

/** Asks a paper hero's player for a number on their sheet, once. */
function asked(use: Use, self: Figure, name: string, options: readonly string[], usual: string): string {
  const mark = `paper ${nameKey(name)}`;
  const known = options[inTally(self.state.marks, mark) - 1];
  if (known) return known;
  const answer = use.choices.choose({
    what: mark,
    who: self,
    options,
    usual,
    describe: () => ({ prompt: `What is ${self.name}'s ${name}?`, labels: {} }),
  });
  self.state.marks = withTally(self.state.marks, mark, options.indexOf(answer) + 1);
  return answer;
}

const DICE = [...TRAIT_DICE, "d12+1", "d12+2"];

export function traitOf(use: Use, self: Figure, name: string): Trait | undefined {
  if (!self.sheet.paper) return self.trait(name);
  const isAttribute = ATTRIBUTES.some((attribute) => attribute === nameKey(name));
  const die = asked(use, self, name, isAttribute ? DICE : ["unskilled", ...DICE], "d6");
  return die === "unskilled" ? self.trait(name) : self.trait(name, parseTrait(die));
}

const NUMBERS = {
  parry: ["Parry", 2, 13],
  toughness: ["Toughness, with armour", 3, 16],
  armor: ["Armor", 0, 9],
} as const;

export function numberOf(use: Use, self: Figure, field: keyof typeof NUMBERS): number {
  if (!self.sheet.paper) return self.sheet[field];
  const [name, least, count] = NUMBERS[field];
  return Number(
    asked(
      use,
      self,
      name,
      times(count, (step) => String(least + step)),
      String(self.sheet[field]),
    ),
  );
}

export function forgetPaper({ state }: Figure): void {
  state.marks = Object.fromEntries(Object.entries(state.marks).filter(([mark]) => !mark.startsWith("paper ")));
}
