import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "../../kit/index.ts";
import { opened } from "../focus.ts";
import type { SwadeView } from "../game.ts";

const Add = lazy(() => import("./add.tsx"));
const Clock = lazy(() => import("./clock.tsx"));
const Commands = lazy(() => import("./commands.tsx"));
const FigureDialog = lazy(() => import("../sheet/figure-dialog.tsx"));
const Night = lazy(() => import("./night.tsx"));
const RollCall = lazy(() => import("./roll-call.tsx"));

export function Dialogs({ view }: { readonly view: SwadeView }): ReactNode {
  const open = useStore(opened);
  return (
    <Suspense>
      {open?.dialog === "add" && <Add view={view} />}
      {open?.dialog === "clock" && <Clock view={view} />}
      {open?.dialog === "night" && <Night view={view} />}
      {open?.dialog === "sheet" && <FigureDialog view={view} figures={open.figures} />}
      {open?.dialog === "roll" && <RollCall view={view} figures={open.figures} />}
      {open?.dialog === "command" && <Commands view={view} figures={open.figures} />}
    </Suspense>
  );
}
