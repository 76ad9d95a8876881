import { Swords } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";
import type { SwadeView } from "./game.ts";
import { currentTurn, figuresIn } from "./lineup.ts";

export default {
  title: "Fight",
  icon: Swords,
  group: "Play",
  order: 0,
  systems: ["swade"],
  live({ swade }) {
    const view = swade as SwadeView | undefined;
    if (!view?.fight) return undefined;
    return figuresIn(view, currentTurn(view)?.figures ?? []).some(({ mine }) => mine) ? "calling" : "going";
  },
  gm: lazy(() => import("./gm.tsx")),
  phone: lazy(() => import("./phone.tsx")),
  tv: lazy(() => import("./tv.tsx")),
} satisfies Screen;
