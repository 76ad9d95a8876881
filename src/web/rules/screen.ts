import { BookOpen } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

const search = lazy(() => import("./search.tsx"));

export default {
  title: "Rules",
  icon: BookOpen,
  group: "Campaign",
  order: 0,
  gm: search,
  phone: search,
} satisfies Screen;
