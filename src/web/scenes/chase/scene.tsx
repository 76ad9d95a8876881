import { Car, Footprints, Plane, Rabbit, Rocket, Sailboat } from "lucide-react";
import type { ReactNode } from "react";
import { findRunner } from "../../../scenes/chase-moves.ts";
import { helmOf } from "../../../scenes/chase-table.ts";
import { stillIn } from "../../../scenes/chase-track.ts";
import { whoseTurn } from "../../../scenes/turns.ts";
import type { Runner } from "../../../systems/swade/scenes/chase/state.ts";
import { groundAt } from "../../../systems/swade/scenes/table/readings.ts";
import type { Chase } from "../../../systems/swade/scenes/table/state.ts";
import { isVehicle } from "../../../systems/swade/scenes/words.ts";
import { Badge, CardFace, Panel, Stat } from "../../kit/index.ts";
import { ChaseHead, ChaseMenus, Endings, runnerRulings } from "../../trackers/chase-parts.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { useOutlook } from "../../trackers/outlook.tsx";
import { TurnPanel } from "../../trackers/scene-page.tsx";
import { TrackLanes } from "../../trackers/track.tsx";
import { CardOrder, NextRound } from "../cards.tsx";
import { Marks } from "../controls.tsx";
import type { Shown } from "../shown.ts";
import { isMine, nameOf, numbersOf, send, standingOf } from "../shown.ts";
import { Turn } from "./turn.tsx";

const ICONS = { foot: Footprints, mounted: Rabbit, driving: Car, boating: Sailboat, flying: Plane, starship: Rocket };

interface ChaseProps {
  readonly seen: Shown;
  readonly chase: Chase;
}

const wearName = ({ travel }: Runner): string => (isVehicle(travel) ? "Vehicle’s Wounds" : "Mount’s Fatigue");

function Notes({ chase, runner }: { chase: Chase; runner: Runner }): ReactNode {
  const stance = chase.stances.find((each) => each.runner === runner.id);
  return (
    <>
      {runner.wear > 0 && <Badge tone="bad">{`${wearName(runner)} ${runner.wear}`}</Badge>}
      {runner.stalled && <Badge tone="bad">Loses a turn</Badge>}
      {runner.boardedBy && <Badge tone="great">Boarded by {findRunner(chase.runners, runner.boardedBy).name}</Badge>}
      {stance && <Badge tone="info">{stance.name}</Badge>}
    </>
  );
}

function Rulings({ seen, chase }: ChaseProps): ReactNode {
  const itemsFor = (each: Runner) => {
    const runner = each.id;
    const reliefs = chase.crews.find((crew) => crew.runner === runner)?.members.slice(1) ?? [];
    return [
      ...runnerRulings(
        (move) => send("adjustRunner", { runner, move }),
        (why) => send("leaveChase", { runner, why }),
      ),
      each.travel !== "foot" && {
        label: `${wearName(each)} +1`,
        onSelect: () => send("adjustRunner", { runner, wear: 1 }),
      },
      each.wear > 0 && { label: `${wearName(each)} −1`, onSelect: () => send("adjustRunner", { runner, wear: -1 }) },
      ...reliefs.map((helm) => ({
        label: `${nameOf(seen, helm)} steers`,
        onSelect: () => send("adjustRunner", { runner, helm }),
      })),
    ];
  };
  return (
    <Panel title="Rulings">
      <div className="row">
        {stillIn(chase.runners).map((runner) => (
          <Choose key={runner.id} label={runner.name} items={itemsFor(runner)} />
        ))}
      </div>
      <div className="row">
        <ChaseMenus
          boarded={chase.runners.some(({ boardedBy }) => boardedBy)}
          onFinish={(ending) => send("finishChase", { ending })}
          onExtend={(by) => send("extendChase", { by })}
        />
      </div>
      <p className="muted small">
        Make attacks and other actions on the Fight screen, at the Range that the track shows.
      </p>
    </Panel>
  );
}

export function ChaseScene({ seen, chase }: ChaseProps): ReactNode {
  const { runners, turns, over, used } = chase;
  const runner = over ? undefined : runners.find(({ id }) => id === whoseTurn(turns));
  const helm = helmOf(chase, runner?.id);
  const forecast = useOutlook(
    [
      chase,
      standingOf(
        seen,
        runners.map(({ id }) => helmOf(chase, id)),
      ),
    ],
    seen.isGm && !over && (async (rules) => (await import("../outlooks.ts")).chaseOdds({ ...seen, rules }, chase)),
  );
  return (
    <>
      <Panel felt>
        <ChaseHead result={chase} round={turns.round} rounds={chase.rounds}>
          <Stat label="Range a card">{chase.range}</Stat>
        </ChaseHead>
        <TrackLanes
          track={chase.track}
          runners={runners}
          current={runner?.id}
          range={(gap) => `${gap * chase.range}″`}
          iconOf={({ travel }) => ICONS[travel]}
          notesOf={(each) => <Notes chase={chase} runner={each} />}
          faceOf={(place) => <CardFace card={groundAt(chase, place)} size="small" />}
        />
        {!over && (
          <CardOrder
            seen={seen}
            scene={chase}
            begun={used.moved || used.faced || used.actions > 0}
            leaderOf={(id) => helmOf(chase, id)}
            placeOf={(id) => ({
              name: findRunner(runners, id).name,
              notes: <Marks seen={seen} id={helmOf(chase, id)} />,
            })}
          />
        )}
        {!over && <Endings forecast={forecast} />}
      </Panel>
      {runner && (
        <TurnPanel name={runner.name} mine={isMine(seen, helm)}>
          {isMine(seen, helm) ? (
            <Turn
              key={`${runner.id} ${turns.round}`}
              chase={chase}
              runner={runner}
              state={numbersOf(seen, helm)?.state}
            />
          ) : (
            <p className="muted">Waiting for {nameOf(seen, helm)}.</p>
          )}
        </TurnPanel>
      )}
      <NextRound seen={seen} scene={chase} />
      {!over && seen.isGm && <Rulings seen={seen} chase={chase} />}
    </>
  );
}
