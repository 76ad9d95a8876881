import { lazy, type ReactNode, Suspense } from "react";
import { isOver } from "../../systems/fifth/table/scenes.ts";
import { SceneChoice, ScenePage, useIsGm } from "../trackers/scene-page.tsx";
import { ChaseScene } from "./chase/scene.tsx";
import { send, useSeen } from "./game.ts";
import { QuickScene } from "./quick/scene.tsx";
import { TaskScene } from "./task/scene.tsx";

const Setups = lazy(() => import("./setups.tsx"));

export default function Scenes(): ReactNode {
  const [seen, isGm] = [useSeen(), useIsGm()];
  if (!seen) return null;
  const { scene } = seen;
  if (!scene && !isGm) return <SceneChoice kinds={[]} records={seen.records} />;
  if (!scene)
    return (
      <Suspense>
        <Setups seen={seen} />
      </Suspense>
    );
  return (
    <ScenePage name={scene.name} kind={scene.kind} over={isOver(scene)} onClose={() => send("closeScene", {})}>
      {scene.kind === "task" && <TaskScene seen={seen} task={scene} />}
      {scene.kind === "chase" && <ChaseScene seen={seen} chase={scene} />}
      {scene.kind === "quick" && <QuickScene seen={seen} quick={scene} />}
    </ScenePage>
  );
}
