import type { ReactNode } from "react";
import { isOver } from "../../systems/fifth/table/scenes.ts";
import { ScenePage } from "../trackers/scene-page.tsx";
import { ChaseScene } from "./chase/scene.tsx";
import { send, useSeen } from "./game.ts";
import { QuickScene } from "./quick/scene.tsx";
import { TaskScene } from "./task/scene.tsx";

export default function Running(): ReactNode {
  const seen = useSeen();
  if (!seen?.scene) return null;
  const { scene } = seen;
  return (
    <ScenePage name={scene.name} kind={scene.kind} over={isOver(scene)} onClose={() => send("closeScene", {})}>
      {scene.kind === "task" && <TaskScene seen={seen} task={scene} />}
      {scene.kind === "chase" && <ChaseScene seen={seen} chase={scene} />}
      {scene.kind === "quick" && <QuickScene seen={seen} quick={scene} />}
    </ScenePage>
  );
}
