import { BookUser, CircleDot, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../connection/index.ts";
import { Button, Chip, MultiChoice } from "../../kit/index.ts";
import { Counters, Labels, Name } from "../figures/marks.tsx";
import { Supplies } from "../figures/supplies.tsx";
import { actWith, openSheet } from "../focus.ts";
import { type FigureView, type SwadeView, send } from "../game.ts";
import {
  alike,
  currentTurn,
  figuresIn,
  type Group,
  groupName,
  hasActionLeft,
  idsOf,
  isStanding,
  namesOf,
} from "../lineup.ts";

/** The ways out of Shaken, for a figure that is. */
export function Recovery({ figure: { id, due, state } }: { readonly figure: FigureView }): ReactNode {
  const asked = useTable("pending")?.some(({ question }) => question?.who?.id === id);
  return (
    <>
      {due && !asked && <Button onClick={() => send("recover", { figure: id })}>Roll to recover</Button>}
      {state.shaken && !state.incapacitated && (
        <Button icon={CircleDot} onClick={() => send("spend", { figure: id, on: "unshake" })}>
          Spend a Benny to recover
        </Button>
      )}
    </>
  );
}

/** Who of those on one card acts: a leader or their allies, and which of a group. */
export function ActorChoice({
  view,
  actors,
  among,
}: {
  readonly view: SwadeView;
  readonly actors: Group;
  readonly among: readonly FigureView[];
}): ReactNode {
  const groups = alike(among.filter(isStanding));
  const own = view.figures.filter((figure) => figure.group === actors[0].group && isStanding(figure));
  const ready = (group: Group): readonly FigureView[] =>
    group.some(hasActionLeft) ? group.filter(hasActionLeft) : group;
  if (groups.length < 2 && own.length < 2) return null;
  return (
    <div className="row">
      {groups.length > 1 &&
        groups.map((group) => (
          <Chip key={group[0].id} on={group[0].group === actors[0].group} onChange={() => actWith(idsOf(ready(group)))}>
            {groupName(group)}
          </Chip>
        ))}
      {own.length > 1 && (
        <>
          <MultiChoice
            label="Who acts"
            hideLabel
            options={own.map(({ id, name }) => ({ value: id, label: /\d+$/.exec(name)?.[0] ?? name, hint: name }))}
            value={idsOf(actors)}
            onChange={actWith}
          />
          <Button size="small" variant="quiet" onClick={() => actWith(actors.length > 1 ? [actors[0].id] : undefined)}>
            {actors.length > 1 ? "Just one" : "All"}
          </Button>
        </>
      )}
    </div>
  );
}

/** The head of the GM's turn panel. */
export function Actors({
  view,
  actors,
  children,
}: {
  readonly view: SwadeView;
  readonly actors: Group;
  readonly children: ReactNode;
}): ReactNode {
  const [first] = actors;
  const turn = figuresIn(view, currentTurn(view)?.figures ?? []);
  const inTurn = turn.includes(first);
  const reminders = view.reminders[first.sheet ?? ""] ?? [];
  return (
    <div className="row turn-head">
      <h2>
        <Name figure={first} name={namesOf(actors)} />
      </h2>
      <ActorChoice view={view} actors={actors} among={inTurn ? turn : actors} />
      {actors.length === 1 && <Counters figure={first} />}
      {actors.length === 1 && <Labels figure={first} />}
      {actors.length === 1 && <Supplies figure={first} />}
      {reminders.length > 0 ? (
        <button type="button" className="reminders" onClick={() => openSheet(idsOf(actors))}>
          <BookUser size={14} aria-hidden /> Not automated: {reminders.map(({ name }) => name).join(", ")}
        </button>
      ) : (
        <span className="grow" />
      )}
      {actors.length === 1 && <Recovery figure={first} />}
      {inTurn ? (
        children
      ) : (
        <Button size="small" icon={Undo2} onClick={() => actWith(undefined)}>
          {view.fight ? "Back to the turn" : "Done"}
        </Button>
      )}
    </div>
  );
}
