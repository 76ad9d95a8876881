import "./fight.css";
import { Pause, Swords, UserPlus } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef } from "react";
import { toggled } from "../kit/choices.tsx";
import { Button, Empty, Page, Panel, useShortcut } from "../kit/index.ts";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { Roster } from "./figures/roster.tsx";
import { TileMenu } from "./figures/tile-menu.tsx";
import { close, opened, openSheet, pick, usePicks } from "./focus.ts";
import { type SwadeView, send, useSwade } from "./game.ts";
import { hasActionLeft, idsOf } from "./lineup.ts";
import { Round } from "./round.tsx";
import { Toolbar } from "./toolbar.tsx";
import ActionForm from "./turn/action-form.tsx";
import { Actors } from "./turn/actors.tsx";
import { actorsOf, usePlan } from "./turn/plan.ts";

function Table({ view }: { readonly view: SwadeView }): ReactNode {
  const picks = usePicks(view);
  const plan = usePlan(view, picks, actorsOf(view, picks));
  const [actor, ...others] = plan.actors;
  const aiming = actor !== undefined && plan.move?.action.targets !== "none";

  // The handler keeps its identity, so that a click redraws only the tiles that change.
  const latest = useRef({ plan, picks, aiming });
  latest.current = { plan, picks, aiming };
  const onPick = useCallback((id: string, adding: boolean): void => {
    const now = latest.current;
    if (!now.aiming) openSheet([id]);
    else pick({ targets: adding || now.picks.several ? toggled([...new Set(idsOf(now.plan.targets))], id) : [id] });
  }, []);

  const canHold = actor !== undefined && view.fight !== undefined && hasActionLeft(actor);
  const hold = (): unknown => actor && send("hold", { figure: actor.id });
  useShortcut("H", "Go on Hold", hold, canHold);
  useShortcut("S", "Open the acting figure’s sheet", () => openSheet(idsOf(plan.actors)), actor !== undefined);
  return (
    <Page title="Fight" actions={<Toolbar view={view} targets={plan.targets} />}>
      <Round view={view} />
      {actor && (
        <Panel className="turn">
          <Actors view={view} actors={[actor, ...others]}>
            <Button size="small" icon={Pause} keys="H" disabled={!canHold} onClick={hold}>
              Hold
            </Button>
          </Actors>
          <ActionForm key={actor.group} view={view} plan={plan} picks={picks} />
        </Panel>
      )}
      <Roster view={view} targets={plan.targets} verb={aiming ? "Target" : "Open"} onPick={onPick} Corner={TileMenu} />
    </Page>
  );
}

function NoFigures(): ReactNode {
  const add = (): void => opened.set({ dialog: "add" });
  useShortcut("F", "Add figures", add);
  return (
    <Page title="Fight">
      <Panel felt>
        <Empty
          icon={Swords}
          title="The table is empty"
          actions={
            <Button variant="primary" size="large" icon={UserPlus} keys="F" onClick={add}>
              Add figures
            </Button>
          }
        >
          Paste stat blocks, pick from the library, or add a hero by name alone. Then deal the cards.
        </Empty>
      </Panel>
    </Page>
  );
}

export default function Fight(): ReactNode {
  const view = useSwade();
  useEffect(() => close, []);
  if (!view) return null;
  return (
    <>
      {view.figures.length > 0 || view.fight ? <Table view={view} /> : <NoFigures />}
      <Dialogs view={view} />
    </>
  );
}
