import { type ReactNode, useState } from "react";
import { signed } from "../../chance/modifier.ts";
import { commandName, commandOf, findStand, ledBy, readyRoll } from "../../systems/hordes/table/readings.ts";
import type { Battle, Due, Hero } from "../../systems/hordes/table/state.ts";
import { useTable } from "../connection/index.ts";
import { Counters, Labels } from "../fight/figures/marks.tsx";
import { Badge, Button, Menu, OddsBar, Panel, Segmented } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { isMine, nameOf, viewOf } from "../scenes/shown.ts";
import { send, type War } from "./game.ts";
import { CommandPips } from "./pips.tsx";

type Props = War & { readonly hero: Hero };

const DUE_WORDS: Readonly<Record<Due, string>> = {
  recover: "Roll to recover",
  advise: "Roll to advise",
  command: "Roll to command",
  fight: "Roll to fight",
  recoil: "Roll to survive",
  destroyed: "Roll to survive, at −4",
};

const DARING = [-2, -1, 0, 1, 2].map((value) => ({ value, label: value === 0 ? "Steady" : signed(value) }));

function placeWords(battle: Battle, hero: Hero): string {
  const [stand, led] = [findStand(battle, hero.stand), ledBy(battle, hero)];
  if (hero.captured) return `A prisoner of ${battle.armies[1 - hero.side]}`;
  return [
    led && `General of ${commandName(battle, led)}`,
    stand ? `${hero.leading ? "Leads" : "Accompanies"} ${stand.name}` : `With ${battle.armies[hero.side]}, on no stand`,
    hero.advises && hero.advises !== led?.id && `Advises ${commandName(battle, commandOf(battle, hero.advises))}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function HeroCard({ hero, ...war }: Props): ReactNode {
  const { seen, battle, forecast, desk } = war;
  const known = forecast?.heroes.find((each) => each.who === hero.who);
  const { who, captured, fought, support, rash } = hero;
  const [moving, setMoving] = useState(false);
  const [showOdds, asked] = [useShowOdds(), useTable("pending")?.some(({ question }) => question?.who?.id === who)];
  const [view, due, mine, name] = [viewOf(seen, who), readyRoll(battle, hero), isMine(seen, who), nameOf(seen, who)];
  const inPlay = hero.stand !== undefined && !view?.state.incapacitated && battle.winner === undefined;
  // On a phone, the line of stands that holds a general's PIPs is a long way down.
  const led = mine && !seen.isGm && ledBy(battle, hero);
  if (!view && !seen.isGm) return null;
  const items = [
    captured
      ? { label: "Set free", onSelect: () => send("release", { who }) }
      : view && { label: "Move", onSelect: () => setMoving(true) },
    view
      ? { label: "Leave the battle", onSelect: () => send("withdraw", { who }) }
      : { label: "Forget", onSelect: () => send("skip", { who }) },
  ];
  return (
    <Panel
      title={name}
      className={`hordes-hero hordes-side-${hero.side}`}
      actions={seen.isGm && <Menu label={`Orders for ${name}`} size="small" items={items} />}
    >
      <p>{placeWords(battle, hero)}</p>
      {known && <p className="muted small">{known.skills.join(" · ")}</p>}
      <div className="row">
        {view && <Counters figure={view} />}
        {view && <Labels figure={view} />}
        {hero.shaken && <Badge tone="bad">−1 this bound</Badge>}
        {support !== undefined && <Badge>Advice {signed(support)}</Badge>}
        {fought && <Badge tone={fought.factor < 0 ? "bad" : "good"}>Factor {signed(fought.factor)}</Badge>}
      </div>
      {mine && inPlay && forecast?.mayBeRash && (
        <Segmented
          label="Cautious or rash"
          options={DARING}
          value={rash}
          onChange={(value) => send("dare", { who, rash: value })}
        />
      )}
      {led && (
        <div className="row">
          <CommandPips {...war} command={led} />
        </div>
      )}
      {showOdds &&
        inPlay &&
        known?.risks.map(([label, chance]) => <OddsBar key={label} label={label} chance={chance} tone="bad" />)}
      {due && (
        <div className="row">
          {mine && !asked ? (
            <Button variant="primary" onClick={() => send("roll", { who, due })}>
              {DUE_WORDS[due]}
            </Button>
          ) : (
            <Badge tone="info">{DUE_WORDS[due]}</Badge>
          )}
          {seen.isGm && (
            <Button variant="quiet" size="small" onClick={() => send("skip", { who })}>
              Skip
            </Button>
          )}
        </div>
      )}
      {moving && desk && (
        <desk.PlaceDialog seen={desk.seen} battle={battle} hero={hero} onClose={() => setMoving(false)} />
      )}
    </Panel>
  );
}
