import { Anchor, Clock, MoveHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gapToFoe, stillIn } from "../../../scenes/chase-track.ts";
import { SETBACK_WORDS } from "../../../systems/fifth/chase/complications.ts";
import {
  areJoined,
  dcToFlee,
  driverOf,
  type Exertion,
  FLEE_GAP,
  positionRoller,
} from "../../../systems/fifth/chase/manoeuvres.ts";
import type { Runner } from "../../../systems/fifth/chase/state.ts";
import { multiAction } from "../../../systems/fifth/settings.ts";
import { rollerOf, ruled } from "../../../systems/fifth/table/characters.ts";
import type { Character, Chase } from "../../../systems/fifth/table/state.ts";
import { Button, Notice, Segmented } from "../../kit/index.ts";
import { OtherRolls } from "../../party/other-rolls.tsx";
import { DIRECTIONS, DropBack } from "../../trackers/chase-parts.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { Chance, Keyed } from "../../trackers/scene-page.tsx";
import { type Seen, send } from "../game.ts";
import { bonusText, chanceAgainst, RulingFields, useRulings } from "../rolling.tsx";

interface TurnProps {
  readonly seen: Seen;
  readonly chase: Chase;
  readonly runner: Runner;
  readonly helm: Character;
}

export function Turn({ seen, chase, runner, helm }: TurnProps): ReactNode {
  const { rules } = seen;
  const { course, used, turns } = chase;
  const rulings = useRulings();
  const [wanted, setExertion] = useState<Exertion>(runner.bonusDash ? "both" : "action");
  const [direction, setDirection] = useState<1 | -1>(1);
  const order = { runner: runner.id, ...rulings.ruling };
  const running = {
    course,
    roller: (_: Runner, skill: string) => ruled(rollerOf(helm, { skill }, rules), rulings.ruling),
  };

  const complication = chase.complications.find((each) => each.runner === runner.id)?.complication;
  if (complication) {
    const { name, dc, skill = runner.skill, setback } = complication;
    return (
      <>
        <Notice tone="bad">
          <b>{name}.</b> {skill}, DC {dc}, or {runner.name} {SETBACK_WORDS[setback]}.
        </Notice>
        <div className="row">
          <Keyed
            primary
            keys="A"
            about="Face the complication"
            chance={chanceAgainst(driverOf(running, runner, skill), { value: dc }, rules)}
            onClick={() => send("face", order)}
          >
            Face it
          </Keyed>
        </div>
        <RulingFields rulings={rulings} />
      </>
    );
  }

  const hasAction = !used.action || rules.get(multiAction);
  const exertions = [
    { value: "free", label: "Free" },
    hasAction && { value: "action", label: runner.vehicle ? "Action" : "Dash" },
    runner.bonusDash && { value: "bonus", label: "Bonus action" },
    runner.bonusDash && hasAction && { value: "both", label: "Both" },
  ].filter(Boolean) as { value: Exertion; label: string }[];
  const exertion = exertions.some(({ value }) => value === wanted) ? wanted : runner.bonusDash ? "bonus" : "free";
  const roller = positionRoller(running, runner, exertion);
  const gap = gapToFoe(course.runners, runner);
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
            chance={chanceAgainst(roller, { value: course.dc }, rules)}
            onClick={() => send("changePosition", { ...order, exertion, direction })}
          >
            {runner.held ? "Break free" : "Change Position"} {bonusText(roller)}
          </Keyed>
        </div>
      )}
      <div className="row">
        {mayAct && gap >= FLEE_GAP && (
          <Button onClick={() => send("flee", order)}>
            Flee, DC {dcToFlee(gap, rules)}
            <Chance of={chanceAgainst(driverOf(running, runner), { value: dcToFlee(gap, rules) }, rules)} />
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
