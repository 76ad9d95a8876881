import { lazy } from "react";
import { scenesScreen } from "../trackers/scenes.tsx";

export default scenesScreen(
  "5e",
  lazy(() => import("./running.tsx")),
  lazy(() => import("./setups.tsx")),
);
