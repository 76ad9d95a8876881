import { Layers } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Adventure",
  icon: Layers,
  group: "Play",
  order: 0,
  systems: ["saga"],
  gm: lazy(() => import("./gm.tsx")),
  phone: lazy(() => import("./phone.tsx")),
  tv: lazy(() => import("./tv.tsx")),
} satisfies Screen;
