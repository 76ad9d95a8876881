import clsx from "clsx";
import type { ReactNode } from "react";
import { Fold, titleOf } from "../../kit/index.ts";
import type { FigureView, SwadeView } from "../game.ts";
import { alike, bySide, currentTurn, idsOf, isStanding } from "../lineup.ts";
import { Tile, type TileProps } from "./tile.tsx";

interface RosterProps extends Partial<Pick<TileProps, "verb" | "onPick" | "Corner">> {
  readonly view: SwadeView;
  readonly targets?: readonly FigureView[];
  /** The other sides come before the heroes'. */
  readonly foesFirst?: boolean;
}

/** Every figure, by side. */
export function Roster({ view, targets = [], foesFirst, verb = "", ...handlers }: RosterProps): ReactNode {
  const acting = new Set(currentTurn(view)?.figures);
  const aimedAt = new Set(idsOf(targets));
  const benched = view.figures.filter((figure) => figure.benched);
  const sides = bySide(view.figures.filter((figure) => !figure.benched));
  const tiles = (figures: readonly FigureView[]): ReactNode => (
    <ul className="tiles plain-list">
      {alike(figures).map((group) => (
        <Tile
          key={group[0].id}
          group={group}
          acting={acting.has(group[0].id)}
          targeted={idsOf(group).filter((id) => aimedAt.has(id))}
          verb={verb}
          {...handlers}
        />
      ))}
    </ul>
  );
  return (
    <>
      <div className="sides">
        {(foesFirst ? sides.toReversed() : sides).map((figures) => (
          <section key={figures[0].side} className={clsx("roster-side", figures[0].side !== "heroes" && "roster-foes")}>
            <h2 className="eyebrow">
              {titleOf(figures[0].side)} · {figures.filter(isStanding).length} standing
            </h2>
            {tiles(figures)}
          </section>
        ))}
      </div>
      {benched.length > 0 && <Fold title={`Sitting out (${benched.length})`}>{tiles(benched)}</Fold>}
    </>
  );
}
