import assert from "node:assert";
import peerRoller from "dice-roller-parser";
import { odds, roll } from "wilddie";
import { findProcedure, solveProcedure, sweep } from "wilddie/lab";
import { forgetOdds } from "../dist/lib/chance/distribution.js";
import { moments } from "../src/lab/summary.ts";
import { against, type Figure, sideBySide, timeWarm, took } from "./kit/measure.ts";
import { forgetPeerOdds, PEER_SUMS, peerAttack, peerTrait } from "./kit/peer-odds.ts";

// The built library is what is timed: the loader that runs this file slows every closure in the sources that it loads.
const [attack, rollProcedure] = await Promise.all([findProcedure("attack"), findProcedure("roll")]);

const GRID = [4, 6, 8, 10, 12].flatMap((sides) =>
  [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((modifier) =>
    [true, false].map((wildCard) => ({
      sides,
      modifier,
      wildCard,
      text: `${wildCard ? "s" : "e"}${sides}+${modifier}`,
    })),
  ),
);

const BLOW = { skill: "d8", parry: 6, damage: "d8+d6", toughness: 7, soak: "d8" };

/** Both sides start from empty caches, and must agree on a mean before they are timed. */
function race<Ours, Theirs>(
  work: string,
  ours: () => Ours,
  theirs: () => Theirs,
  means: (ours: Ours, theirs: Theirs) => number[],
): Figure {
  const [one = 0, other = 0] = means(ours(), theirs());
  assert(Math.abs(one - other) < 1e-6, `${work}: ${one} is not ${other}`);
  const afresh = (forget: () => void, solve: () => unknown) => (): unknown => {
    forget();
    return solve();
  };
  return against(
    `Exact odds: ${work} (@yipe/dice)`,
    ...sideBySide([afresh(forgetOdds, ours), afresh(forgetPeerOdds, theirs)]),
    2,
  );
}

const meanOf = (chances: Readonly<Record<string, number>> = {}): number => moments(chances).mean;

function rolling(ours: string, theirs: string): Figure {
  const roller = new peerRoller.DiceRoller();
  return against(
    `Rolling ${ours} (dice-roller-parser)`,
    ...sideBySide([() => roll(ours), () => roller.roll(theirs)]),
    7,
  );
}

export function measure(): Figure[] {
  const grid = { procedure: attack, input: BLOW };
  return [
    race(
      "90 trait rolls",
      () => GRID.map(({ text }) => odds(text)),
      () => GRID.map(({ sides, modifier, wildCard }) => peerTrait(sides, modifier, wildCard)),
      (ours, theirs) => [meanOf(ours[40]?.odds.total), theirs[40]?.total.mean() ?? 0],
    ),
    race(
      "an attack with Soak",
      () => solveProcedure(attack, BLOW),
      peerAttack,
      (ours, theirs) => [meanOf(ours.odds.wounds), theirs.mean()],
    ),
    ...Object.entries(PEER_SUMS).map(([text, peer]) =>
      race(
        text,
        () => odds(text),
        peer,
        (ours, theirs) => [meanOf(ours.odds.total), theirs.mean()],
      ),
    ),
    // The peer throws on a second Ace of a compounding "!!" die, so it is given "!".
    rolling("s8+1", "{1d8!,1d6!}kh1+1"),
    rolling("2d6!+d8!", "2d6!+1d8!"),
    rolling("4d6k3", "4d6k3"),
    ...["100d6!", "200d10k50", "1000d6"].map((text) =>
      took(
        `Exact odds: ${text}`,
        timeWarm(() => odds(text)),
      ),
    ),
    took(
      "Sweep: 45 trait rolls",
      timeWarm(() => sweep({ procedure: rollProcedure, input: { notation: "s{die}+{mod}" } })),
    ),
    took(
      "Sweep: 45 attacks with Soak",
      timeWarm(() => sweep(grid, { vary: ["skill", "modifier=-4..4"] })),
    ),
  ];
}
