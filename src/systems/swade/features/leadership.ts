import type { Use } from "../../../chance/chance.ts";
import type { Figure } from "../figure.ts";
import { beginLasting, endLasting } from "../lasting.ts";
import type { Lasting } from "../state.ts";
import { featuresOf } from "./matching.ts";
import { leadsWildCards } from "./words.ts";

const LED = "Leadership";

export const isLeader = ({ sheet, rules }: Figure): boolean =>
  featuresOf(sheet, rules).some(({ followers }) => followers);

/** What these leaders give an ally who is in range of them all. Two with the same Edge give it once. */
export function leadershipOver(leaders: readonly Figure[], ally: Figure): Lasting | undefined {
  const able = leaders.filter((leader) => leader !== ally && (!ally.sheet.wildCard || leader.setting(leadsWildCards)));
  const edges = new Map(
    able
      .flatMap(({ sheet, rules }) => featuresOf(sheet, rules))
      .flatMap(({ name, followers }) => (followers ? [[name, followers] as const] : [])),
  );
  const rules = [...edges].flatMap(([label, followers]) => followers.map((rule) => ({ label, ...rule })));
  return rules.length > 0 ? { name: LED, about: [...edges.keys()].join(", "), rules, forFight: true } : undefined;
}

/** Puts one side's figures under its standing leaders' Edges, and takes away those of the fallen. */
export function lead(use: Use, side: readonly Figure[], followers = side): void {
  const leaders = side.filter((each) => !each.state.incapacitated && isLeader(each));
  // A line for each follower would drown the log.
  const quietly = { ...use, story: undefined };
  for (const ally of followers) {
    const led = ally.state.incapacitated ? undefined : leadershipOver(leaders, ally);
    if (!led) endLasting(quietly, ally, LED);
    else if (!ally.state.lasting.some(({ name, about }) => name === LED && about === led.about))
      beginLasting(quietly, ally, led);
  }
}
