import type { CampaignState, Finished, Run } from "./state.ts";

type Recent = CampaignState["recent"];

const MOST_FAMILIES = 8;

const familyOf = (action: Run): string => action.ancestors[0] ?? action.id;

export const isWithin = (action: Run, root: Run): boolean =>
  action.id === root.id || action.ancestors.includes(root.id);

export const tookChances = ({ rolled, answers }: Run): boolean =>
  rolled.length > 0 || Object.keys(answers.cards).length > 0;

export const byId = <Item extends { readonly id: string }>(items: readonly Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.id, item]));

/** A change to the games ends the correcting of all but its own family. A roll that changes nothing ends none. */
export function withFinished(recent: Recent, action: Finished, worthKeeping: boolean): Recent {
  const standing = Object.values(recent).filter(
    (other) => action.changes.length === 0 || familyOf(other) === familyOf(action),
  );
  if (worthKeeping) standing.push(action);
  const families = [...new Set(standing.map(familyOf))].slice(-MOST_FAMILIES);
  families.push(...standing.filter(({ changes }) => changes.length > 0).map(familyOf));
  return byId(standing.filter((other) => families.includes(familyOf(other))));
}

/** The actions that can be taken back, with those that they started, without disturbing any other's changes. */
export function stillOpen({ recent, pending }: CampaignState): Run[] {
  const finished = Object.values(recent);
  const changers = finished.filter(({ changes }) => changes.length > 0);
  const open = finished.filter((action) => {
    const first = changers.findIndex((other) => isWithin(other, action));
    return first === -1 || changers.every((other, place) => place < first || isWithin(other, action));
  });
  return [...open, ...Object.values(pending)];
}
