import { Bird, Footprints, Rabbit, Sailboat, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { lazy, Suspense } from "react";
import { helmOf } from "../../../scenes/chase-table.ts";
import { whoseTurn } from "../../../scenes/turns.ts";
import { areJoined, trailDc } from "../../../systems/fifth/chase/standing.ts";
import type { Runner } from "../../../systems/fifth/chase/state.ts";
import { aboard } from "../../../systems/fifth/table/readings.ts";
import type { Chase } from "../../../systems/fifth/table/state.ts";
import type { FifthView } from "../../../systems/fifth/table/view.ts";
import { Badge, Button, Panel, Stat } from "../../kit/index.ts";
import { ChaseHead, Endings } from "../../trackers/chase-parts.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { Lineup } from "../../trackers/lineup.tsx";
import { useOutlook } from "../../trackers/outlook.tsx";
import { TurnPanel, useIsGm } from "../../trackers/scene-page.tsx";
import { TrackLanes } from "../../trackers/track.tsx";
import { Marks } from "../controls.tsx";
import { characterOf, faceOf, nameOf, ownCharacter, send } from "../shown.ts";
import { Turn } from "./turn.tsx";

const Rulings = lazy(() => import("./rulings.tsx"));

const VEHICLES = { foot: Rabbit, mounted: Rabbit, ship: Sailboat, flying: Bird };

interface ChaseProps {
  readonly seen: FifthView;
  readonly chase: Chase;
}

function Notes({ seen, chase, runner }: ChaseProps & { readonly runner: Runner }): ReactNode {
  const { course, boarders, complications } = chase;
  const helm = helmOf(chase, runner.id);
  const trail = trailDc(course, runner);
  const boarding = boarders.filter(({ on }) => on === runner.id).map(({ character }) => nameOf(seen, character));
  return (
    <>
      {runner.held && <Badge tone="bad">Grappled</Badge>}
      {boarding.length > 0 && <Badge tone="great">Boarded by {boarding.join(", ")}</Badge>}
      {complications.some((each) => each.runner === runner.id) && <Badge tone="bad">Complication</Badge>}
      {trail && <Badge tone="bad">Falling behind: DC {trail}</Badge>}
      {course.tiring && !runner.vehicle && characterOf(seen, helm) && (
        <Badge>Free Dashes: {Math.max(0, runner.dashes)}</Badge>
      )}
      <Marks seen={seen} id={helm} />
    </>
  );
}

/** What the viewer's characters can do on anyone's turn: cross to a joined vessel, or take the helm. */
function Crews({ seen, chase }: ChaseProps): ReactNode {
  const { runners } = chase.course;
  const own = (runner: Runner): string[] => aboard(chase, runner.id).filter((id) => faceOf(seen, id)?.mine);
  const crossings = runners.flatMap((from) =>
    runners.filter((to) => areJoined(from, to)).flatMap((to) => own(from).map((who) => ({ who, to }))),
  );
  const reliefs = chase.crews.flatMap(({ runner, members }) =>
    members.slice(1).filter((id) => faceOf(seen, id)?.mine && aboard(chase, runner).includes(id)),
  );
  if (crossings.length + reliefs.length === 0) return null;
  return (
    <Panel title="Crews">
      <div className="row">
        {crossings.map(({ who, to }) => (
          <Button key={`${who} ${to.id}`} onClick={() => send("board", { who, to: to.id })}>
            {nameOf(seen, who)}
            {characterOf(seen, who)?.passing && "’s crew"} crosses to {to.name}
          </Button>
        ))}
        <Choose
          label="Take the helm"
          items={reliefs.map((who) => ({ label: nameOf(seen, who), onSelect: () => send("takeHelm", { who }) }))}
        />
      </div>
    </Panel>
  );
}

export function ChaseScene({ seen, chase }: ChaseProps): ReactNode {
  const isGm = useIsGm();
  const { course, turns, ending } = chase;
  const runnerOf = (id: string | undefined): Runner | undefined => course.runners.find((each) => each.id === id);
  const runner = ending ? undefined : runnerOf(whoseTurn(turns));
  const helm = ownCharacter(seen, helmOf(chase, runner?.id));
  const forecast = useOutlook(
    [chase, seen.characters],
    isGm &&
      !ending &&
      !course.runners.some(({ held }) => held) &&
      (async (rules) => (await import("../../../systems/fifth/table/outlook.ts")).chaseForecast(seen, chase, rules)),
  );
  const obstacleAt = (place: number): ReactNode => {
    const name = course.obstacles.find(({ at }) => at === place)?.complication.name;
    return name && <TriangleAlert size={16} role="img" aria-label={name} />;
  };
  return (
    <>
      <Panel felt>
        <ChaseHead result={chase} round={turns.round} rounds={course.rounds}>
          <Stat label="Interval">{course.feet} ft</Stat>
          <Stat label="To move">DC {course.dc}</Stat>
        </ChaseHead>
        <TrackLanes
          track={course.track}
          runners={course.runners}
          current={runner?.id}
          range={(gap) => `${gap * course.feet} ft`}
          iconOf={({ vehicle }) => (vehicle ? VEHICLES[course.kind] : Footprints)}
          notesOf={(each) => <Notes seen={seen} chase={chase} runner={each} />}
          faceOf={obstacleAt}
        />
        {!ending && <Lineup turns={turns} over={false} placeOf={(id) => ({ name: runnerOf(id)?.name ?? "" })} />}
        {!ending && <Endings forecast={forecast} />}
      </Panel>
      {runner && (
        <TurnPanel name={runner.name} mine={helm !== undefined}>
          {helm ? (
            <Turn key={`${runner.id} ${turns.round}`} seen={seen} chase={chase} runner={runner} helm={helm} />
          ) : (
            <p className="muted">Waiting for {nameOf(seen, helmOf(chase, runner.id))}.</p>
          )}
        </TurnPanel>
      )}
      {!ending && <Crews seen={seen} chase={chase} />}
      {!ending && isGm && (
        <Suspense>
          <Rulings chase={chase} />
        </Suspense>
      )}
    </>
  );
}
