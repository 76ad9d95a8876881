import { Shield, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signed } from "../../../chance/modifier.ts";
import { plural } from "../../../chance/story.ts";
import { findRunner } from "../../../scenes/chase-moves.ts";
import { gapBetween, stillIn } from "../../../scenes/chase-track.ts";
import type { Runner } from "../../../systems/swade/scenes/chase/state.ts";
import { groundAt, mustFace } from "../../../systems/swade/scenes/table/readings.ts";
import type { Chase } from "../../../systems/swade/scenes/table/state.ts";
import { isVehicle } from "../../../systems/swade/scenes/words.ts";
import type { State } from "../../../systems/swade/state.ts";
import { Button, cardName, Notice, Segmented } from "../../kit/index.ts";
import { DIRECTIONS, DropBack } from "../../trackers/chase-parts.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { Chance, Keyed } from "../../trackers/scene-page.tsx";
import { HoldMenu } from "../cards.tsx";
import { useModifier } from "../controls.tsx";
import { send, useAnswer } from "../shown.ts";

interface TurnProps {
  readonly chase: Chase;
  readonly runner: Runner;
  readonly state: State;
}

function Complication({ chase, runner }: Omit<TurnProps, "state">): ReactNode {
  const [modifiers, modifierField] = useModifier();
  const card = groundAt(chase, runner.at);
  const complication = useAnswer("manoeuvres", { runner: runner.id, modifiers })?.complication;
  if (!complication) return null;
  const { modifier, bumped, chance } = complication;
  return (
    <>
      <Notice tone="bad">
        <b>Complication</b>, on the {cardName(card)}. Roll {runner.skill}
        {modifier !== 0 && ` at ${signed(modifier)}`}, or{" "}
        {bumped > 0 ? `be Bumped ${plural(bumped, "card")}` : "suffer a Critical Failure"}.
      </Notice>
      <div className="row bottom">
        {modifierField}
        <Keyed
          primary
          keys="A"
          about="Face the Complication"
          chance={chance}
          onClick={() => send("faceComplication", { runner: runner.id, modifiers })}
        >
          Face it
        </Keyed>
      </div>
    </>
  );
}

const EFFORTS = [
  { value: false, label: "Free" },
  { value: true, label: "Action, +2" },
];

function Manoeuvres({ chase, runner, state }: TurnProps): ReactNode {
  const { used, runners } = chase;
  const [modifiers, modifierField] = useModifier();
  const [wanted, setAction] = useState(true);
  const [direction, setDirection] = useState<1 | -1>(1);
  const hasAction = used.actions < used.declared && !state.shaken;
  const [action, id] = [wanted && hasAction, runner.id];
  const odds = useAnswer("manoeuvres", { runner: id, action, modifiers });
  const rivals = hasAction
    ? stillIn(runners).filter((other) => other !== runner && gapBetween(other, runner) <= 1)
    : [];
  const oppose = (rival: Runner, label: string, how: "force" | "board" | "ram", direction?: 1 | -1) => ({
    label,
    onSelect: () => send("oppose", { runner: id, rival: rival.id, how, direction, modifiers }),
  });
  const stance = (label: string, stance: "evade" | "weave" | "steady") => ({
    label,
    onSelect: () => send("stance", { runner: id, stance }),
  });
  return (
    <>
      <div className="row bottom">
        {!used.moved && hasAction && <Segmented label="Effort" options={EFFORTS} value={action} onChange={setAction} />}
        {!used.moved && <Segmented label="Heading" options={DIRECTIONS} value={direction} onChange={setDirection} />}
        {(hasAction || !used.moved) && modifierField}
        {!used.moved && (
          <Keyed
            primary
            keys="A"
            about="Change Position"
            chance={odds?.position}
            onClick={() => send("changePosition", { runner: id, action, direction, modifiers })}
          >
            Change Position
          </Keyed>
        )}
      </div>
      <div className="row">
        {hasAction && odds?.flee !== undefined && (
          <Button onClick={() => send("flee", { runner: id, modifiers })}>
            Flee
            <Chance of={odds.flee} />
          </Button>
        )}
        <Choose
          label="Force, Board or Ram"
          icon={Swords}
          items={rivals.flatMap((rival) => [
            oppose(rival, `Force ${rival.name} back`, "force", -1),
            oppose(rival, `Force ${rival.name} forward`, "force", 1),
            rival.at === runner.at && oppose(rival, `Board ${rival.name}`, "board"),
            rival.at === runner.at && isVehicle(runner.travel) && oppose(rival, `Ram ${rival.name}`, "ram"),
          ])}
        />
        <Choose
          label="Evade or steady"
          icon={Shield}
          items={[
            stance("Evade, for free (−2)", "evade"),
            hasAction && stance("Evade, as an action (−4)", "weave"),
            stance("Hold Steady", "steady"),
          ]}
        />
        {!used.moved && <DropBack unit="card" onDrop={(cards) => send("dropBack", { runner: id, cards })} />}
        <Choose
          label={used.declared > 1 ? plural(used.declared, "action") : "Multi-Action"}
          items={[1, 2, 3].map(
            (actions) =>
              used.actions === 0 &&
              actions !== used.declared && {
                label: plural(actions, "action"),
                onSelect: () => send("declare", { runner: id, actions }),
              },
          )}
        />
      </div>
    </>
  );
}

export function Turn({
  chase,
  runner,
  state,
}: Omit<TurnProps, "state"> & { readonly state: State | undefined }): ReactNode {
  const { used, runners } = chase;
  const able = state && !state.incapacitated && !state.stunned && !runner.stalled;
  return (
    <>
      {state && mustFace(chase) ? (
        <Complication chase={chase} runner={runner} />
      ) : able ? (
        <Manoeuvres chase={chase} runner={runner} state={state} />
      ) : (
        <Notice tone="bad">{runner.name} cannot manoeuvre this turn.</Notice>
      )}
      <div className="row">
        {!used.moved && !used.faced && used.actions === 0 && (
          <HoldMenu scene={chase} nameOf={(id) => findRunner(runners, id).name} />
        )}
        <Button onClick={() => send("leaveChase", { runner: runner.id })}>Stop</Button>
        <Keyed
          primary={used.moved || !able}
          keys="N"
          about="End the turn"
          onClick={() => send("endTurn", { runner: runner.id })}
        >
          End turn
        </Keyed>
      </div>
    </>
  );
}
