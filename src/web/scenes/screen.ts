import { Hourglass } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

const scenes = lazy(() => import("./scenes.tsx"));

export default {
  title: "Scenes",
  icon: Hourglass,
  group: "Play",
  order: 10,
  systems: ["swade"],
  gm: scenes,
  phone: scenes,
  tv: scenes,
} satisfies Screen;
