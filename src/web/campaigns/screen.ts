import { BookMarked } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Campaigns",
  icon: BookMarked,
  group: "Campaign",
  order: 90,
  gm: lazy(() => import("./campaigns.tsx")),
} satisfies Screen;
