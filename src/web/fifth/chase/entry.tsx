import type { ReactNode } from "react";
import type { Side } from "../../../scenes/chase-track.ts";
import type { ChaseKind } from "../../../systems/fifth/chase/complications.ts";
import type { Entrant } from "../../../systems/fifth/table/chase-setup.ts";
import { Fold, Select, Stepper, Switch } from "../../kit/index.ts";
import { type Group, GroupFields } from "../../trackers/chase-parts.tsx";
import { bind, type Change, typed } from "../../trackers/draft.ts";
import { Picks } from "../../trackers/rows.tsx";
import type { Seen } from "../game.ts";
import { skillOptions } from "../rolling.tsx";
import { nameOf, optionsOf } from "../shown.ts";

/** A group as its form holds it. */
export interface Entry extends Group {
  readonly bonus: number;
  /** 0 for the usual. */
  readonly speed: number;
  readonly vehicle: boolean | undefined;
  readonly skill: string | undefined;
  readonly defenders: boolean;
}

export function newEntry(side: Side): Entry {
  return {
    name: "",
    side,
    at: 1,
    members: [],
    bonus: 3,
    speed: 0,
    vehicle: undefined,
    skill: undefined,
    defenders: false,
  };
}

export function entrantOf({ name, speed, members, ...entry }: Entry): Entrant {
  return {
    ...entry,
    members: [...members],
    name: typed(name) ?? (members.length > 0 ? undefined : "Strangers"),
    speed: speed || undefined,
  };
}

export function EntryFields({
  seen,
  kind,
  entry,
  change,
}: {
  seen: Seen;
  kind: ChaseKind;
  entry: Entry;
  change: Change<Entry>;
}): ReactNode {
  const [helm] = entry.members;
  const vehicle = entry.vehicle ?? kind !== "foot";
  return (
    <>
      <GroupFields group={entry} change={change} usual={helm ? nameOf(seen, helm) : "Strangers"} />
      <Picks
        label="Who (the first steers)"
        none="Just a bonus"
        options={optionsOf(seen.faces)}
        {...bind(entry, change, "members")}
      />
      {!helm && <Stepper label="Bonus" signed min={-20} max={50} {...bind(entry, change, "bonus")} />}
      <Fold title="Speed and skill">
        <div className="row bottom">
          <Stepper
            label="Speed in feet (0 for the usual)"
            min={0}
            max={2000}
            step={5}
            {...bind(entry, change, "speed")}
          />
          <Select
            label="Manoeuvres with"
            options={[{ value: undefined, label: "The usual" }, ...skillOptions(seen.rules)]}
            {...bind(entry, change, "skill")}
          />
          <Switch label="Rides or sails" value={vehicle} onChange={(vehicle) => change({ vehicle })} />
          {vehicle && <Switch label="Defenders stand by" {...bind(entry, change, "defenders")} />}
        </div>
      </Fold>
    </>
  );
}
