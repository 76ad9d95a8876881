import { Anchor, Clock, MoveHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at } from "../../../chance/lists.ts";
import { signed } from "../../../chance/modifier.ts";
import { stillIn } from "../../../scenes/chase-track.ts";
import type { Exertion } from "../../../systems/fifth/chase/manoeuvres.ts";
import { areJoined } from "../../../systems/fifth/chase/standing.ts";
import type { Runner } from "../../../systems/fifth/chase/state.ts";
import type { Character, Chase } from "../../../systems/fifth/table/state.ts";
import type { FifthView } from "../../../systems/fifth/table/view.ts";
import { Button, Notice, Segmented } from "../../kit/index.ts";
import { OtherRolls } from "../../party/other-rolls.tsx";
import { DIRECTIONS, DropBack } from "../../trackers/chase-parts.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { Chance, Keyed } from "../../trackers/scene-page.tsx";
import { RulingFields, useRulings } from "../controls.tsx";
import { send, useAnswer } from "../shown.ts";

interface TurnProps {
  readonly seen: FifthView;
  readonly chase: Chase;
  readonly runner: Runner;
  readonly helm: Character;
}

export function Turn({ seen, chase, runner, helm }: TurnProps): ReactNode {
  const { course, used, turns } = chase;
  const rulings = useRulings();
  const [wanted, setExertion] = useState<Exertion>(runner.bonusDash ? "both" : "action");
  const [direction, setDirection] = useState<1 | -1>(1);
  const order = { runner: runner.id, ...rulings.ruling };
  const open = useAnswer("manoeuvres", order);
  if (!open) return null;

  const { complication, hasAction, positions, flee } = open;
  if (complication) {
    const { name, dc, skill, setback, chance } = complication;
    return (
      <>
        <Notice tone="bad">
          <b>{name}.</b> {skill}, DC {dc}, or {runner.name} {setback}.
        </Notice>
        <div className="row">
          <Keyed primary keys="A" about="Face the complication" chance={chance} onClick={() => send("face", order)}>
            Face it
          </Keyed>
        </div>
        <RulingFields rulings={rulings} />
      </>
    );
  }

  const labels = { free: "Free", action: runner.vehicle ? "Action" : "Dash", bonus: "Bonus action", both: "Both" };
  const exertions = positions.map(({ exertion: value }) => ({ value, label: labels[value] }));
  const { exertion, bonus, chance } =
    positions.find((each) => each.exertion === wanted) ?? at(positions, positions.length - 1);
  const mayAct = hasAction && !runner.held;
  const rivals = mayAct ? stillIn(course.runners).filter(({ id, at }) => id !== runner.id && at === runner.at) : [];
  const waiting = used.action || used.moved ? [] : course.runners.filter(({ id }) => turns.waiting.indexOf(id) > 0);
  return (
    <>
      {!used.moved && (
        <div className="row bottom">
          <Segmented label="Effort" options={exertions} value={exertion} onChange={setExertion} />
          <Segmented label="Heading" options={DIRECTIONS} value={direction} onChange={setDirection} />
          <Keyed
            primary
            keys="A"
            about="Change Position"
            chance={chance}
            onClick={() => send("changePosition", { ...order, exertion, direction })}
          >
            {runner.held ? "Break free" : "Change Position"} {signed(bonus)}
          </Keyed>
        </div>
      )}
      <div className="row">
        {mayAct && flee && (
          <Button onClick={() => send("flee", order)}>
            Flee, DC {flee.dc}
            <Chance of={flee.chance} />
          </Button>
        )}
        <Choose
          label="Grapple"
          icon={Anchor}
          items={rivals
            .filter((rival) => !areJoined(runner, rival))
            .flatMap(({ id, name }) =>
              [true, false].map((lines) => ({
                label: `${name}, ${lines ? "with" : "without"} lines`,
                onSelect: () => send("grapple", { ...order, rival: id, lines }),
              })),
            )}
        />
        <Choose
          label="Shove"
          icon={MoveHorizontal}
          items={rivals.flatMap(({ id, name }) =>
            DIRECTIONS.toReversed().map(({ value, label }) => ({
              label: `${name}, ${label.toLowerCase()}`,
              onSelect: () => send("shove", { ...order, rival: id, direction: value }),
            })),
          )}
        />
        {!used.moved && !runner.held && (
          <DropBack unit="interval" onDrop={(intervals) => send("dropBack", { runner: runner.id, intervals })} />
        )}
        <Choose
          label="Ready, to follow"
          icon={Clock}
          items={waiting.map(({ id, name }) => ({
            label: name,
            onSelect: () => send("readyRunner", { runner: runner.id, after: id }),
          }))}
        />
        <OtherRolls
          seen={seen}
          character={helm}
          more={[{ label: "Stop, and leave the chase", onSelect: () => send("leaveChase", { runner: runner.id }) }]}
        />
        <Keyed
          primary={used.moved}
          keys="N"
          about="End the turn"
          onClick={() => send("endTurn", { runner: runner.id })}
        >
          End turn
        </Keyed>
      </div>
      <RulingFields rulings={rulings} />
    </>
  );
}
