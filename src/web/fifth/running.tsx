import type { ReactNode } from "react";
import type { fifthGame } from "../../systems/fifth/table/game.ts";
import { isOver } from "../../systems/fifth/table/readings.ts";
import { useGame } from "../connection/index.ts";
import { ScenePage } from "../trackers/scene-page.tsx";
import { ChaseScene } from "./chase/scene.tsx";
import { QuickScene } from "./quick/scene.tsx";
import { send } from "./shown.ts";
import { TaskScene } from "./task/scene.tsx";

export default function Running(): ReactNode {
  const seen = useGame<typeof fifthGame>("5e");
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
