import { Check, Plus, UserPlus, X } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { both, opposite, SIDES } from "../../systems/hordes/stands/terms.ts";
import { findStand, isFighting, victoryOf } from "../../systems/hordes/table/readings.ts";
import type { Hero, Stand } from "../../systems/hordes/table/state.ts";
import { Button, Fold, Menu, Page, Panel, Stepper, useShortcut } from "../kit/index.ts";
import { viewOf } from "../scenes/shown.ts";
import { Keyed, Verdict } from "../trackers/scene-page.tsx";
import { Army } from "./army.tsx";
import { CurrentCombat } from "./combat.tsx";
import { isOwed, send, type War } from "./game.ts";
import { HeroCard } from "./hero.tsx";
import { isReadyForPips } from "./pips.tsx";

function BoundBar({ seen, battle, planning }: War & { readonly planning: boolean }): ReactNode {
  const { bound, armies, side, winner } = battle;
  const victory = bound > 0 && victoryOf(battle);
  const [running, rolling] = [
    seen.isGm && winner === undefined,
    battle.commands.find((each) => isReadyForPips(battle, each)),
  ];
  useShortcut("P", "Roll for PIPs", () => rolling && send("rollPips", { command: rolling.id }), running);
  const busy = planning || isOwed(battle) || isFighting(battle) || rolling !== undefined;
  return (
    <>
      {victory && (
        <Verdict tone={victory.winner === 0 ? "great" : "bad"}>
          {winner === undefined ? `As things stand, ${victory.words}` : victory.words}
        </Verdict>
      )}
      <div className="row spread">
        <p className="row">
          <span className="figure-number">{bound === 0 ? "Deploying" : `Bound ${bound}`}</span>
          {winner === undefined && (
            <span className="muted">
              {armies[side]} moves{bound === 0 && " first"}
            </span>
          )}
        </p>
        {running && (
          <div className="row">
            {victory && (
              <Button variant="quiet" onClick={() => send("nextBound", { playOn: true })}>
                Play on
              </Button>
            )}
            <Keyed primary={!busy} keys="N" about="End the bound" onClick={() => send("nextBound", {})}>
              {bound === 0 ? "Begin the battle" : victory ? "End the battle" : "Next bound"}
            </Keyed>
          </div>
        )}
      </div>
    </>
  );
}

type Picks = readonly (string | undefined)[];

/** The two battle lines, with the combat between them. */
export function Battlefield(war: War): ReactNode {
  const { seen, battle, desk } = war;
  const [picks, setPicks] = useState<Picks>([]);
  const pick = useCallback(({ id, side, status }: Stand) => {
    setPicks((now) =>
      both((each) =>
        each === side ? (now[each] === id ? undefined : id) : status === "fighting" ? now[opposite(side)] : undefined,
      ),
    );
  }, []);
  const drop = (): void => setPicks([]);
  const free = seen.isGm && battle.winner === undefined && !isFighting(battle);
  const [ours, theirs] = both((side) => (free ? findStand(battle, picks[side]) : undefined));
  const meeting = ours?.status === "fighting" && theirs?.status === "fighting";
  const one = [ours, theirs].find((stand) => stand?.status === "fighting") ?? ours ?? theirs;
  useShortcut("Escape", "Put the stands down", drop, one !== undefined);
  const marked = isFighting(battle) ? (battle.combat?.sides.map(({ stand }) => stand) ?? []) : [ours?.id, theirs?.id];
  const line = { ...war, picked: marked, onPick: seen.isGm && battle.winner === undefined ? pick : undefined };
  return (
    <Panel felt className="hordes-field">
      <BoundBar {...war} planning={meeting} />
      <Army {...line} side={1} />
      <div className="stack hordes-between">
        {meeting ? (
          desk && <desk.PlannedCombat seen={desk.seen} battle={battle} stands={[ours, theirs]} onDone={drop} />
        ) : (
          <CurrentCombat {...war} />
        )}
        {!meeting && one && desk && (
          <desk.PickedStand key={one.id} seen={desk.seen} battle={battle} stand={one} onDone={drop} />
        )}
        {free && !one && (
          <p className="muted row hordes-middle">
            {battle.bound === 0
              ? "Choose a stand to put a hero with it."
              : "Choose a stand from each army to see the odds of their combat."}
          </p>
        )}
      </div>
      <Army {...line} side={0} />
    </Panel>
  );
}

function HeroCards({ heroes, ...war }: War & { readonly heroes: readonly Hero[] }): ReactNode {
  return (
    heroes.length > 0 && (
      <div className="grid">
        {heroes.map((hero) => (
          <HeroCard key={hero.who} {...war} hero={hero} />
        ))}
      </div>
    )
  );
}

export function BattlePage(war: War): ReactNode {
  const { seen, battle, desk } = war;
  const [adding, setAdding] = useState(false);
  const isOwn = ({ who }: Hero): boolean => !seen.isGm && viewOf(seen, who)?.mine === true;
  const close = (): unknown => send("close", {});
  const items = [
    ...SIDES.map((side) => ({
      label: `Add a command to ${battle.armies[side]}`,
      icon: Plus,
      onSelect: () => send("addCommand", { side }),
    })),
    { label: "Call the battle off", icon: X, danger: true, onSelect: close },
  ];
  const actions =
    battle.winner === undefined ? (
      <>
        <Button icon={UserPlus} onClick={() => setAdding(true)}>
          Add a hero
        </Button>
        <Menu label="More for the battle" items={items} />
      </>
    ) : (
      <Button variant="primary" icon={Check} onClick={close}>
        Close the battle
      </Button>
    );
  return (
    <Page title={battle.name} actions={seen.isGm && actions}>
      <HeroCards {...war} heroes={battle.heroes.filter(isOwn)} />
      <Battlefield {...war} />
      <HeroCards {...war} heroes={battle.heroes.filter((hero) => !isOwn(hero))} />
      {seen.isGm && (
        <Fold title="Conditions and optional rules">
          <div>
            <Stepper
              label="To every hero’s roll"
              hint="Darkness, weather and the like"
              signed
              min={-10}
              max={10}
              value={battle.conditions}
              onChange={(modifier) => send("setConditions", { modifier })}
            />
          </div>
          {desk && <desk.OptionalRules />}
        </Fold>
      )}
      {adding && desk && <desk.PlaceDialog seen={desk.seen} battle={battle} onClose={() => setAdding(false)} />}
    </Page>
  );
}
