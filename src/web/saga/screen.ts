import { Layers } from "lucide-react";
import { lazy } from "react";
import type { SagaView } from "../../systems/saga/table/view.ts";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Adventure",
  icon: Layers,
  group: "Play",
  order: 0,
  systems: ["saga"],
  live(games) {
    const view = games.saga as SagaView | undefined;
    return view?.called ? "calling" : view?.fight ? "going" : undefined;
  },
  gm: lazy(() => import("./gm.tsx")),
  phone: lazy(() => import("./phone.tsx")),
  tv: lazy(() => import("./tv.tsx")),
} satisfies Screen;
