import { Users } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

const party = lazy(() => import("./party.tsx"));

export default {
  title: "Party",
  icon: Users,
  group: "Play",
  order: 20,
  systems: ["5e"],
  gm: party,
  phone: party,
} satisfies Screen;
