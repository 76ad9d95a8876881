import { Scale } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "SAGA odds",
  icon: Scale,
  group: "Lab",
  order: 5,
  systems: ["saga"],
  gm: lazy(() => import("./saga-lab.tsx")),
} satisfies Screen;
