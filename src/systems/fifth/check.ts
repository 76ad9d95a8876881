import type { Purpose, Use } from "../../chance/chance.ts";
import { question } from "../../chance/explore.ts";
import { type Modifier, modifierTerms, signed, totalOf } from "../../chance/modifier.ts";
import { type Named, type Part, plural, secretOf, verdict } from "../../chance/story.ts";
import { successesOf, successVerdict, type Target, targetKey, targetTerms } from "../../chance/target.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { edgeOf, type Thrown, throwD20 } from "./d20.ts";
import { costMargin, explodingChecks, raiseStep, rerollKeepsBetter } from "./settings.ts";

/** Someone about to roll a d20, with all that bears on it. */
export interface Roller extends Purpose {
  readonly modifiers: readonly Modifier[];
  /** The reasons for each. */
  readonly advantage?: readonly string[];
  readonly disadvantage?: readonly string[];
  /** The Inspiration tokens that could buy a reroll. */
  readonly inspiration?: number;
  /** An attack roll or a saving throw, which does not explode. */
  readonly closed?: boolean;
  /** Present for a character at the table, where a person decides on rerolls and the DM on costs. */
  readonly atTable?: { spend(tokens: number): void };
}

/** One of a number of characters who are known only by their bonus. */
export const bareRoller = (what: string, bonus: number, who?: Named): Roller => ({
  what,
  ...(who && { who }),
  modifiers: [{ label: "", value: bonus }],
});

export const numbered = (place: number): Named => ({ id: `character-${place + 1}`, name: `Character ${place + 1}` });

export function adjusted(
  roller: Roller,
  more: Partial<Pick<Roller, "modifiers" | "advantage" | "disadvantage">>,
): Roller {
  return {
    ...roller,
    modifiers: [...roller.modifiers, ...(more.modifiers ?? [])],
    advantage: [...(roller.advantage ?? []), ...(more.advantage ?? [])],
    disadvantage: [...(roller.disadvantage ?? []), ...(more.disadvantage ?? [])],
  };
}

export interface Trial extends Omit<Target, "step"> {
  /** A natural 1 fails whatever the total. */
  readonly blunders?: boolean;
  /** Notice a total that is close enough to succeed at a cost. */
  readonly costs?: boolean;
  /** Keep the total itself. */
  readonly exact?: boolean;
  /** There is nothing to beat yet: it is the first roll of a contest, or has no DC. */
  readonly open?: boolean;
}

export interface Checked {
  readonly successes: number;
  readonly blunder: boolean;
  readonly atCost: boolean;
  /** 0 unless the trial is exact. */
  readonly total: number;
  /** The Inspiration tokens that it took. */
  readonly spent: number;
}

interface Check {
  readonly roller: Roller;
  readonly trial: Trial & Target;
  readonly explodes: boolean;
  readonly margin: number;
  readonly keepsBetter: boolean;
}

function judge({ roller, trial, margin }: Check, natural: number, spent: number): Checked {
  const total = natural + totalOf(roller.modifiers);
  const blunder = Boolean(trial.blunders) && natural === 1;
  const short = trial.value - total;
  return {
    successes: blunder || trial.open ? 0 : successesOf(total, trial),
    blunder,
    atCost: Boolean(trial.costs) && !blunder && short > 0 && short <= margin,
    total: trial.exact ? total : 0,
    spent,
  };
}

function throwTerms({ roller }: Check, { natural, shown }: Thrown, again: boolean): Part {
  const { who, what, modifiers, advantage = [], disadvantage = [] } = roller;
  const edge = edgeOf(advantage.length > 0, disadvantage.length > 0);
  const reasons = [...new Set(edge === "advantage" ? advantage : disadvantage)].filter(Boolean).join(", ");
  return [
    who,
    again ? `${who ? "spends" : "Spending"} Inspiration to reroll` : `${who ? "rolls " : ""}${what}`,
    secretOf(
      [who?.id],
      edge !== "none" && `with ${edge}${reasons && ` (${reasons})`}`,
      ":",
      shown,
      modifierTerms(modifiers),
      "=",
      { kind: "total", text: String(natural + totalOf(modifiers)) },
    ),
  ];
}

function verdictTerms({ trial }: Check, { successes, blunder, atCost }: Checked): Part {
  if (trial.open) return undefined;
  return [
    targetTerms({ label: "DC", ...trial }),
    ":",
    blunder ? verdict("natural 1", "bad") : successVerdict(successes),
    atCost && [",", verdict("close enough to succeed at a cost")],
  ];
}

