import { Hourglass } from "lucide-react";
import { lazy } from "react";
import type { ScenesView } from "../../systems/swade/scenes/table/view.ts";
import type { Screen } from "../shell/screens.ts";

const scenes = lazy(() => import("./scenes.ts"));

export default {
  title: "Scenes",
  icon: Hourglass,
  group: "Play",
  order: 10,
  systems: ["swade"],
  live: (games) => (games.scenes as ScenesView | undefined)?.scene && "going",
  gm: scenes,
  phone: scenes,
  tv: scenes,
} satisfies Screen;
