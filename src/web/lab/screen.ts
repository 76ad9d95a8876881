import { FlaskConical } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Lab",
  icon: FlaskConical,
  group: "Lab",
  order: 10,
  gm: lazy(() => import("./lab.tsx")),
} satisfies Screen;
