import { at } from "../../chance/lists.ts";
import { passTime } from "../../systems/swade/clock.ts";
import { renewResources } from "../../systems/swade/resources.ts";
import { MINUTE } from "../../systems/swade/spans.ts";
import { capacityOf, shotsOf } from "../../systems/swade/weapons.ts";
import type { Fight } from "./fight.ts";
import type { Fighter } from "./fighter.ts";

/** Brings the party from one fight of a day to the next, as it stands after the rest between them. */
export function carryOver(from: readonly Fighter[], fight: Fight): void {
  const party = at(fight.sides, 0).fighters;
  const seconds = Math.max(1, fight.plan.rest) * MINUTE;
  for (const [place, fighter] of party.entries()) fighter.resume(at(from, place));
  fight.stage.story?.tell(`${fight.plan.name ?? "The next fight"}, after ${Math.max(1, fight.plan.rest)} min`);
  for (const happening of fight.happenings) happening.duringRest?.();
  for (const fighter of party) {
    fight.troupe.take(`rest ${seconds}`, [fighter], (use, self) => {
      passTime(use, self, seconds);
      renewResources(self, "fight");
      for (const weapon of self.sheet.weapons) self.spend(shotsOf(weapon), -capacityOf(weapon));
    });
  }
}
