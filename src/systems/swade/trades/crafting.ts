import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { sum } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { suggestion } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import { compileCondition, nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type Act, action, actionModifiers } from "../actions/action.ts";
import { HARMS, harmsOf } from "../actions/attack.ts";
import { bestOf } from "../actions/test.ts";
import { makeAttack } from "../attack.ts";
import { attackOptions } from "../attacks/options.ts";
import type { Figure } from "../figure.ts";
import { expose, type Poison, poisons } from "../hazards/poison.ts";
import { rollFor } from "../roll.ts";
import { HOUR, MINUTE, spanText } from "../spans.ts";
import { inTally, withTally } from "../state.ts";
import { languageOf } from "../vocabulary/language.ts";
import { type Concoction, concoctions } from "./alchemy.ts";

type Recipe = Concoction | Poison;

export const recipesOf = (rules: Rules): Recipe[] => [...rules.entries(concoctions), ...rules.entries(poisons)];

export const recipeNamed = (rules: Rules, name: string): Recipe | undefined =>
  rules.find(concoctions, name) ?? rules.find(poisons, name);

export const noRecipe = (rules: Rules, name: string): string =>
  `There is no recipe for "${name}". ${suggestion(
    name,
    recipesOf(rules).map((each) => each.name),
  )}`;

/** How many a figure has: those in its gear, as "2 Acid Flasks" or "Acid Flask ×2", with those made and less those used. */
export function stockOf({ sheet, state }: Figure, { name }: Recipe): number {
  const listed = sheet.gear.filter((line) => nameKey(line).includes(nameKey(name)));
  const bought = sum(
    listed.map((line) => Number(/^(\d+)|[×x(]\s*(\d+)\)?$/.exec(line.trim())?.slice(1).join("") ?? 1)),
  );
  return Math.max(0, bought + inTally(state.marks, `stock ${name}`));
}

function restock({ state }: Figure, { name }: Recipe, count: number): void {
  state.marks = withTally(state.marks, `stock ${name}`, inTally(state.marks, `stock ${name}`) + count);
}

const POISONERS = ["Alchemy", "Healing", "Survival"];

/** Gives how many are made, and whether the parts are used up. */
export function craft(
  use: Use,
  self: Figure,
  recipe: Recipe,
  modifiers: readonly Modifier[],
  took?: Act["took"],
): { made: number; partsUsed: boolean } {
  const [cost, isPoison] = [recipe.cost ?? 0, "kind" in recipe];
  const trait = isPoison ? bestOf(self, POISONERS) : "Alchemy";
  const opening = () => [self, `makes ${recipe.name} with ${trait}`];
  const { successes: made, criticalFailure } = rollFor(use, self, { trait, modifiers, opening, target: { upTo: 2 } });
  const partsUsed = made > 0 || criticalFailure;
  if (use.story) {
    const seconds = isPoison
      ? HOUR * rollPlain(use, { what: "the hours", who: self, automatic: true }, 1, 6)
      : cost * MINUTE;
    const outcome = made > 0 ? verdict(`makes ${made}`, "good") : verdict("makes none", "bad");
    use.story.tell(
      self,
      outcome,
      `in ${spanText(seconds)}, and`,
      partsUsed ? `uses up parts worth ${cost / 2}` : "keeps the parts",
    );
    took?.(seconds);
  }
  restock(self, recipe, made);
  if (criticalFailure && "kind" in recipe) expose(use, self, recipe);
  return { made, partsUsed };
}

const canMake = (self: Figure, recipe: Recipe): boolean =>
  self.sheet.paper || ("kind" in recipe ? POISONERS : ["Alchemy"]).some((skill) => self.printed(skill));

const makeable = (self: Figure): Recipe[] => recipesOf(self.rules).filter((recipe) => canMake(self, recipe));
const carried = (self: Figure): Recipe[] => recipesOf(self.rules).filter((recipe) => stockOf(self, recipe) > 0);

const item = z.string().min(1).max(60).optional().meta({ firstIsUsual: true }).describe("The first, when not given");

const chosen = ({ actor, options }: Act<{ item?: string }>, among: (self: Figure) => Recipe[]): Recipe | undefined =>
  among(actor).find(({ name }) => nameKey(name) === nameKey(options.item ?? name));

export const craftAction = action({
  id: "craft",
  name: "Brew",
  about: "Makes an alchemical item or a poison, in a lab, from parts worth half its price. A raise makes two.",
  targets: "none",
  takes: "action",
  slow: true,
  rare: true,
  options: z.strictObject({ item }),
  results: { one: "One or more", two: "Two" },
  suits: (actor) => makeable(actor).length > 0,
  choices: (actor) => ({ item: makeable(actor).map(({ name }) => name) }),
  forbidden: (act) => (chosen(act, makeable) ? undefined : "This figure has no skill that makes that."),
  run(use, act) {
    const { made } = craft(use, act.actor, chosen(act, makeable) as Recipe, actionModifiers(act), act.took);
    return { one: made > 0, two: made > 1 };
  },
});

const isThrown = (recipe: Recipe | undefined): boolean => recipe !== undefined && "thrown" in recipe;

export const useItemAction = action({
  id: "use-item",
  name: "Use an item",
  about: "Throws an alchemical item, gives one to a friend, or gets a poison into a victim.",
  targets: "many",
  takes: "action",
  options: attackOptions.pick({ range: true, light: true }).extend({ item }),
  results: HARMS,
  suits: (actor) => carried(actor).length > 0,
  choices: (actor) => ({ item: carried(actor).map(({ name }) => name) }),
  omit: (act) => (isThrown(chosen(act, carried)) ? [] : ["range", "light"]),
  mostTargets(act) {
    const recipe = chosen(act, carried);
    const spreads = recipe && ("kind" in recipe ? recipe.delivery === "inhaled" : recipe.thrown?.template);
    return spreads ? Number.POSITIVE_INFINITY : 1;
  },
  forbidden(act) {
    if (act.options.range === "extreme") return "A thrown weapon cannot reach Extreme Range.";
    return chosen(act, carried) ? undefined : "This figure has none of those. Brew one, or add it to the sheet's gear.";
  },
  run(use, act) {
    const { actor, targets } = act;
    const recipe = chosen(act, carried) as Recipe;
    restock(actor, recipe, -1);
    use.story?.tell(actor, `uses ${recipe.name}`);
    if ("kind" in recipe) return { hit: sum(targets.map((target) => expose(use, target, recipe))) > 0 };
    const holds = compileCondition(recipe.only ?? {}, languageOf(actor.rules));
    const affected = targets.filter((self) => holds({ self, context: {} }));
    if (!recipe.thrown || affected.length === 0) {
      for (const target of affected) target.perform(use, recipe.do ?? [], recipe.name);
      if (affected.length === 0) use.story?.tell(actor, `'s ${recipe.name} has no effect on them`);
      return { hit: affected.length > 0 };
    }
    const [weapon, options] = [
      { ...recipe.thrown, name: recipe.name },
      { range: act.options.range, light: act.options.light },
    ];
    const attack = {
      attacker: actor,
      targets: affected,
      weapon,
      options,
      modifiers: actionModifiers(act),
      deeds: recipe.do,
    };
    return harmsOf(makeAttack(use, attack), affected);
  },
});
