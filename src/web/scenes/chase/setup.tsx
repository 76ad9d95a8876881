import type { ReactNode } from "react";
import { layTrack } from "../../../scenes/chase-table.ts";
import { type Side, USUAL_LENGTH } from "../../../scenes/chase-track.ts";
import { openRound } from "../../../scenes/turns.ts";
import {
  chaseTravel,
  TRAVEL_NAMES,
  TRAVELS,
  type Travel,
  UNHARMED,
} from "../../../systems/swade/scenes/chase/state.ts";
import { chaseForecast } from "../../../systems/swade/scenes/table/outlook.ts";
import { NOTHING_USED } from "../../../systems/swade/scenes/table/readings.ts";
import { isVehicle } from "../../../systems/swade/scenes/words.ts";
import { Fold, Select, Stepper, TextField } from "../../kit/index.ts";
import {
  type Group,
  GroupFields,
  GroupRows,
  type Layout,
  LayoutFields,
  SetupEndings,
} from "../../trackers/chase-parts.tsx";
import { bind, type Change, typed, useDraft } from "../../trackers/draft.ts";
import { Picks } from "../../trackers/rows.tsx";
import { Setup } from "../../trackers/scene-page.tsx";
import type { Seen } from "../game.ts";
import { madeUp, roleFigure, type StandIn, StandInFields, skillOptions } from "../rolling.tsx";
import { heroesOf, nameOf, optionsOf, send, standingOf } from "../shown.ts";

interface Entry extends Group {
  /** Who steers, if no figure is in the group. */
  readonly standIn: StandIn;
  readonly travel: Travel | undefined;
  readonly skill: string | undefined;
  /** 0 for the driver's Pace. */
  readonly speed: number;
  readonly handling: number;
  readonly toughness: number;
  readonly ram: string;
}

interface Draft extends Layout {
  readonly name: string;
  readonly travel: Travel;
  readonly range: number;
  /** Absent until the GM changes them, so that they follow the way of travelling. */
  readonly entries: Entry[] | undefined;
}

const TRAVEL_OPTIONS = TRAVELS.map((value) => ({ value, label: TRAVEL_NAMES[value] }));

function newEntry(side: Side, more?: Partial<Entry>): Entry {
  const { toughness, ram } = UNHARMED;
  return {
    name: "",
    side,
    at: 1,
    members: [],
    standIn: madeUp(""),
    travel: undefined,
    skill: undefined,
    speed: 0,
    handling: 0,
    toughness,
    ram,
    ...more,
  };
}

function usualEntries(seen: Seen, travel: Travel): Entry[] {
  const heroes = heroesOf(seen).map(({ id }) => id);
  const groups = isVehicle(travel) ? [{ members: heroes, name: "The party" }] : heroes.map((id) => ({ members: [id] }));
  return [newEntry("quarry", { name: "The quarry", at: 3 }), ...groups.map((group) => newEntry("pursuer", group))];
}

function EntryFields({
  seen,
  travel,
  entry,
  change,
}: {
  seen: Seen;
  travel: Travel;
  entry: Entry;
  change: Change<Entry>;
}): ReactNode {
  const [helm] = entry.members;
  return (
    <>
      <GroupFields group={entry} change={change} usual={helm ? nameOf(seen, helm) : "Strangers"} />
      <Picks
        label="Who (the first steers)"
        none="Just a die"
        options={optionsOf(seen.table.figures)}
        {...bind(entry, change, "members")}
      />
      {!helm && <StandInFields {...bind(entry, change, "standIn")} />}
      <Fold title="Speed, skill and vehicle">
        <div className="row bottom">
          <Select
            label="Travels"
            options={[{ value: undefined, label: "As the rest" }, ...TRAVEL_OPTIONS]}
            {...bind(entry, change, "travel")}
          />
          <Select
            label="Manoeuvres with"
            options={[{ value: undefined, label: "The usual" }, ...skillOptions(seen)]}
            {...bind(entry, change, "skill")}
          />
          <Stepper label="Speed (0 for Pace)" min={0} max={100_000} {...bind(entry, change, "speed")} />
          {isVehicle(entry.travel ?? travel) && (
            <>
              <Stepper label="Handling" signed min={-20} max={20} {...bind(entry, change, "handling")} />
              <Stepper label="Toughness" min={1} max={200} {...bind(entry, change, "toughness")} />
              <TextField label="Ram damage" size={8} {...bind(entry, change, "ram")} />
            </>
          )}
        </div>
      </Fold>
    </>
  );
}

export function ChaseSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const ways = seen.rules.get(chaseTravel);
  const [draft, change] = useDraft<Draft>({
    name: "",
    travel: "foot",
    range: ways.foot.range,
    entries: undefined,
    length: USUAL_LENGTH,
    finish: false,
    rounds: 0,
  });
  const { name, entries = usualEntries(seen, draft.travel), ...terms } = draft;
  const runners = entries.map(({ name, standIn, members, speed, ...entry }) => ({
    ...entry,
    name: typed(name),
    speed: speed || undefined,
    members: members.length > 0 ? [...members] : [{ ...standIn, name: typed(name) ?? "Strangers" }],
  }));
  const input = { ...terms, rounds: terms.rounds || undefined, runners };
  const foresee = (): ReturnType<typeof chaseForecast> => {
    const drivers = runners.map(({ members: [helm = ""] }) => roleFigure(seen, helm));
    const laid = runners.map(({ members: _, travel = draft.travel, skill = ways[travel].skill, ...entrant }, place) => {
      const driver = drivers[place];
      return {
        ...UNHARMED,
        ...entrant,
        id: String(place),
        name: entrant.name ?? driver?.name ?? "",
        travel,
        skill,
        speed: entrant.speed ?? driver?.sheet.pace ?? 0,
      };
    });
    const crews = laid.map(({ id }) => ({ runner: id, members: [id], open: true }));
    const start = {
      turns: openRound(
        1,
        laid.map(({ id }) => id),
      ),
      hand: [],
      used: NOTHING_USED,
      rounds: input.rounds,
    };
    return chaseForecast(
      { ...start, track: layTrack(laid, draft.length, draft.finish), runners: laid, crews },
      (id) => drivers[Number(id)],
    );
  };
  return (
    <Setup
      start="Start the chase"
      onStart={() => send("startChase", { ...input, name: typed(name) })}
      outlook={
        <SetupEndings
          about={[
            input,
            standingOf(
              seen,
              entries.map(({ members }) => members[0]),
            ),
          ]}
          foresee={foresee}
        />
      }
    >
      <div className="row bottom">
        <TextField className="grow" label="Name" placeholder="Chase" maxLength={80} {...bind(draft, change, "name")} />
        <Select
          label="Travelling"
          options={TRAVEL_OPTIONS}
          value={draft.travel}
          onChange={(travel) => change({ travel, range: ways[travel].range })}
        />
        <Stepper label="Range a card" min={1} max={10_000} {...bind(draft, change, "range")} />
      </div>
      <GroupRows value={entries} onChange={(entries) => change({ entries })} another={newEntry}>
        {(entry, set) => <EntryFields seen={seen} travel={draft.travel} entry={entry} change={set} />}
      </GroupRows>
      <Fold title="The track">
        <LayoutFields layout={draft} change={change} />
      </Fold>
    </Setup>
  );
}