/** The question shows the total and no verdict. Nor does its usual answer give one away at the table. */
function wantsReroll(use: Use, check: Check, { natural }: Thrown, tokens: number): boolean {
  const { who, what, modifiers, atTable } = check.roller;
  const bonus = totalOf(modifiers);
  const failed = !check.trial.open && judge(check, natural, 0).successes === 0;
  const answer = use.choices.choose({
    what: "inspiration",
    ...(who && { who }),
    options: ["keep", "reroll"],
    usual: failed && !atTable ? "reroll" : "keep",
    describe: () => ({
      prompt: `${what}: ${natural} ${signed(bonus)} makes ${natural + bonus}. Reroll before you hear the result?`,
      labels: { keep: `Keep ${natural + bonus}`, reroll: `Reroll (${plural(tokens, "Inspiration token")} left)` },
    }),
  });
  return answer === "reroll";
}

const askCheck = question(
  "5e check",
  (use, check: Check): Checked => {
    const { what, who, modifiers, advantage = [], disadvantage = [], inspiration = 0 } = check.roller;
    const edge = edgeOf(advantage.length > 0, disadvantage.length > 0);
    const d20 = { what, who, edge, explodes: check.explodes, modifier: totalOf(modifiers) };
    let kept = throwD20(use, { ...d20, rerollable: inspiration > 0 });
    let unsaid = use.story && throwTerms(check, kept, false);
    let spent = 0;
    while (spent < inspiration) {
      use.story?.tell(unsaid);
      unsaid = undefined;
      if (!wantsReroll(use, check, kept, inspiration - spent)) break;
      const fresh = throwD20(use, { ...d20, rerollable: ++spent < inspiration, standing: kept.higher });
      const worse = check.keepsBetter && fresh.natural < kept.natural;
      unsaid = use.story && [throwTerms(check, fresh, true), worse && ", and keeps the first"];
      if (!worse) kept = fresh;
    }
    const result = judge(check, kept.natural, spent);
    if (unsaid || !check.trial.open)
      use.story?.tell(
        unsaid ?? [who, secretOf([who?.id], `${who ? "keeps" : "Keeping"} ${kept.natural + d20.modifier}`)],
        verdictTerms(check, result),
      );
    return result;
  },
  ({ roller, trial, explodes, margin, keepsBetter }) => {
    const bonus = totalOf(roller.modifiers);
    const edge = edgeOf(Boolean(roller.advantage?.length), Boolean(roller.disadvantage?.length));
    const rerolls = roller.inspiration && !roller.atTable ? `${roller.inspiration} ${keepsBetter}` : "";
    return `${targetKey(trial, bonus)} ${edge} ${explodes} ${rerolls} ${trial.blunders} ${trial.costs && margin} ${trial.exact && bonus} ${trial.open}`;
  },
);

export function rollCheck(use: Use, rules: Rules, roller: Roller, trial: Trial): Checked {
  const result = askCheck(use, {
    roller,
    trial: { ...trial, step: rules.get(raiseStep) },
    explodes: !roller.closed && rules.get(explodingChecks),
    margin: rules.get(costMargin),
    keepsBetter: rules.get(rerollKeepsBetter),
  });
  roller.atTable?.spend(result.spent);
  return result;
}

export const rollOpen = (use: Use, rules: Rules, roller: Roller): number =>
  rollCheck(use, rules, roller, { value: 0, open: true, exact: true }).total;

/** A check that the DM at a table may turn into one success at a cost. `atCost` then says whether they did. */
export function rollWithCost(use: Use, rules: Rules, roller: Roller, trial: Trial, cost: string): Checked {
  const result = rollCheck(use, rules, roller, { ...trial, costs: Boolean(roller.atTable) });
  if (!result.atCost) return result;
  const granted = use.choices.choose({
    what: "cost",
    options: ["fail", "grant"],
    usual: "fail",
    offer: "quiet",
    describe: () => ({
      prompt: `Let it succeed at a cost (${cost})?`,
      labels: { fail: "Let it fail", grant: "Grant it at a cost" },
    }),
  });
  if (granted === "fail") return { ...result, atCost: false };
  use.story?.tell("The DM grants", verdict("success at a cost", "good"), `: ${cost}`);
  return { ...result, successes: 1 };
}
