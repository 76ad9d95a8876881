import { Clock, Layers } from "lucide-react";
import type { ReactNode } from "react";
import { at } from "../../chance/lists.ts";
import { CARDS } from "../../systems/swade/cards.ts";
import type { Chase, Task } from "../../systems/swade/scenes/table/state.ts";
import { CardFace, Panel } from "../kit/index.ts";
import { Choose } from "../trackers/choose.tsx";
import { Lineup, type Place } from "../trackers/lineup.tsx";
import { Keyed } from "../trackers/scene-page.tsx";
import type { Shown } from "./shown.ts";
import { isMine, numbersOf, send } from "./shown.ts";

interface Dealt {
  readonly seen: Shown;
  readonly scene: Task | Chase;
}

interface CardOrderProps extends Dealt {
  placeOf(holder: string): Place;
  /** The figure that draws for a holder. */
  leaderOf(holder: string): string | undefined;
  /** Whoever acts first has already done something. */
  readonly begun?: boolean;
}

/** This round's Action Cards, in order. Until someone acts, a Benny buys another. */
export function CardOrder({ seen, scene, placeOf, leaderOf, begun }: CardOrderProps): ReactNode {
  const { hand, turns, over } = scene;
  const cardOf = (id: string): ReactNode =>
    hand
      .filter(({ holder }) => holder === id)
      .map(({ card }) => <CardFace key={card} card={at(CARDS, card)} size="small" />);
  const open = !over && !begun && turns.done.length === 0 && !seen.table.fight;
  const buyers = open
    ? turns.waiting.filter(
        (holder) => isMine(seen, leaderOf(holder)) && numbersOf(seen, leaderOf(holder))?.state.bennies,
      )
    : [];
  return (
    <div className="row spread">
      <Lineup turns={turns} over={over} placeOf={(id) => ({ ...placeOf(id), piece: cardOf(id) })} />
      <Choose
        label="New card for a Benny"
        icon={Layers}
        items={buyers.map((holder) => ({ label: placeOf(holder).name, onSelect: () => send("redraw", { holder }) }))}
      />
    </div>
  );
}

export function HoldMenu({
  scene: { turns },
  nameOf,
}: Pick<Dealt, "scene"> & { nameOf(holder: string): string }): ReactNode {
  const [holder = "", ...later] = turns.waiting;
  return (
    <Choose
      label="Hold, to follow"
      icon={Clock}
      items={later.map((after) => ({ label: nameOf(after), onSelect: () => send("hold", { holder, after }) }))}
    />
  );
}

/** Beside a fight, a round waits for that fight's cards. */
export function NextRound({ seen, scene }: Dealt): ReactNode {
  if (scene.over || scene.turns.waiting.length > 0) return null;
  return (
    <Panel title="The round is over">
      <p className="muted">
        {seen.table.fight
          ? "The next begins once the fight has dealt its own cards, which serve here too."
          : "The next begins with a new deal."}
      </p>
      {seen.isGm && (
        <div className="row">
          <Keyed primary keys="N" about="Begin the next round" onClick={() => send("deal", {})}>
            Next round
          </Keyed>
        </div>
      )}
    </Panel>
  );
}
