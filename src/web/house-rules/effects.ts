import { onBudget } from "../../chance/budget.ts";
import { addedModules, type Difference, differencesOf } from "../../lab/compare.ts";
import { answer, type Question } from "../../lab/question.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { procedureIn, type System } from "../../rulebook/system.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { orRefused } from "../lab/refused.ts";

/** How the odds of one everyday situation move. */
export interface Effect {
  readonly title: string;
  readonly ask: string;
  readonly input: Question["input"];
  readonly rows: readonly Difference[];
}

type Situation = Omit<Effect, "rows">;

/** A preview must keep up with typing, so a situation that takes more work than this is left out. */
const WORK_FOR_EACH = 1e8;

/** The heroes here have every Edge that the new rules bring. */
function everyday(edges: readonly string[]): Situation[] {
  const blow = { skill: "d8", parry: 6, damage: "d8+d6", toughness: 7 };
  const struck = { ...blow, skill: "d6", extra: true, soak: "d6", targetEdges: edges };
  const roll = { die: "d6", edges };
  return [
    { title: "A hero attacks", ask: "attack", input: { ...blow, edges } },
    { title: "An Extra attacks a hero, who Soaks", ask: "attack", input: struck },
    {
      title: "An Extra attacks a Wounded, Shaken hero",
      ask: "attack",
      input: { ...struck, targetWounds: 1, shaken: true },
    },
    { title: "A Wounded hero attacks with a Joker", ask: "attack", input: { ...blow, edges, wounds: 1, joker: true } },
    { title: "A hero rolls Notice", ask: "trait", input: { ...roll, name: "Notice" } },
    { title: "A Wounded hero rolls Spirit", ask: "trait", input: { ...roll, name: "Spirit", wounds: 1 } },
  ];
}

const differs = (before: Rules, after: Rules, { vocabulary }: System): boolean =>
  vocabulary?.parameters?.some((each) => JSON.stringify(before.peek(each)) !== JSON.stringify(after.peek(each))) ??
  false;

/** The situations whose odds differ between two sets of rules. */
export function effectsOf(from: CampaignRules, to: CampaignRules, systems: readonly System[]): Effect[] {
  const [before, after] = [rulesInForce(from, systems), rulesInForce(to, systems)];
  const edges = addedModules(before, after).flatMap(({ content }) => content?.edges?.map(({ name }) => name) ?? []);
  const usual = everyday(edges.slice(0, 50));
  const others = systems
    .filter((system) => differs(before, after, system))
    .flatMap(({ procedures }) => procedures)
    .filter(({ name, positional }) => !positional && !usual.some(({ ask }) => ask === name))
    .map(({ name, about, examples }) => ({
      title: about.replace(/[:,].*/, ""),
      ask: name,
      input: examples[0] as Question["input"],
    }));
  return [...usual, ...others].flatMap((situation) => {
    const question = { procedure: procedureIn(systems, situation.ask), input: situation.input };
    const found = orRefused(() =>
      onBudget(
        () => differencesOf(answer({ ...question, rules: before }), answer({ ...question, rules: after })),
        WORK_FOR_EACH,
      ),
    );
    const rows = "refused" in found ? [] : found.filter(({ change }) => Math.abs(change) >= 5e-4);
    return rows.length > 0 ? { ...situation, rows: rows.slice(0, 5) } : [];
  });
}
