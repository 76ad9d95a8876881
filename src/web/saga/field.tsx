import clsx from "clsx";
import type { ReactNode } from "react";
import { times } from "../../chance/lists.ts";
import { fightingHeroes, rangeName, winnerOf } from "../../systems/saga/fight/field.ts";
import { type Figure, isHero } from "../../systems/saga/scene.ts";
import { FateCard } from "../kit/fate-card.tsx";
import { type Picking, Tokens } from "./figures.tsx";
import type { Viewing } from "./game.ts";

/** Where the fight stands, in a few words. */
export function stageOf({ view }: Viewing): string {
  const { fight } = view;
  if (!fight) return "No fight just now";
  const winner = winnerOf(view);
  if (winner) return `The ${winner} have won`;
  if (fight.stage === "approach")
    return fight.surprise ? `The ${fight.surprise} have surprise` : "Starting range and surprise";
  return `${fight.stage === "surprise" ? "Surprise" : `Round ${fight.round}`}: the ${fight.turn}’ turn`;
}

/** Everyone in the fight on their bands, which are named for their range from one figure. */
function Bands({ view, from, ...picking }: Viewing & Picking & { readonly from: Figure | undefined }): ReactNode {
  const present = [...view.heroes, ...view.npcs].filter(({ place }) => place);
  const bands = present.map(({ place }) => place?.band ?? 0);
  if (bands.length === 0) return null;
  const [low, high] = [Math.min(...bands), Math.max(...bands)];
  const viewpoint = from?.place ? from : (fightingHeroes(view)[0] ?? present[0]);
  const origin = viewpoint?.place?.band ?? 0;
  const code = viewpoint && isHero(viewpoint) ? viewpoint.codes.perception : "C";
  return (
    <ol className="plain-list saga-bands" aria-label={`Range bands, from ${viewpoint?.name}`}>
      {times(high - low + 1, (place) => {
        const band = low + place;
        const figures = present.filter((figure) => figure.place?.band === band);
        return (
          <li key={band} className={clsx(figures.length === 0 && "vacant", band === origin && "origin")}>
            <span className="eyebrow">
              {rangeName(Math.abs(band - origin), code)}
              {band === origin && low < high && ` with ${viewpoint?.name}`}
            </span>
            {figures.length > 0 && (
              <div className="saga-tokens">
                <Tokens view={view} figures={figures} {...picking} />
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Piles({ view }: Viewing): ReactNode {
  const top = view.discards.at(-1);
  return (
    <div className="row small saga-piles">
      <FateCard size="tiny" /> {view.deckSize} in the deck
      {top && (
        <>
          <FateCard card={top} size="tiny" /> {view.discards.length} discarded
        </>
      )}
    </div>
  );
}

/** The range bands, and below them whoever is in no fight. */
export function Field({ view, from, ...picking }: Viewing & Picking & { readonly from?: Figure }): ReactNode {
  // Players have no need of the foes of past fights.
  const aside = [...view.heroes, ...(picking.onPick ? view.npcs : [])].filter(({ place }) => !place);
  return (
    <>
      <Bands view={view} from={from} {...picking} />
      {view.fight && aside.length > 0 && <span className="eyebrow">Not in the fight</span>}
      {aside.length > 0 && (
        <div className="saga-tokens">
          <Tokens view={view} figures={aside} {...picking} />
        </div>
      )}
    </>
  );
}
