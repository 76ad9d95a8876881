import "./trackers.css";
import { Check, Hourglass, Play, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SCENE_NAMES } from "../../scenes/names.ts";
import type { SceneRecord } from "../../scenes/records.ts";
import { useView } from "../connection/index.ts";
import { Button, Empty, Page, Panel, percent, Stat, Tabs, Tokens, type Tone, useShortcut } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";

export const useIsGm = (): boolean => useView("role") === "gm";

interface ScenePageProps {
  readonly name: string;
  readonly kind: keyof typeof SCENE_NAMES;
  readonly over: boolean;
  onClose(): void;
  readonly children: ReactNode;
}

/** A running scene, on any device. */
export function ScenePage({ name, kind, over, onClose, children }: ScenePageProps): ReactNode {
  const about = SCENE_NAMES[kind];
  const role = useView("role");
  if (role === "tv")
    return (
      <section className="stack">
        <h2>{name}</h2>
        {children}
      </section>
    );
  const close = role === "gm" && (
    <Button variant={over ? "primary" : "quiet"} icon={over ? Check : X} onClick={onClose}>
      {over ? "Close the scene" : "Call it off"}
    </Button>
  );
  return (
    <Page title={name} about={name === about ? undefined : about} actions={close}>
      {children}
    </Page>
  );
}

export function Records({ title, records }: { title: string; records: readonly SceneRecord[] }): ReactNode {
  if (records.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className="plain-list stack">
        {records
          .slice(-30)
          .toReversed()
          .map(({ id, name, result, notes }) => (
            <li key={id}>
              <b>{name}</b>: {result}
              {notes.length > 0 && <p className="muted small">{notes.join(" · ")}</p>}
            </li>
          ))}
      </ul>
    </Panel>
  );
}

interface SceneChoiceProps {
  readonly kinds: readonly { readonly label: string; readonly form: ReactNode }[];
  readonly records: readonly SceneRecord[];
  /** Shown in place of the forms while a scene cannot be started. */
  readonly lacking?: ReactNode;
}

/** What is shown between scenes: to the GM, a form for each kind. */
export function SceneChoice({ kinds, records, lacking }: SceneChoiceProps): ReactNode {
  const role = useView("role");
  const [chosen, choose] = useState(kinds[0]?.label ?? "");
  if (role === "tv") return null;
  return (
    <Page title="Scenes">
      {role !== "gm" ? (
        <Empty icon={Hourglass} title="No scene is running">
          A task, a chase or an encounter appears here when it starts.
        </Empty>
      ) : (
        lacking || (
          <Tabs label="Kind of scene" options={kinds.map(({ label }) => label)} value={chosen} onChange={choose}>
            {kinds.find(({ label }) => label === chosen)?.form}
          </Tabs>
        )
      )}
      <Records title="Earlier scenes" records={records} />
    </Page>
  );
}

interface SetupProps {
  /** The words on the button. */
  readonly start: string;
  onStart(): void;
  /** What the odds say of the scene as it is set up. */
  readonly outlook?: ReactNode;
  readonly children: ReactNode;
}

export function Setup({ start, onStart, outlook, children }: SetupProps): ReactNode {
  return (
    <div className="tracker-setup">
      <Panel>{children}</Panel>
      <Panel felt>
        {outlook}
        <Button variant="primary" size="large" icon={Play} onClick={onStart}>
          {start}
        </Button>
      </Panel>
    </div>
  );
}

interface KeyedProps {
  readonly keys: string;
  readonly about: string;
  readonly primary?: boolean;
  readonly chance?: number | undefined;
  onClick(): void;
  readonly children: ReactNode;
}

/** A button with a key, and with its chance for those who want to see odds. */
export function Keyed({ keys, about, primary, chance, onClick, children }: KeyedProps): ReactNode {
  useShortcut(keys, about, onClick);
  return (
    <Button variant={primary ? "primary" : undefined} keys={keys} onClick={onClick}>
      {children}
      <Chance of={chance} />
    </Button>
  );
}

export function Chance({ of }: { readonly of: number | undefined }): ReactNode {
  return useShowOdds() && of !== undefined && <span className="tracker-chance"> · {percent(of)}</span>;
}

export function Verdict({ tone, children }: { readonly tone: Tone; readonly children: ReactNode }): ReactNode {
  return (
    <p className={`tracker-verdict ${tone}`} role="status">
      {children}
    </p>
  );
}

/** Whose turn it is, and what they can do. On a phone, one's own turn comes before the board. */
export function TurnPanel({ name, mine, children }: { name: string; mine: boolean; children: ReactNode }): ReactNode {
  return (
    <Panel title={`${name}’s turn`} className={mine ? "tracker-mine" : undefined}>
      {children}
    </Panel>
  );
}

/** A Quick Encounter's successes, against the size of the party. */
export function Successes({ count, party }: { readonly count: number; readonly party: number }): ReactNode {
  return (
    <div className="stack">
      <Stat label="Successes">{`${count} for a party of ${party}`}</Stat>
      <Tokens label="Successes" count={count} of={party} size={2.1} />
    </div>
  );
}
