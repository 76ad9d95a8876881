import { UserPen } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Builder",
  icon: UserPen,
  group: "Prepare",
  order: 15,
  systems: ["swade"],
  gm: lazy(() => import("./builder.tsx")),
} satisfies Screen;
