import type { ReactNode } from "react";
import { Chip, Select, useShortcut } from "../../kit/index.ts";
import { SomeFigures } from "../dialogs/figure-choice.tsx";
import { type Picks, pick } from "../focus.ts";
import type { SwadeView } from "../game.ts";
import { idsOf, isStanding, namesOf } from "../lineup.ts";
import type { Plan } from "./plan.ts";

const SHARED = "shared";

export function TargetChoice({
  view,
  plan,
  picks,
  most,
}: {
  readonly view: SwadeView;
  readonly plan: Plan;
  readonly picks: Picks;
  readonly most: number;
}): ReactNode {
  const { actors, move } = plan;
  const targets = [...new Set(plan.targets)];
  const likely = view.figures.filter(
    (figure) => isStanding(figure) && (figure.side === actors[0]?.side) === (move?.action.aim === "ally"),
  );
  const among = [...new Set([...likely, ...view.figures.filter(({ benched }) => !benched)])];
  const step = (by: number): void => {
    const next = likely.at((idsOf(likely).indexOf(targets[0]?.id ?? "") + by) % likely.length);
    if (next) pick({ targets: [next.id] });
  };
  useShortcut("T", "Target the next figure", () => step(1));
  useShortcut("Shift+T", "Target the figure before", () => step(-1));

  const canShare = actors.length > 1 || most > 1;
  return (
    <div className="row bottom target-choice">
      {picks.several && canShare ? (
        <SomeFigures label="Targets" among={among} value={idsOf(targets)} onChange={(ids) => pick({ targets: ids })} />
      ) : (
        <Select
          label="Target"
          options={[
            ...(targets.length > 1 ? [{ value: SHARED, label: namesOf(targets) }] : []),
            ...among.map(({ id, name, state }) => ({
              value: id,
              label: state.incapacitated ? `${name} (down)` : name,
            })),
          ]}
          value={targets.length > 1 ? SHARED : targets[0]?.id}
          onChange={(id) => id && id !== SHARED && pick({ targets: [id] })}
        />
      )}
      {canShare && (
        <Chip on={picks.several === true} title="Or Shift-click figures" onChange={(several) => pick({ several })}>
          Several
        </Chip>
      )}
    </div>
  );
}
