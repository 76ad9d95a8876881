import { Castle } from "lucide-react";
import { lazy } from "react";
import type { HordesState } from "../../systems/hordes/table/state.ts";
import type { SwadeView } from "../../systems/swade/table/view.ts";
import type { Screen } from "../shell/screens.ts";

const hordes = lazy(() => import("./hordes.tsx"));

export default {
  title: "Hordes",
  icon: Castle,
  group: "Play",
  order: 30,
  systems: ["swade"],
  occasional: true,
  live(games) {
    const battle = (games.hordes as HordesState | undefined)?.battle;
    const mine = (who: string): boolean =>
      (games.swade as SwadeView).figures.some((each) => each.id === who && each.mine);
    return battle && (battle.heroes.some(({ who, due }) => due.length > 0 && mine(who)) ? "calling" : "going");
  },
  gm: lazy(() => import("./gm.tsx")),
  phone: hordes,
  tv: hordes,
} satisfies Screen;
