import type { ReactNode } from "react";
import { USUAL_LENGTH } from "../../../scenes/chase-track.ts";
import { CHASE_KINDS, type ChaseKind, chaseKinds, KIND_NAMES } from "../../../systems/fifth/chase/complications.ts";
import type { Course } from "../../../systems/fifth/chase/state.ts";
import { positionDc } from "../../../systems/fifth/settings.ts";
import { setupForecast } from "../../../systems/fifth/table/outlook.ts";
import { Fold, Segmented, Select, Stepper, Switch, TextField } from "../../kit/index.ts";
import { GroupRows, type Layout, LayoutFields, SetupEndings } from "../../trackers/chase-parts.tsx";
import { bind, typed, useDraft } from "../../trackers/draft.ts";
import { Setup } from "../../trackers/scene-page.tsx";
import type { Seen } from "../game.ts";
import { type Initiative, InitiativeFields, initiativeInput } from "../initiative.tsx";
import { HAZARDS, skillOptions } from "../rolling.tsx";
import { heroesOf, send } from "../shown.ts";
import { type Entry, EntryFields, entrantOf, newEntry } from "./entry.tsx";

interface Draft extends Layout, Pick<Course, "kind" | "feet" | "dc" | "hazard" | "lagging" | "tiring"> {
  readonly name: string;
  readonly tracking: string | undefined;
  /** Absent until the DM changes them, so that they follow the kind of chase. */
  readonly entries: Entry[] | undefined;
  readonly initiative: Initiative;
}

const LAGGING = [
  { value: "pack", label: "2 behind everyone" },
  { value: "loners", label: "4 behind the quarry" },
  { value: "off", label: "Never" },
] as const;

/** On foot each hero runs alone. Otherwise they start in one vehicle. */
function usualEntries(seen: Seen, kind: ChaseKind): Entry[] {
  const heroes = heroesOf(seen).map(({ id }) => id);
  const groups = kind === "foot" ? heroes.map((id) => ({ members: [id] })) : [{ members: heroes, name: "The party" }];
  return [
    { ...newEntry("quarry"), name: "The quarry", at: 3 },
    ...groups.map((group) => ({ ...newEntry("pursuer"), ...group })),
  ];
}

export function ChaseSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const { rules } = seen;
  const feetFor = (kind: ChaseKind): number => rules.get(chaseKinds)[kind].feet;
  const [draft, change] = useDraft<Draft>({
    name: "",
    kind: "foot",
    entries: undefined,
    length: USUAL_LENGTH,
    finish: false,
    rounds: 0,
    feet: feetFor("foot"),
    dc: rules.get(positionDc),
    hazard: 0,
    lagging: "pack",
    tracking: undefined,
    tiring: false,
    initiative: undefined,
  });
  const { name, entries = usualEntries(seen, draft.kind), initiative, rounds, ...terms } = draft;
  const helms = entries.flatMap(({ members }) => members.slice(0, 1));
  const input = { ...terms, rounds: rounds || undefined, runners: entries.map(entrantOf) };
  return (
    <Setup
      start="Start the chase"
      onStart={() =>
        send("startChase", { ...input, name: typed(name), initiative: initiativeInput(seen, initiative, helms) })
      }
      outlook={<SetupEndings about={[input, seen.characters]} foresee={() => setupForecast(input, seen, rules)} />}
    >
      <TextField label="Name" placeholder="Chase" maxLength={80} {...bind(draft, change, "name")} />
      <div className="row bottom">
        <Segmented
          label="Kind"
          options={CHASE_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))}
          value={draft.kind}
          onChange={(kind) => change({ kind, feet: feetFor(kind) })}
        />
        <Stepper label="DC to Change Position" min={1} max={100} {...bind(draft, change, "dc")} />
        <Segmented label="Complications, on a d20" options={HAZARDS} {...bind(draft, change, "hazard")} />
      </div>
      <GroupRows value={entries} onChange={(entries) => change({ entries })} another={newEntry}>
        {(entry, set) => <EntryFields seen={seen} kind={draft.kind} entry={entry} change={set} />}
      </GroupRows>
      <Fold title="The track, falling behind and tiring">
        <LayoutFields layout={draft} change={change} />
        <div className="row bottom">
          <Stepper label="Feet in an interval" min={1} max={100_000} {...bind(draft, change, "feet")} />
          <Segmented label="Pursuers may lose the trail" options={LAGGING} {...bind(draft, change, "lagging")} />
          <Select
            label="They keep it with"
            options={[{ value: undefined, label: "Their manoeuvring" }, ...skillOptions(rules)]}
            {...bind(draft, change, "tracking")}
          />
        </div>
        <Switch label="Dashing can exhaust" {...bind(draft, change, "tiring")} />
        <InitiativeFields seen={seen} ids={helms} {...bind(draft, change, "initiative")} />
      </Fold>
    </Setup>
  );
}
