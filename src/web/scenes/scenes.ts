import { lazy } from "react";
import { scenesScreen } from "../trackers/scenes.tsx";

export default scenesScreen(
  "scenes",
  lazy(() => import("./running.tsx")),
  lazy(() => import("./setups.tsx")),
);
