import type { FaceFact, Rolled, RollRequest, Source } from "../chance/chance.ts";
import { canTotal, type Die } from "../chance/dice.ts";
import { at, sum, times } from "../chance/lists.ts";
import { refuse } from "../chance/refusal.ts";
import { Script } from "../chance/script.ts";
import { plural } from "../chance/story.ts";
import type { RollAnswer } from "./messages.ts";

const HIGHEST_TOTAL = 10_000_000;

const most = ({ sides, aces }: Die): number => (aces ? HIGHEST_TOTAL : sides);

const SHOWS: Record<FaceFact, (die: Die, total: number) => boolean> = {
  aces: (die, total) => total > die.sides,
  ones: (_, total) => total === 1,
  twos: (_, total) => total === 2,
};

/** Totals whose best is `total`, with a first die that shows the facts claimed, and as few others as it can. */
function fitBest(dice: readonly Die[], total: number, claimed: readonly FaceFact[]): number[] | undefined {
  const [first, ...others] = dice as [Die, ...Die[]];
  const shown = (own: number): FaceFact[] =>
    (["aces", "ones", "twos"] as const).filter((fact) => SHOWS[fact](first, own));
  const carrier = others.findIndex((die) => canTotal(die, total));
  const own = [total, 3, 2, 1, first.sides + 1]
    .filter((own) => canTotal(first, own) && (own === total || (own < total && carrier >= 0)))
    .filter((own) => claimed.every((fact) => shown(own).includes(fact)))
    .sort((one, other) => shown(one).length - shown(other).length)[0];
  if (own === undefined) return undefined;
  const low = (die: Die): number => [3, 2].find((face) => face <= total && canTotal(die, face)) ?? 1;
  return [own, ...others.map((die, place) => (place === carrier ? total : low(die)))];
}

/** Totals that add up to `total`. An acing die cannot stop on its highest face, so some sums need a second try. */
function fitSum(dice: readonly Die[], total: number): number[] | undefined {
  const room = dice.map((_, place) => sum(dice.slice(place + 1).map(most)));
  const deadEnds = new Set<string>();
  const fit = (place: number, left: number): number[] | undefined => {
    if (place === dice.length) return left === 0 ? [] : undefined;
    if (left < dice.length - place || deadEnds.has(`${place} ${left}`)) return undefined;
    for (const own of times(4, (step) => Math.max(1, left - at(room, place)) + step)) {
      const rest = canTotal(at(dice, place), own) && fit(place + 1, left - own);
      if (rest) return [own, ...rest];
    }
    deadEnds.add(`${place} ${left}`);
    return undefined;
  };
  return fit(0, total);
}

function checkedTotals(dice: readonly Die[], totals: readonly number[]): readonly number[] {
  if (totals.length !== dice.length) refuse(`Give one number for each die: ${plural(dice.length, "number")} in all.`);
  dice.forEach((die, place) => {
    const total = at(totals, place);
    if (canTotal(die, total) && total <= HIGHEST_TOTAL) return;
    const aced = die.aces && total > 0 && total % die.sides === 0;
    refuse(
      aced ? `A d${die.sides} Aces on ${die.sides}: roll it again and add.` : `A d${die.sides} cannot show ${total}.`,
    );
  });
  return totals;
}

/** What a person's answer says that the dice showed. */
export function rolledAs(answer: RollAnswer, request: RollRequest, app: Source): Rolled {
  const { dice, call } = request;
  if ("auto" in answer) return app.roll(request);
  if ("totals" in answer) return { totals: checkedTotals(dice, answer.totals) };
  if ("faces" in answer) {
    const script = new Script({ dice: answer.faces }, app);
    const rolled = script.roll(request);
    script.finish();
    return rolled;
  }
  const { total, facts = [] } = answer;
  if (dice.length === 1 && facts.length === 0) return { totals: checkedTotals(dice, [total]) };
  if (!call) refuse("Each of these dice counts by itself, so give what each one showed.");
  const possible = Number.isInteger(total) && total >= 1 && total <= HIGHEST_TOTAL;
  const totals = possible && (call === "best" ? fitBest(dice, total, facts) : fitSum(dice, total));
  if (totals) return { totals, called: true };
  const names = dice.map(({ sides }) => `d${sides}`).join(call === "best" ? " and " : " + ");
  return refuse(
    `${names} cannot come to ${total}${facts.length > 0 ? " in that way" : ""}. ` +
      "Give what the dice showed, with their Aces and before any modifier.",
  );
}
