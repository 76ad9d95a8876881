import "./phone.css";
import { ChevronsRight, Pause, Swords } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button, CardFace, Empty, Fold, Menu, Panel, Segmented, Tabs } from "../kit/index.ts";
import { Counters, Defences, Labels, Name } from "./figures/marks.tsx";
import { Roster } from "./figures/roster.tsx";
import { Supplies } from "./figures/supplies.tsx";
import { usePicks } from "./focus.ts";
import { type FigureView, type SwadeView, send, useSwade } from "./game.ts";
import { alike, currentTurn, figuresIn, hasActionLeft, isStanding, namesOf, turnOf } from "./lineup.ts";
import { cardOf, Order } from "./order.tsx";
import { OffHold } from "./round.tsx";
import ActionForm from "./turn/action-form.tsx";
import { ActorChoice, Recovery } from "./turn/actors.tsx";
import { actorsOf, usePlan } from "./turn/plan.ts";

const RollingSheet = lazy(() => import("./sheet/rolling-sheet.tsx"));

interface Mine {
  readonly view: SwadeView;
  readonly me: FigureView;
}

function standing({ view, me }: Mine): string {
  const [turn, current] = [turnOf(view, me), currentTurn(view)];
  if (!view.fight) return "No fight just now";
  if (turn?.current) return "Your turn";
  if (turn?.stage === "hold") return "You are on Hold";
  const next = view.fight.order.find((each) => !each.current && each.stage === "waiting");
  if (turn && next === turn) return "You are next";
  return current ? `${namesOf(figuresIn(view, current.figures))} acting` : "Waiting for the GM";
}

function Me({ view, me }: Mine): ReactNode {
  const turn = turnOf(view, me);
  const figure = me.id;
  const leads = turn && view.sheets[me.sheet ?? ""]?.edges.some(({ name }) => /tactician/i.test(name));
  const followers = leads
    ? alike(view.figures.filter((each) => each.side === me.side && !each.wildCard && isStanding(each)))
    : [];
  return (
    <Panel felt className={turn?.current ? "me my-turn" : "me"}>
      <div className="me-head">
        <CardFace card={cardOf(turn)} size="medium" />
        <div className="stack grow me-facts">
          <p className="eyebrow" role="status">
            {standing({ view, me })}
          </p>
          <h1>
            <Name figure={me} />
          </h1>
          <div className="row me-counters">
            <Counters figure={me} />
          </div>
          <div className="tile-foot">
            <Defences figure={me} />
            <Labels figure={me} />
          </div>
        </div>
        <Menu
          label="Bennies and cards"
          items={[
            {
              label: "A Benny to change the story",
              disabled: me.state.bennies === 0,
              onSelect: () => send("spend", { figure, on: "story" }),
            },
            {
              label: "A Benny for a new card",
              disabled: me.state.bennies === 0 || turn?.card === undefined,
              onSelect: () => send("redraw", { figure }),
            },
            ...followers.map((group) => ({
              label: `Tactician’s card for ${namesOf(group)}`,
              onSelect: () => send("spareCard", { leader: figure, figure: group[0].id }),
            })),
          ]}
        />
      </div>
      <div className="row me-buttons">
        <Recovery figure={me} />
        {turn?.stage === "hold" && <OffHold figure={figure} />}
        {turn?.current && hasActionLeft(me) && (
          <Button icon={Pause} onClick={() => send("hold", { figure })}>
            Hold
          </Button>
        )}
        {turn?.current && (
          <Button
            variant={hasActionLeft(me) ? undefined : "primary"}
            icon={ChevronsRight}
            onClick={() => send("next", { figure })}
          >
            End my turn
          </Button>
        )}
      </div>
    </Panel>
  );
}

function Acting({ view, me }: Mine): ReactNode {
  const picks = usePicks(view);
  const [actor = me, ...others] = actorsOf(view, picks);
  const plan = usePlan(view, picks, [actor, ...others]);
  return (
    <Panel className="turn">
      <ActorChoice
        view={view}
        actors={[actor, ...others]}
        among={view.figures.filter(({ id, runBy }) => id === me.id || runBy === me.id)}
      />
      <div className="row">
        <Supplies figure={actor} />
      </div>
      <ActionForm key={actor.group} view={view} plan={plan} picks={picks} />
    </Panel>
  );
}

function Seat({ view, me }: Mine): ReactNode {
  const myTurn = turnOf(view, me)?.current === true;
  const [tab, setTab] = useState<"act" | "sheet" | "table">(view.fight ? "table" : "sheet");
  useEffect(() => {
    if (!myTurn) return;
    setTab("act");
    return () => setTab("table");
  }, [myTurn]);
  return (
    <>
      <Me view={view} me={me} />
      <Tabs label="Views" options={["act", "sheet", "table"]} value={tab} onChange={setTab}>
        {tab === "act" && <Acting view={view} me={me} />}
        {tab === "sheet" && (
          <Suspense>
            <div className="row">
              <Supplies figure={me} />
            </div>
            <RollingSheet view={view} figure={me} />
            {alike(view.figures.filter(({ runBy }) => runBy === me.id)).map((allies) => (
              <Fold key={allies[0].id} title={namesOf(allies)}>
                <RollingSheet view={view} figure={allies.find(isStanding) ?? allies[0]} />
              </Fold>
            ))}
          </Suspense>
        )}
        {tab === "table" && view.fight && (
          <Panel felt title={`Round ${view.fight.round}`}>
            <Order view={view} size="small" />
          </Panel>
        )}
        {tab === "table" && <Roster view={view} />}
      </Tabs>
    </>
  );
}

export default function FightOnPhone(): ReactNode {
  const view = useSwade();
  const [chosen, choose] = useState<string>();
  const mine = view?.figures.filter((figure) => figure.mine && (figure.hero || !figure.runBy)) ?? [];
  const acting = mine.find((figure) => view && turnOf(view, figure)?.current)?.id;
  useEffect(() => choose((last) => acting ?? last), [acting]);
  const me = mine.find(({ id }) => id === chosen) ?? mine[0];
  if (!view || !me)
    return (
      <>
        <h1 className="visually-hidden">Fight</h1>
        <Empty icon={Swords} title="You have no character here">
          Ask the GM to give you one. You can still roll dice and follow the log.
        </Empty>
      </>
    );
  return (
    <div className="stack">
      {mine.length > 1 && (
        <Segmented
          label="Character"
          hideLabel
          options={mine.map(({ id, name }) => ({ value: id, label: name }))}
          value={me.id}
          onChange={choose}
        />
      )}
      <Seat key={me.id} view={view} me={me} />
    </div>
  );
}
