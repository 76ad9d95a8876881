import { ChevronsRight, Flag, Layers, Play, Shuffle, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, CardFace, Menu, Panel, Select, titleOf, useShortcut } from "../kit/index.ts";
import { type SwadeView, send, type TurnView } from "./game.ts";
import { bySide, currentTurn, figuresIn, isStanding, namesOf, victors } from "./lineup.ts";
import { ModifierStepper } from "./modifier.tsx";
import { Order } from "./order.tsx";

function BeforeTheDeal({ view }: { readonly view: SwadeView }): ReactNode {
  const [ambush, setAmbush] = useState<string>();
  const [notice, setNotice] = useState(0);
  const sides = bySide(view.figures.filter(isStanding)).map(([{ side }]) => ({
    value: side,
    label: `${titleOf(side)} ambush`,
  }));
  const start = (): unknown => send("startFight", { ambush, notice });
  useShortcut("N", "Deal the cards", start);
  return (
    <Panel felt className="before-deal">
      <span className="deck" aria-hidden>
        <CardFace />
        <CardFace />
        <CardFace />
      </span>
      <div className="grow">
        <h2>Ready when you are</h2>
        <p className="muted small">Deal to start a fight. Anyone can still join mid-round.</p>
      </div>
      <div className="row bottom">
        <Select
          label="Surprise"
          options={[{ value: undefined, label: "No surprise" }, ...sides]}
          hideLabel
          value={ambush}
          onChange={setAmbush}
        />
        {ambush && <ModifierStepper label="To Notice it" value={notice} onChange={setNotice} />}
        <Button variant="primary" size="large" icon={Layers} keys="N" onClick={start}>
          Deal the cards
        </Button>
      </div>
    </Panel>
  );
}

export function OffHold({ figure, isGm }: { readonly figure: string; readonly isGm?: boolean }): ReactNode {
  const come = (when: "contested" | "now" | "after") => () => send("interrupt", { figure, when });
  return (
    <Menu
      label="Act"
      showLabel
      size={isGm ? "small" : undefined}
      icon={Zap}
      items={[
        { label: "Interrupt: Athletics decides", onSelect: come("contested") },
        {
          label: "Meet a charge: the longer Reach has +2",
          onSelect: () => send("interrupt", { figure, setWeapon: true }),
        },
        isGm && { label: "Act now, without a roll", onSelect: come("now") },
        { label: "Act after this turn", onSelect: come("after") },
      ]}
    />
  );
}

const underCard = ({ stage, figures: [figure] }: TurnView): ReactNode =>
  stage === "hold" && figure && <OffHold figure={figure} isGm />;

function Dealt({ view, round }: { readonly view: SwadeView; readonly round: number }): ReactNode {
  const order = view.fight?.order ?? [];
  const won = victors(view);
  const isLast = !order.some(({ stage, current }) => !current && (stage === "waiting" || stage === "held"));
  const next = (): unknown => send("next", { figure: currentTurn(view)?.figures[0] });
  const end = (): unknown => send("endFight", {});
  useShortcut("N", "Next turn", next);
  const buyers = order.flatMap(({ stage, current, card, figures }) =>
    card !== undefined && (stage === "waiting" || current) ? figuresIn(view, figures.slice(0, 1)) : [],
  );
  return (
    <Panel felt className="dealt">
      <div className="round-mark">
        <h2>
          <span className="eyebrow">Round</span> {round}
        </h2>
        <span className="muted small" title="Cards left in the deck">
          {view.gm?.jokerDealt ? "Shuffle next" : `${view.gm?.cardsLeft} cards`}
        </span>
      </div>
      <Order view={view} size="medium" under={underCard} />
      <div className="round-controls">
        {won && (
          <Button variant="primary" icon={Flag} onClick={end}>
            End the fight
          </Button>
        )}
        <Button
          variant={won ? undefined : "primary"}
          size={won ? undefined : "large"}
          icon={ChevronsRight}
          keys="N"
          onClick={next}
        >
          {isLast ? "Next round" : "Next turn"}
        </Button>
        <Menu
          label="Cards"
          showLabel
          variant="quiet"
          size="small"
          icon={Layers}
          items={[
            { label: "Deal the next round now", icon: Shuffle, onSelect: () => send("deal", {}) },
            { label: "End the fight", icon: Flag, onSelect: end },
            ...buyers
              .filter(({ wildCard }) => wildCard)
              .map((figure) => ({
                label: `${namesOf([figure])}: a Benny for a new card`,
                icon: Play,
                onSelect: () => send("redraw", { figure: figure.id }),
              })),
          ]}
        />
      </div>
    </Panel>
  );
}

/** The cloth: the deck before a fight, and the round's cards during one. */
export function Round({ view }: { readonly view: SwadeView }): ReactNode {
  return view.fight ? <Dealt view={view} round={view.fight.round} /> : <BeforeTheDeal view={view} />;
}
