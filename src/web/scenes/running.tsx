import type { ReactNode } from "react";
import { ScenePage } from "../trackers/scene-page.tsx";
import { BattleScene } from "./battle/scene.tsx";
import { ChaseScene } from "./chase/scene.tsx";
import { QuickScene } from "./quick.tsx";
import { send, useShown } from "./shown.ts";
import { SocialScene } from "./social.tsx";
import { TaskScene } from "./task/scene.tsx";

export default function Running(): ReactNode {
  const seen = useShown();
  if (!seen?.scene) return null;
  const { scene } = seen;
  return (
    <ScenePage name={scene.name} kind={scene.kind} over={scene.over} onClose={() => send("closeScene", {})}>
      {scene.kind === "task" && <TaskScene seen={seen} task={scene} />}
      {scene.kind === "chase" && <ChaseScene seen={seen} chase={scene} />}
      {scene.kind === "quick" && <QuickScene seen={seen} quick={scene} />}
      {scene.kind === "social" && <SocialScene seen={seen} social={scene} />}
      {scene.kind === "battle" && <BattleScene seen={seen} battle={scene} />}
    </ScenePage>
  );
}
