import { times } from "../../chance/lists.ts";
import { startingBennies } from "../../systems/swade/bennies.ts";
import { cardHabit, ONE_CARD } from "../../systems/swade/initiative.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import { freshState } from "../../systems/swade/state.ts";
import { heroBennies } from "../../systems/swade/vocabulary/parameters.ts";
import { type FightPlan, type Member, memberName, USUAL_DISTANCE } from "./encounter.ts";
import { Fight } from "./fight.ts";
import { Fighter, Group, Side } from "./fighter.ts";
import { PlainTactics } from "./plain-tactics.ts";
import { settingOf } from "./setting.ts";
import { Casters } from "./smart/casters.ts";
import { smartHappenings } from "./smart/happenings.ts";
import { SmartTactics } from "./smart/smart-tactics.ts";
import type { Troupe } from "./troupe.ts";

function enlist(fight: Fight, side: Side, member: Member): void {
  const { rules } = fight.stage;
  const smart = side.plan.tactics === "smart";
  const figure = standIn(member.sheet, rules, member.state);
  // Every Wild Card starts as a foe does, unless a house rule says what heroes have.
  const asHero = side === fight.sides[0] && rules.setter(heroBennies) !== undefined;
  const bennies = member.bennies ?? startingBennies(figure, asHero);
  const start = freshState({ ...member.state, bennies, joker: false });
  const kind = fight.troupe.kindOf(member.sheet, smart ? member.habits : undefined);
  const group = new Group(side, member, smart ? cardHabit(figure) : ONE_CARD);
  fight.groups.push(group);
  times(member.count, (place) => {
    const name = member.count > 1 ? `${memberName(member)} ${place + 1}` : memberName(member);
    const fighter = new Fighter(fight.fighters.length, name, kind, side, group, fight.stage, start);
    for (const list of [fight, side, group]) list.fighters.push(fighter);
  });
}

/** Sets a planned fight out on a stage. */
export function muster(troupe: Troupe, plan: FightPlan): Fight {
  const fight = new Fight(troupe, plan);
  const casters = new Casters(fight);
  const smartSides = plan.sides.filter(({ tactics }) => tactics === "smart").length;
  // Plain tactics know nothing of distance, so with them everyone starts in reach.
  const smart = new SmartTactics(
    fight,
    casters,
    smartSides === plan.sides.length ? (plan.distance ?? USUAL_DISTANCE) : 0,
  );
  const plain = new PlainTactics(fight);
  for (const planned of plan.sides) {
    const side = new Side(planned, planned.tactics === "smart" ? smart : plain);
    fight.sides.push(side);
    for (const member of planned.members) enlist(fight, side, member);
  }
  for (const side of fight.sides) {
    side.rivals = fight.sides.filter((other) => other !== side);
    side.foes = side.rivals.flatMap(({ fighters }) => fighters);
  }
  fight.happenings.push(...settingOf(fight));
  if (smartSides > 0) {
    smart.meet();
    fight.happenings.push(...smartHappenings(fight, casters));
  }
  return fight;
}
