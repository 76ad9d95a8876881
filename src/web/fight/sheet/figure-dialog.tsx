import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Button, Dialog, Tabs } from "../../kit/index.ts";
import { Dock } from "../../play/dock.tsx";
import { SomeFigures } from "../dialogs/figure-choice.tsx";
import { Supplies } from "../figures/supplies.tsx";
import { close } from "../focus.ts";
import type { SwadeView } from "../game.ts";
import { figuresIn, groupName, idsOf, isStanding } from "../lineup.ts";
import { ConditionControls } from "./condition-controls.tsx";
import { Placing } from "./placing.tsx";
import RollingSheet from "./rolling-sheet.tsx";

const Editing = lazy(() => import("./editing.tsx"));

/** All about one figure or one group, for the GM. */
export default function FigureDialog({
  view,
  figures,
}: {
  readonly view: SwadeView;
  readonly figures: readonly string[];
}): ReactNode {
  const group = figuresIn(view, figures);
  const [first, ...rest] = group;
  const [tab, setTab] = useState<"sheet" | "table" | "edit">("sheet");
  const [ticked, setTicked] = useState(() => idsOf(group.filter(isStanding).slice(0, 1)));
  useEffect(() => {
    if (!first) close();
  }, [first]);
  if (!first) return null;

  const [lead = first, ...others] = figuresIn(view, ticked);
  const sheet = view.sheets[lead.sheet ?? ""];
  const whole = others.length === rest.length;
  return (
    <Dialog title={groupName([first, ...rest])} wide onClose={close}>
      <Tabs
        label="About this figure"
        options={[
          { value: "sheet", label: "Sheet and state" },
          { value: "table", label: "At the table" },
          { value: "edit", label: "Edit the sheet" },
        ]}
        value={tab}
        onChange={setTab}
      >
        {rest.length > 0 && (
          <div className="row bottom">
            <SomeFigures label="Changes apply to" among={group} value={idsOf([lead, ...others])} onChange={setTicked} />
            <Button size="small" disabled={whole} onClick={() => setTicked(idsOf(group))}>
              All
            </Button>
          </div>
        )}
        {tab === "table" && <Placing view={view} chosen={[lead, ...others]} whole={whole} />}
        {tab === "edit" && sheet && (
          <Suspense>
            <Editing sheet={sheet} figures={idsOf([lead, ...others])} onDone={() => setTab("sheet")} />
          </Suspense>
        )}
        {tab === "sheet" && (
          <>
            <ConditionControls chosen={[lead, ...others]} />
            <div className="row">
              <Supplies figure={lead} />
            </div>
            <RollingSheet view={view} figure={lead} />
          </>
        )}
      </Tabs>
      <Dock results />
    </Dialog>
  );
}
