import { Hourglass } from "lucide-react";
import { lazy } from "react";
import type { FifthView } from "../../systems/fifth/table/view.ts";
import type { Screen } from "../shell/screens.ts";

const scenes = lazy(() => import("./scenes.ts"));

export default {
  title: "Scenes",
  icon: Hourglass,
  group: "Play",
  order: 10,
  systems: ["5e"],
  live: (games) => (games["5e"] as FifthView | undefined)?.scene && "going",
  gm: scenes,
  phone: scenes,
  tv: scenes,
} satisfies Screen;
