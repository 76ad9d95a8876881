import { Sparkles } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Paying for magic",
  icon: Sparkles,
  group: "Lab",
  unlisted: true,
  gm: lazy(() => import("./study.tsx")),
} satisfies Screen;
