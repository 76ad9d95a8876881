import { ScrollText } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "House Rules",
  icon: ScrollText,
  group: "Lab",
  order: 30,
  systems: ["swade", "5e", "saga"],
  gm: lazy(() => import("./house-rules.tsx")),
} satisfies Screen;
