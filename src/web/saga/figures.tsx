import clsx from "clsx";
import { Crown, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { times } from "../../chance/lists.ts";
import { addresseeOf } from "../../systems/saga/calls.ts";
import { fighting, heldBy, leaderOf, scoutOf, sideOf } from "../../systems/saga/fight/field.ts";
import { groupOf } from "../../systems/saga/fight/groups.ts";
import { fullHand } from "../../systems/saga/hero.ts";
import { type Figure, figureOf, isHero, isStanding } from "../../systems/saga/scene.ts";
import { FateCard } from "../kit/fate-card.tsx";
import { Badge } from "../kit/index.ts";
import type { Viewing } from "./game.ts";

export interface Picking {
  readonly picked?: string;
  onPick?(id: string): void;
}

interface Shown extends Viewing {
  readonly figure: Figure;
}

/** A hero's cards, face down, with a gap for each wound; or how much more an NPC can take. */
function Health({ view, figure }: Shown): ReactNode {
  if (isHero(figure)) {
    const [held, full] = [figure.hand.length, fullHand(view.setting, figure)];
    return (
      <span role="img" aria-label={`${held} of ${full} cards`} className="saga-health">
        {times(full, (place) =>
          place < held ? <FateCard key={place} size="tiny" /> : <span key={place} className="saga-gap" />,
        )}
      </span>
    );
  }
  if (figure.veiled) return null;
  const { physique } = figure.scores;
  const left = Math.max(0, physique - figure.harm);
  return (
    <span className="saga-health small">
      <span className="saga-meter">
        <span style={{ width: `${(100 * left) / physique}%` }} />
      </span>
      {left}/{physique}
    </span>
  );
}

export function Standing({ view, figure }: Shown): ReactNode {
  const { fight } = view;
  const group = isHero(figure) ? groupOf(view, figure) : undefined;
  const asked = isHero(figure) && view.calls.some((call) => addresseeOf(view, call) === figure);
  const down = isHero(figure) ? (figure.dead ? "Dead" : "Unconscious") : "Fallen";
  return (
    <span className="row chips">
      {!isStanding(figure) && <Badge tone="bad">{down}</Badge>}
      {asked && <Badge tone="great">To answer</Badge>}
      {group && <Badge tone="info">{group[0] === figure ? "Leads a group" : `With ${group[0]?.name}`}</Badge>}
      {heldBy(view, figure).map((id) => (
        <Badge key={id} tone="bad">
          Personal range: {figureOf(view, id).name}
        </Badge>
      ))}
      {fight?.turn === sideOf(figure) && figure.place?.acted && <Badge>Acted</Badge>}
      {!isHero(figure) && figure.hidden && <Badge>Not yet met</Badge>}
    </span>
  );
}

function Token({
  view,
  figure,
  offices,
  picked,
  onPick,
}: Shown & Picking & { readonly offices: readonly (Figure | undefined)[] }): ReactNode {
  const className = clsx("saga-token", sideOf(figure), !isStanding(figure) && "down");
  const content = (
    <>
      <b>
        {figure.name} {offices[0] === figure && <Crown size={14} role="img" aria-label="Leader" />}{" "}
        {offices[1] === figure && <Eye size={14} role="img" aria-label="Scout" />}
      </b>
      <Health view={view} figure={figure} />
      <Standing view={view} figure={figure} />
    </>
  );
  if (!onPick) return <div className={className}>{content}</div>;
  return (
    <button type="button" className={className} aria-pressed={picked === figure.id} onClick={() => onPick(figure.id)}>
      {content}
    </button>
  );
}

export function Tokens({
  view,
  figures,
  ...picking
}: Viewing & Picking & { readonly figures: readonly Figure[] }): ReactNode {
  const officesOf = (side: "heroes" | "foes"): (Figure | undefined)[] =>
    [leaderOf, scoutOf].map((office) => office(view, fighting(view, side)));
  const offices = { heroes: officesOf("heroes"), foes: officesOf("foes") };
  return figures.map((figure) => (
    <Token key={figure.id} view={view} figure={figure} offices={offices[sideOf(figure)]} {...picking} />
  ));
}
