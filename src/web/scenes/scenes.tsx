import { lazy, type ReactNode, Suspense } from "react";
import type { scenesGame } from "../../systems/swade/scenes/table/game.ts";
import { useGame } from "../connection/index.ts";
import { SceneChoice, useIsGm } from "../trackers/scene-page.tsx";

// Both bring the rules of Savage Worlds with them, which a phone or a TV has no need of between scenes.
const Setups = lazy(() => import("./setups.tsx"));
const Running = lazy(() => import("./running.tsx"));

export default function Scenes(): ReactNode {
  const [view, isGm] = [useGame<typeof scenesGame>("scenes"), useIsGm()];
  if (!view) return null;
  if (!view.scene && !isGm) return <SceneChoice kinds={[]} records={view.records} />;
  return <Suspense>{view.scene ? <Running /> : <Setups />}</Suspense>;
}
