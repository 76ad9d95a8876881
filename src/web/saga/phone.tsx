import "./saga.css";
import { Layers } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { callOn } from "../../systems/saga/calls.ts";
import { Empty, Page, Panel, Segmented } from "../kit/index.ts";
import { Field, Piles, stageOf } from "./field.tsx";
import { useSaga, type Viewing } from "./game.ts";
import { Turn } from "./hand/turn.tsx";
import { summaryOf } from "./hero/facts.tsx";
import Sheet from "./hero/sheet.tsx";
import { Waiting } from "./waiting.tsx";

const Creation = lazy(() => import("./hero/creation.tsx"));

function Seat({ view }: Viewing): ReactNode {
  const [chosen, choose] = useState<string>();
  const heroes = view.heroes.filter(({ id }) => view.mine.includes(id));
  const called = heroes.find((hero) => callOn(view, hero))?.id;
  useEffect(() => choose((last) => called ?? last), [called]);
  const mine = [...view.drafts, ...heroes];
  const me = mine.find(({ id }) => id === chosen) ?? mine[0];
  const asked = heroes.map((hero) => callOn(view, hero)?.id).join();
  // The hand comes into sight whenever something new is asked
  useEffect(() => void document.querySelector("h1")?.scrollIntoView({ block: "end" }), [asked, heroes.length]);
  if (!me)
    return (
      <Page title="Adventure">
        <Empty icon={Layers} title="You have no hero here">
          Ask the Narrator to deal you one, then claim it under Seat.
        </Empty>
      </Page>
    );
  const hero = "hand" in me ? me : undefined;
  return (
    <Page title={me.name} about={hero && summaryOf({ view, hero })}>
      {mine.length > 1 && (
        <Segmented
          label="Hero"
          hideLabel
          options={mine.map(({ id, name }) => ({ value: id, label: name }))}
          value={me.id}
          onChange={choose}
        />
      )}
      {hero && (
        <>
          <Panel className="saga-focus">
            {view.fight && <h2 className="eyebrow">{stageOf({ view })}</h2>}
            <Turn key={hero.id} view={view} hero={hero} />
          </Panel>
          <Panel felt title={view.fight ? "The field" : "The heroes"}>
            <Field view={view} from={hero} />
            <Waiting view={view} />
            <Piles view={view} />
          </Panel>
        </>
      )}
      <Suspense>
        {"hand" in me ? <Sheet view={view} hero={me} /> : <Creation key={me.id} view={view} draft={me} />}
      </Suspense>
    </Page>
  );
}

export default function AdventureOnPhone(): ReactNode {
  const view = useSaga();
  return view && <Seat view={view} />;
}
