import { Scale } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Encounter",
  icon: Scale,
  group: "Prepare",
  order: 5,
  systems: ["swade"],
  gm: lazy(() => import("./encounter.tsx")),
} satisfies Screen;
