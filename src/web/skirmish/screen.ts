import { ClipboardList } from "lucide-react";
import { lazy } from "react";
import type { SkirmishView } from "../../systems/skirmish/table/game.ts";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Skirmish",
  icon: ClipboardList,
  group: "Play",
  order: 20,
  systems: ["swade"],
  occasional: true,
  inUse: (games) => Boolean((games.skirmish as SkirmishView | undefined)?.units.length),
  live(games) {
    const { battle } = (games.skirmish as SkirmishView | undefined) ?? {};
    return battle && !battle.onTable ? "going" : undefined;
  },
  gm: lazy(() => import("./gm.tsx")),
  phone: lazy(() => import("./phone.tsx")),
} satisfies Screen;
