import { TriangleAlert, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at } from "../../../chance/lists.ts";
import { placeNumber, stillIn } from "../../../scenes/chase-track.ts";
import { chaseComplications, SETBACK_WORDS, SETBACKS } from "../../../systems/fifth/chase/complications.ts";
import type { Runner } from "../../../systems/fifth/chase/state.ts";
import type { Chase } from "../../../systems/fifth/table/state.ts";
import { Button, Panel, Select, Stepper, Switch, TextField } from "../../kit/index.ts";
import { ChaseMenus, runnerRulings } from "../../trackers/chase-parts.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { bind, useDraft } from "../../trackers/draft.ts";
import { FormDialog } from "../../trackers/form-dialog.tsx";
import type { Seen } from "../game.ts";
import { useSeen } from "../game.ts";
import { skillOptions } from "../rolling.tsx";
import { send } from "../shown.ts";
import { EntryFields, entrantOf, newEntry } from "./entry.tsx";

interface Asking {
  readonly seen: Seen;
  readonly chase: Chase;
  onClose(): void;
}

function ObstacleDialog({ seen, chase: { course }, onClose }: Asking): ReactNode {
  const table = seen.rules.get(chaseComplications)[course.kind];
  const length = placeNumber(course.track, course.track.last);
  const [place, setPlace] = useState(Math.ceil(length / 2));
  const [complication, change] = useDraft(at(table, 0));
  const where = course.track.first + place - 1;
  return (
    <FormDialog
      title="Place a complication"
      confirm="Place it"
      onClose={onClose}
      onSubmit={() => send("adjustChase", { obstacle: { at: where, complication } })}
    >
      <Select
        label="From the table"
        options={table.map(({ name }) => ({ value: name, label: name }))}
        value={complication.name}
        onChange={(name) => change({ skill: undefined, ...table.find((row) => row.name === name) })}
      />
      <TextField label="What it is" maxLength={80} {...bind(complication, change, "name")} />
      <div className="row bottom">
        <Stepper label="At interval" min={1} max={length} value={place} onChange={setPlace} />
        <Stepper label="DC" min={1} max={100} {...bind(complication, change, "dc")} />
        <Select
          label="Skill"
          options={[{ value: undefined, label: "Manoeuvring" }, ...skillOptions(seen.rules)]}
          {...bind(complication, change, "skill")}
        />
        <Select
          label="Whoever fails"
          options={SETBACKS.map((value) => ({ value, label: SETBACK_WORDS[value] }))}
          {...bind(complication, change, "setback")}
        />
      </div>
    </FormDialog>
  );
}

function JoinDialog({ seen, chase, onClose }: Asking): ReactNode {
  const [entry, change] = useDraft(newEntry("pursuer"));
  return (
    <FormDialog
      title="A group joins the chase"
      confirm="Join"
      onClose={onClose}
      onSubmit={() => send("addRunner", entrantOf(entry))}
    >
      <div className="row bottom">
        <EntryFields seen={seen} kind={chase.course.kind} entry={entry} change={change} />
      </div>
    </FormDialog>
  );
}

function DcDialog({ chase, onClose }: Asking): ReactNode {
  const [dc, setDc] = useState(chase.course.dc);
  return (
    <FormDialog
      title="The going changes"
      confirm="Set the DC"
      onClose={onClose}
      onSubmit={() => send("adjustChase", { dc })}
    >
      <Stepper label="DC to Change Position" min={1} max={100} value={dc} onChange={setDc} />
    </FormDialog>
  );
}

function RunnerDialog({
  runner: { id, name, speed, bonusDash, defenders },
  onClose,
}: {
  runner: Runner;
  onClose(): void;
}): ReactNode {
  const [draft, change] = useDraft({ speed, bonusDash, defenders });
  return (
    <FormDialog
      title={name}
      confirm="Save"
      onClose={onClose}
      onSubmit={() => send("adjustRunner", { runner: id, ...draft })}
    >
      <Stepper label="Speed in feet" min={0} max={2000} step={5} {...bind(draft, change, "speed")} />
      <Switch label="Can Dash as a bonus action" {...bind(draft, change, "bonusDash")} />
      <Switch label="Defenders stand by to repel boarders" {...bind(draft, change, "defenders")} />
    </FormDialog>
  );
}

/** The DM's hand on a running chase. */
function Menus({ seen, chase }: Omit<Asking, "onClose">): ReactNode {
  const [open, setOpen] = useState<"obstacle" | "join" | "dc" | Runner>();
  const asking = { seen, chase, onClose: () => setOpen(undefined) };
  const { runners, obstacles } = chase.course;
  return (
    <Panel title="Rulings">
      <div className="row">
        {stillIn(runners).map((runner) => (
          <Choose
            key={runner.id}
            label={runner.name}
            items={[
              {
                label: "Give a complication",
                onSelect: () => send("adjustRunner", { runner: runner.id, complicate: true }),
              },
              { label: "Speed and defenders…", onSelect: () => setOpen(runner) },
              ...runnerRulings(
                (move) => send("adjustRunner", { runner: runner.id, move }),
                (why) => send("leaveChase", { runner: runner.id, why }),
              ),
            ]}
          />
        ))}
      </div>
      <div className="row">
        <ChaseMenus
          boarded={chase.boarders.length > 0}
          onFinish={(ending) => send("finishChase", { ending })}
          onExtend={(extend) => send("adjustChase", { extend })}
        />
        <Choose
          label="The going"
          icon={TriangleAlert}
          items={[
            { label: "Place a complication…", onSelect: () => setOpen("obstacle") },
            { label: "Change the DC…", onSelect: () => setOpen("dc") },
            ...obstacles.map(({ at, complication }) => ({
              label: `Clear ${placeNumber(chase.course.track, at)}: ${complication.name}`,
              onSelect: () => send("adjustChase", { obstacle: { at } }),
            })),
          ]}
        />
        <Button icon={UserPlus} onClick={() => setOpen("join")}>
          Add a group
        </Button>
      </div>
      {open === "obstacle" && <ObstacleDialog {...asking} />}
      {open === "join" && <JoinDialog {...asking} />}
      {open === "dc" && <DcDialog {...asking} />}
      {typeof open === "object" && <RunnerDialog runner={open} onClose={asking.onClose} />}
    </Panel>
  );
}

export default function Rulings({ chase }: Pick<Asking, "chase">): ReactNode {
  const seen = useSeen();
  return seen && <Menus seen={seen} chase={chase} />;
}
