import { at } from "../../../chance/lists.ts";
import { gainBennies } from "../../../systems/swade/bennies.ts";
import { isLeader, lead } from "../../../systems/swade/features/leadership.ts";
import { matchFeatures } from "../../../systems/swade/features/matching.ts";
import { checkFear } from "../../../systems/swade/hazards/fear.ts";
import { bleedOut, rollAftermath, settleFalling } from "../../../systems/swade/incapacitation.ts";
import { endLasting } from "../../../systems/swade/lasting.ts";
import { dropPowers } from "../../../systems/swade/powers/active.ts";
import { jokersWild } from "../../../systems/swade/vocabulary/parameters.ts";
import { type CastRule, Step } from "../../steps/step.ts";
import type { Fight, Happening } from "../fight.ts";
import type { Fighter, Side } from "../fighter.ts";
import { nurse, stabilize } from "./care.ts";
import type { Casters } from "./casters.ts";

/** A step of one figure, kept at hand for each fighter. */
function solo<Result>(
  { troupe, stage, fighters }: Fight,
  name: string,
  rule: CastRule<Result>,
): (fighter: Fighter) => Result {
  const steps = fighters.map(({ kind }) => troupe.keep(`${name} ${kind.id}`, () => new Step(stage, rule)));
  return (fighter) => (steps[fighter.index] as Step<Result>).take([fighter]);
}

/** What becomes of the fallen: injuries, Bleeding Out, and which Extras live. */
function fates(fight: Fight, casters: Casters): Happening {
  const fall = solo(fight, "fall", settleFalling);
  const bleed = solo(fight, "bleed", bleedOut);
  const aftermath = solo(fight, "aftermath", (use, self) => {
    self.state.joker = false;
    settleFalling(use, self);
    rollAftermath(use, self);
  });
  // No power is kept up between fights, where it would only hinder recharge and later castings.
  const unwind = solo(fight, "unwind", (use, self) => {
    dropPowers(use, self);
    for (const { name, from } of self.state.lasting) if (from) endLasting(use, self, name);
  });
  const wildCards = fight.fighters.filter(({ sheet }) => sheet.wildCard);
  const bleedsFrom: number[] = [];
  const isBleeding = ({ known }: Fighter): boolean => known.down && known.state.bleeding;
  return {
    duringRest() {
      const party = at(fight.sides, 0).fighters;
      for (const fighter of party) unwind(fighter);
      nurse(fight, party);
    },
    beforeFight() {
      casters.forget();
      bleedsFrom.fill(0);
    },
    onFall(fighter) {
      // Bleeding Out is rolled on the figure's own card, which may have gone by for this round.
      bleedsFrom[fighter.index] = fight.round + Number(fighter.group.rank >= fight.rankActing);
      casters.settle(fighter);
      if (fighter.sheet.wildCard) fall(fighter);
    },
    afterRound() {
      for (const fighter of wildCards)
        if (isBleeding(fighter) && fight.round >= (bleedsFrom[fighter.index] ?? 0)) bleed(fighter);
    },
    afterFight() {
      for (const fighter of wildCards) {
        while (isBleeding(fighter)) {
          stabilize(fight, fighter);
          if (isBleeding(fighter)) bleed(fighter);
        }
      }
      for (const fighter of fight.fighters) if (fighter.known.down && fighter.known.state.falling) aftermath(fighter);
    },
  };
}

function jokers(fight: Fight): Happening {
  const pay = solo(
    fight,
    "joker's wild",
    (use, self) => void (self.setting(jokersWild) && gainBennies(use, self, 1, "Joker's Wild")),
  );
  const paid = new Set<Side>();
  return {
    beforeRound: () => void (paid.size > 0 && paid.clear()),
    onJoker(side) {
      if (side.plan.tactics === "plain" || paid.has(side)) return;
      paid.add(side);
      for (const fighter of side.fighters)
        if (fighter.sheet.wildCard && !fighter.away && !fighter.known.dead) pay(fighter);
    },
  };
}

/** Everyone on a side is taken to be within its leaders' Command Range. */
function leadership(fight: Fight, side: Side, leaders: readonly Fighter[]): Happening {
  let leading = -1;
  return {
    beforeFight() {
      leading = -1;
    },
    beforeRound() {
      const present = leaders.filter(({ standing }) => standing).slice(0, 3);
      if (present.length === leading) return;
      leading = present.length;
      for (const ally of side.fighters)
        fight.troupe.take("lead", [...new Set([ally, ...present])], (use, ...cast) =>
          lead(use, cast, cast.slice(0, 1)),
        );
    },
  };
}

/** The penalty of each Fear ability on a figure's sheet. */
const dreadOf = ({ sheet, kind }: Fighter): number[] =>
  matchFeatures(sheet, kind.figure.rules).flatMap(({ feature, known }) =>
    known?.name === "Fear" ? Number(/[-−–]\s*(\d)/.exec(feature.detail ?? feature.name)?.[1] ?? 0) : [],
  );

/** Each foe of a fearsome creature makes one Fear check, in the first round that both are there. */
function fear(fight: Fight, creature: Fighter, penalty: number): Happening {
  const check = solo(fight, `fear ${penalty}`, (use, self) => {
    self.rules.witness?.("Fear");
    checkFear(use, self, { penalty });
  });
  return {
    beforeRound(round) {
      for (const foe of creature.standing ? creature.side.foes : []) {
        if (!foe.standing || round !== Math.max(creature.group.member.arrives ?? 1, foe.group.member.arrives ?? 1))
          continue;
        check(foe);
        fight.review(foe);
      }
    },
  };
}

/** The rules that smart figures play by and plain ones do without. */
export function smartHappenings(fight: Fight, casters: Casters): Happening[] {
  const led = fight.sides.flatMap((side) => {
    const leaders = side.fighters.filter(({ kind }) => kind.habits && isLeader(kind.figure));
    return leaders.length > 0 ? [leadership(fight, side, leaders)] : [];
  });
  const fears = fight.groups.flatMap(({ fighters }) =>
    dreadOf(at(fighters, 0)).map((penalty) => fear(fight, at(fighters, 0), penalty)),
  );
  return [fates(fight, casters), jokers(fight), ...led, ...fears];
}
