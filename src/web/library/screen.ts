import { BookUser } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screens.ts";

export default {
  title: "Library",
  icon: BookUser,
  group: "Prepare",
  order: 10,
  systems: ["swade"],
  gm: lazy(() => import("./library.tsx")),
} satisfies Screen;
