import { verdict } from "../../chance/story.ts";
import { rollFor } from "../../systems/swade/roll.ts";
import { noticesAmbush } from "../../systems/swade/surprise.ts";
import { rungOf } from "../../systems/swade/trait.ts";
import { fearless } from "../../systems/swade/vocabulary/parameters.ts";
import type { Fight, Happening } from "./fight.ts";
import type { Fighter, Side } from "./fighter.ts";

/** Puts a card ahead of all the others, as being on Hold does. */
const ON_HOLD = 100;

function arrivals(fight: Fight): Happening {
  const late = fight.groups.filter(({ member }) => (member.arrives ?? 1) > 1);
  const waiting = new Set<Fighter>();
  const setAway = (fighter: Fighter, away: boolean): void => {
    // Those on their way keep their side in the fight.
    if (away) fight.count(fighter.side, 1);
    fighter.away = away;
    fight.review(fighter);
    if (!away) fight.count(fighter.side, -1);
  };
  return {
    beforeFight() {
      waiting.clear();
      for (const fighter of late.flatMap(({ fighters }) => fighters)) {
        if (!fighter.standing) continue;
        waiting.add(fighter);
        setAway(fighter, true);
      }
    },
    beforeRound(round) {
      for (const fighter of waiting) {
        if (fighter.group.member.arrives !== round) continue;
        fight.stage.story?.tell(fighter, "arrives");
        setAway(fighter, false);
        fighter.tactics.prepare(fighter);
      }
    },
  };
}

/** Ambushers who could only run out into the open gain nothing by going first. */
const canStrike = (self: Fighter): boolean =>
  self.atBack || self.side.foes.some((foe) => Math.abs(foe.position - self.position) <= self.sheet.pace + 1);

function surprise(fight: Fight): Happening {
  const notices = (leader: Fighter, group: boolean): boolean =>
    fight.troupe.take(`notice ${group}`, [leader], (use, self) => noticesAmbush(use, self, group));
  return {
    beforeRound(round) {
      if (round > 2) return;
      for (const group of fight.groups) {
        const leader = group.fighters.find(({ standing }) => standing);
        group.precedence = 0;
        if (round > 1 || !leader) continue;
        if (!leader.side.plan.surprised) group.precedence = canStrike(leader) ? ON_HOLD : 0;
        else if (!notices(leader, group.standing > 1 && !leader.sheet.wildCard)) group.precedence = -1;
      }
    },
  };
}

/** A side that has lost enough rolls its best Spirit after each round with a new loss, and flees on a failure. */
function morale(fight: Fight, side: Side, percent: number): Happening {
  const { troupe } = fight;
  const spirit = ({ kind }: Fighter): number => rungOf(kind.figure.trait("Spirit")) + Number(kind.sheet.wildCard);
  const timid = side.fighters
    .filter(({ kind }) => !kind.figure.peek(fearless).value)
    .sort((one, other) => spirit(other) - spirit(one));
  let left = 0;
  return {
    beforeFight() {
      left = side.left;
    },
    afterRound() {
      const lostMore = side.left < left;
      left = side.left;
      const leader = timid.find(({ standing }) => standing);
      if (!leader || !lostMore || 100 * (side.fighters.length - left) < percent * side.fighters.length) return;
      const group = left > 1;
      const holds = troupe.take(`morale ${group}`, [leader], (use, self) => {
        const verdicts = (held: number) =>
          held ? verdict("they hold", "good") : verdict("they break and flee", "bad");
        return (
          rollFor(use, self, {
            trait: "Spirit",
            what: "Spirit for morale",
            group,
            target: { upTo: 1 },
            verdict: verdicts,
          }).successes > 0
        );
      });
      for (const fighter of holds ? [] : timid.filter(({ standing }) => standing)) {
        fighter.fled = fighter.away = true;
        fight.review(fighter);
      }
      left = side.left;
    },
  };
}

/** What a fight's setting brings: late arrivals, surprise and morale, each only if it is asked for. */
export function settingOf(fight: Fight): Happening[] {
  return [
    ...(fight.groups.some(({ member }) => (member.arrives ?? 1) > 1) ? [arrivals(fight)] : []),
    ...(fight.sides.some(({ plan }) => plan.surprised) ? [surprise(fight)] : []),
    ...fight.sides.flatMap((side) => (side.plan.morale ? [morale(fight, side, side.plan.morale)] : [])),
  ];
}
