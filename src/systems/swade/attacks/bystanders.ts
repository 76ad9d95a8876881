import type { Use } from "../../../chance/chance.ts";
import { at } from "../../../chance/lists.ts";
import { verdict } from "../../../chance/story.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import { landHit } from "./landing.ts";
import type { Volley } from "./marks.ts";
import type { Strike } from "./strike.ts";

/** Each Shooting die that missed with a 1, or a 2 from a spray, hits someone near the target. */
export function hitBystanders(use: Use, strike: Strike, { roll, scores }: Volley): void {
  const { attacker, weapon, options, nearby = [] } = strike;
  const spray = scores.length > 1 || (weapon.shotgun && !options.slugs);
  const strays = Math.min(roll.ones + (spray ? roll.twos : 0), scores.filter((score) => score === 0).length);
  for (let stray = 0; stray < strays; stray++) {
    const pick =
      nearby.length > 1 ? rollPlain(use, { what: "who is in the way", automatic: true }, 1, nearby.length) : 1;
    const victim = nearby.length > 0 ? at(nearby, pick - 1) : undefined;
    use.story?.tell(attacker, "'s stray shot hits", victim ?? [verdict("a bystander", "bad"), "of the GM's choice"]);
    if (victim) landHit(use, { ...strike, options: { range: options.range, slugs: options.slugs } }, victim, {});
  }
}
