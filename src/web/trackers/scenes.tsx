import { type ComponentType, type ReactNode, Suspense } from "react";
import type { SceneRecord } from "../../scenes/records.ts";
import { useTable } from "../connection/index.ts";
import { SceneChoice, useIsGm } from "./scene-page.tsx";

/** A game's Scenes screen. Its two parts are lazy: they bring the rules, which a phone has no need of between scenes. */
export function scenesScreen(game: string, Running: ComponentType, Setups: ComponentType): () => ReactNode {
  return function Scenes(): ReactNode {
    const view = useTable("games")?.[game] as { scene?: unknown; records: SceneRecord[] } | undefined;
    const isGm = useIsGm();
    if (!view) return null;
    if (!view.scene && !isGm) return <SceneChoice kinds={[]} records={view.records} />;
    return <Suspense>{view.scene ? <Running /> : <Setups />}</Suspense>;
  };
}
