import type { Use } from "../../../chance/chance.ts";
import { type Action, whyNot } from "../../../systems/swade/actions/action.ts";
import { healAction, stabilizeAction } from "../../../systems/swade/actions/care.ts";
import type { Figure } from "../../../systems/swade/figure.ts";
import { castAction } from "../../../systems/swade/powers/cast-action.ts";
import { castingsOpen } from "../../../systems/swade/powers/tactics.ts";
import { rungOf } from "../../../systems/swade/trait.ts";
import { leaveFight } from "../../../systems/swade/turn.ts";
import type { Fight } from "../fight.ts";
import type { Fighter } from "../fighter.ts";

const MINUTES_A_WOUND = 10;
const MOST_CASTINGS = 3;

/** An action outside any turn, if the rules allow it. */
function tend(fight: Fight, action: Action, given: object, carer: Fighter, patient: Fighter): boolean {
  return fight.troupe.take(
    `tend ${action.id} ${JSON.stringify(given)}`,
    [carer, patient],
    (use: Use, actor: Figure, target: Figure) => {
      leaveFight(use, actor);
      const act = { actor, targets: [target], options: action.options.parse(given), modifiers: [] };
      return !whyNot(action, act) && Boolean(action.run(use, act));
    },
  );
}

const skillOf = ({ kind }: Fighter): number => rungOf(kind.figure.trait("Healing"));

/** The best healer who is still on their feet. */
const carerAmong = (fighters: readonly Fighter[]): Fighter | undefined =>
  fighters.reduce<Fighter | undefined>(
    (best, each) => (!each.known.down && !each.away && (!best || skillOf(each) > skillOf(best)) ? each : best),
    undefined,
  );

/** One try to stop a friend Bleeding Out, once the fight is over. */
export function stabilize(fight: Fight, patient: Fighter): void {
  const carer = carerAmong(patient.side.fighters);
  if (carer) tend(fight, stabilizeAction, {}, carer, patient);
}

/** Between fights, the worst hurt first: healing powers while they can be paid for, then the skill while there is time. */
export function nurse(fight: Fight, party: readonly Fighter[]): void {
  const hurt = (): Fighter[] =>
    party.filter(({ known }) => known.harm > 0 && !known.dead).sort((one, other) => other.known.harm - one.known.harm);
  for (const caster of party) {
    const { id, figure, habits } = caster.kind;
    const healing =
      habits?.powers &&
      fight.troupe.keep(`healing ${id}`, () =>
        castingsOpen(figure).find(({ purpose, risky }) => purpose === "heal" && !risky),
      );
    for (let castings = 0; healing && castings < MOST_CASTINGS; castings++) {
      const [patient] = hurt();
      if (!patient || !tend(fight, castAction, healing.options, caster, patient)) break;
    }
  }
  let minutes = fight.plan.rest;
  for (const patient of hurt()) {
    const carer = carerAmong(party);
    minutes -= MINUTES_A_WOUND * Math.max(1, patient.known.state.wounds);
    if (minutes >= 0 && carer?.kind.habits && carer.kind.figure.trait("Healing"))
      tend(fight, healAction, {}, carer, patient);
  }
}
