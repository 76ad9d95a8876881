import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { chainOf, isAbout, isWildCard, type Member, membersOf, serves, servingIn, vacanciesIn } from "../muster.ts";
import { CREDIT_NAMES, earn, named, note, pay } from "../report.ts";
import { rollReplacements } from "../rolls.ts";
import { newSoldiers } from "../roster.ts";
import type { Desk, Force, Unit } from "../state.ts";
import { experienceOf } from "./level-ups.ts";

export const leadersOf = (force: Force): Member[] => membersOf(force, (soldier) => soldier.rank && isAbout(soldier));

export const priceOf = (unit: Unit, rules: Rules): number => 1 + experienceOf(unit, rules);

/** The Extras of a leader's own unit and of those below. A unit with no one left to lead it is in everyone's command. */
function commandOf(force: Force, leader: Member): Member[] {
  const ids = new Set(force.units.map((unit) => unit.leader));
  const leaders = new Map(membersOf(force, ({ id }) => ids.has(id)).map((each) => [each.soldier.id, each]));
  const units = force.units.filter((unit) => {
    if (isWildCard(unit)) return false;
    const above = [
      ...unit.soldiers,
      ...chainOf(force, unit, (_, { leader = "" }) => leaders.get(leader)).map(({ soldier }) => soldier),
    ];
    return (
      above.includes(leader.soldier) || !above.some((soldier) => (soldier.rank || soldier.state) && serves(soldier))
    );
  });
  return membersOf({ units }, (soldier) => soldier !== leader.soldier && serves(soldier));
}

function loseOne(desk: Desk, force: Force, leader: Member): void {
  const command = commandOf(force, leader);
  if (command.length === 0) {
    note(desk, force, "replacements", leader, "finds no replacements, and has no one to lose");
    return;
  }
  const lot =
    command.length > 1 ? rollPlain(desk, { what: "Lots for who is lost", automatic: true }, 1, command.length) : 1;
  const unlucky = at(command, lot - 1);
  unlucky.soldier.status = "lost";
  note(desk, force, "replacements", unlucky, `is lost between games, from the command of ${named(leader).name}`, "bad");
}

export function rollForReplacements(desk: Desk, force: Force): void {
  for (const leader of leadersOf(force)) {
    if (!serves(leader.soldier)) continue;
    const { credits, lost } = rollReplacements(desk, named(leader), force.conditions.cutOff);
    earn(force, "replacements", credits);
    if (lost) loseOne(desk, force, leader);
    else
      note(
        desk,
        force,
        "replacements",
        leader,
        `gains ${plural(credits, CREDIT_NAMES.replacements)}`,
        credits > 0 ? "good" : undefined,
      );
  }
}

export function recruit(desk: Desk, force: Force, unit: Unit, count: number, names: readonly string[] = []): void {
  if (isWildCard(unit)) refuse(`${unit.name} is a Wild Card. Replacements are for units of Extras.`);
  const room = vacanciesIn(unit);
  if (count > room)
    refuse(
      `${unit.name} ${room > 0 ? `has room for only ${room} more` : "is at full strength"}, at ${unit.strength}. The wounded keep their places.`,
    );
  const cost = count * priceOf(unit, desk.rules);
  pay(force, "replacements", cost, `${count > 1 ? `A draft of ${count}` : "A replacement"} for ${unit.name}`);
  const joined = newSoldiers(desk, force, count, names);
  unit.soldiers.push(...joined);
  note(
    desk,
    force,
    "spending",
    unit,
    `takes on ${joined.map(({ name }) => name).join(", ")} for ${plural(cost, "credit")}`,
    "good",
  );
}

/** Spends the pool one replacement at a time, on the emptiest unit that it can afford. */
export function recruitAll(desk: Desk, force: Force): void {
  const drafts = force.units.map((unit) => ({
    unit,
    count: 0,
    room: vacanciesIn(unit),
    price: priceOf(unit, desk.rules),
    has: servingIn(unit),
  }));
  const filled = ({ unit, has, count }: (typeof drafts)[number]): number => (has + count) / unit.strength;
  for (let left = force.credits.replacements; ; ) {
    const [next] = drafts
      .filter(({ count, room, price }) => count < room && price <= left)
      .sort((one, other) => filled(one) - filled(other));
    if (!next) break;
    next.count += 1;
    left -= next.price;
  }
  for (const { unit, count } of drafts) if (count > 0) recruit(desk, force, unit, count);
}
