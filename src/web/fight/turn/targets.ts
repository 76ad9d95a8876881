import type { FigureView, SwadeView } from "../game.ts";
import { figuresIn, isStanding } from "../lineup.ts";

/**
 * Whom each actor would go for if no one said: its last target, or else a foe who is on it, or else the foe that the
 * fewest of these actors have so far.
 */
export function usualTargets(view: SwadeView, actors: readonly FigureView[]): FigureView[] {
  const attackers = new Map<FigureView, number>();
  return actors.flatMap((actor) => {
    const foes = view.figures.filter((figure) => figure.side !== actor.side && isStanding(figure));
    const count = (foe: FigureView): number => attackers.get(foe) ?? 0;
    const target =
      figuresIn(view, [actor.target]).find((last) => foes.includes(last)) ??
      foes.find((foe) => foe.target === actor.id) ??
      foes.reduce<FigureView | undefined>(
        (least, foe) => (least && count(least) <= count(foe) ? least : foe),
        undefined,
      );
    if (target) attackers.set(target, count(target) + 1);
    return target ?? [];
  });
}
