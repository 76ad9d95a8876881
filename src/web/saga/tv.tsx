import "./saga.css";
import type { ReactNode } from "react";
import { Panel } from "../kit/index.ts";
import { Field, Piles, stageOf } from "./field.tsx";
import { useSaga } from "./game.ts";
import { Waiting } from "./waiting.tsx";

export default function AdventureOnTv(): ReactNode {
  const view = useSaga();
  if (!view?.heroes.length) return null;
  return (
    <Panel felt title={stageOf({ view })} actions={<Piles view={view} />}>
      <Field view={view} />
      <Waiting view={view} />
    </Panel>
  );
}
