import { ArrowLeft, Flag, Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { chanceOf } from "../../chance/distribution.ts";
import { Refusal } from "../../chance/refusal.ts";
import { plural } from "../../chance/story.ts";
import type { ChaseEnd } from "../../scenes/chase-run.ts";
import { type ChaseResult, chaseResult } from "../../scenes/chase-table.ts";
import { MOST_LENGTH, MOST_RUNNERS, SIDES, type Side } from "../../scenes/chase-track.ts";
import type { Forecast } from "../../scenes/forecast.ts";
import { type MenuItem, OddsBar, Segmented, Stat, Stepper, Switch, TextField } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { Choose } from "./choose.tsx";
import { bind, type Change } from "./draft.ts";
import { Rows } from "./rows.tsx";
import { Verdict } from "./scene-page.tsx";
import { useLater } from "./use-later.ts";

const ENDS: readonly { label: string; tone: "good" | "bad" | "info" | "plain"; holds(end: ChaseEnd): boolean }[] = [
  { label: "Caught", tone: "good", holds: ({ ending }) => ending === "caught" },
  { label: "Gets away", tone: "bad", holds: ({ ending }) => ending === "escaped" },
  { label: "Quarry finishes", tone: "info", holds: ({ winner }) => winner === "quarry" },
  { label: "Pursuer finishes", tone: "info", holds: ({ winner }) => winner === "pursuer" },
];

/** How a chase is likely to end. */
export function Endings({ forecast }: { readonly forecast: Forecast<ChaseEnd> | undefined }): ReactNode {
  if (!useShowOdds() || !forecast) return null;
  const late = forecast.values.find(({ ending }) => ending === "time");
  return (
    <div className="stack">
      <div className="tracker-endings">
        {ENDS.map(({ label, tone, holds }) => {
          const chance = chanceOf(forecast, holds);
          return chance > 0 && <OddsBar key={label} label={label} tone={tone} chance={chance} />;
        })}
        {late && (
          <OddsBar
            label={`Not over in ${plural(late.rounds, "round")}`}
            tone="plain"
            chance={chanceOf(forecast, ({ ending }) => ending === "time")}
          />
        )}
      </div>
      <p className="muted small">
        If everyone goes flat out. {forecast.trials ? `Estimated from ${forecast.trials} chases.` : ""}
      </p>
    </div>
  );
}

interface ChaseHeadProps {
  readonly result: ChaseResult;
  readonly round: number;
  readonly rounds: number | undefined;
  readonly children: ReactNode;
}

export function ChaseHead({ result, round, rounds, children }: ChaseHeadProps): ReactNode {
  return (
    <>
      {result.ending && <Verdict tone="great">{chaseResult(result)}</Verdict>}
      <div className="row tracker-stats">
        <Stat label="Round">{rounds ? `${round} of ${rounds}` : round}</Stat>
        {children}
      </div>
    </>
  );
}

export interface Layout {
  readonly length: number;
  readonly finish: boolean;
  /** 0 for no limit. */
  readonly rounds: number;
}

export function LayoutFields({ layout, change }: { layout: Layout; change: Change<Layout> }): ReactNode {
  return (
    <div className="row bottom">
      <Stepper label="Track length" min={2} max={MOST_LENGTH} {...bind(layout, change, "length")} />
      <Stepper label="Rounds (0 for no limit)" min={0} max={100} {...bind(layout, change, "rounds")} />
      <Switch label="Its end is a finish line" {...bind(layout, change, "finish")} />
    </div>
  );
}

export interface Group {
  readonly name: string;
  readonly side: Side;
  readonly at: number;
  readonly members: readonly string[];
}

export function GroupFields({
  group,
  change,
  usual,
}: {
  group: Group;
  change: Change<Group>;
  usual: string;
}): ReactNode {
  return (
    <>
      <TextField label="Name" placeholder={usual} maxLength={80} {...bind(group, change, "name")} />
      <Segmented label="Side" options={SIDES} {...bind(group, change, "side")} />
      <Stepper label="Starts at" min={1} max={MOST_LENGTH} {...bind(group, change, "at")} />
    </>
  );
}

interface ChaseEndingProps {
  onFinish(ending: "caught" | "escaped" | "stopped"): void;
  onExtend(by: number): void;
  readonly boarded: boolean;
}

/** The GM's hand on the whole chase. */
export function ChaseMenus({ onFinish, onExtend, boarded }: ChaseEndingProps): ReactNode {
  return (
    <>
      <Choose
        label="End the chase"
        icon={Flag}
        items={[
          { label: boarded ? "It ends in a boarding" : "The quarry is caught", onSelect: () => onFinish("caught") },
          { label: "The quarry gets away", onSelect: () => onFinish("escaped") },
          !boarded && { label: "Everyone stops", onSelect: () => onFinish("stopped") },
        ]}
      />
      <Choose
        label="Extend the track"
        icon={Footprints}
        items={[
          { label: "Three more ahead", onSelect: () => onExtend(3) },
          { label: "Three more behind", onSelect: () => onExtend(-3) },
        ]}
      />
    </>
  );
}

/** What the GM can rule about any runner, in either system. */
export function runnerRulings(
  move: (by: number) => void,
  leave: (why: "stopped" | "disabled" | "lost" | "escaped") => void,
): MenuItem[] {
  return [
    { label: "Move forward one", onSelect: () => move(1) },
    { label: "Move back one", onSelect: () => move(-1) },
    { label: "Stops", onSelect: () => leave("stopped") },
    { label: "Is disabled", onSelect: () => leave("disabled") },
    { label: "Is left behind", onSelect: () => leave("lost") },
    { label: "Slips out of sight", onSelect: () => leave("escaped") },
  ];
}

export const DIRECTIONS = [
  { value: 1, label: "Forward" },
  { value: -1, label: "Back" },
] as const;

/** How a chase that is being set up is likely to end, or what keeps it from starting. */
export function SetupEndings({
  about,
  foresee,
}: {
  about: unknown;
  foresee(): Forecast<ChaseEnd> | undefined;
}): ReactNode {
  const found = useLater(about, () => {
    try {
      return foresee();
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  });
  return typeof found === "string" ? <p>{found}</p> : <Endings forecast={found} />;
}

interface GroupRowsProps<Entry> {
  readonly value: readonly Entry[];
  onChange(entries: Entry[]): void;
  another(side: Side): Entry;
  children(entry: Entry, change: Change<Entry>): ReactNode;
}

export function GroupRows<Entry>({ another, ...rows }: GroupRowsProps<Entry>): ReactNode {
  return <Rows noun="Group" least={2} most={MOST_RUNNERS} another={() => another("pursuer")} {...rows} />;
}

export function DropBack({ unit, onDrop }: { readonly unit: string; onDrop(places: number): void }): ReactNode {
  return (
    <Choose
      label="Drop back"
      icon={ArrowLeft}
      items={[1, 2].map((places) => ({ label: plural(places, unit), onSelect: () => onDrop(places) }))}
    />
  );
}
