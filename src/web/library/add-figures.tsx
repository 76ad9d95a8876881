import "./library.css";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { sum } from "../../chance/lists.ts";
import { withoutBlanks } from "../../import/draft.ts";
import type { Imported } from "../../import/index.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { randomId } from "../connection/credentials.ts";
import { useRules } from "../connection/rules.ts";
import { labelled } from "../kit/choices.tsx";
import { Button, Dialog, FileDrop, Notice, type Option, Switch, TextArea, toast } from "../kit/index.ts";
import { type Arrival, ArrivalRow } from "./arrival.tsx";
import { type Entry, isHero, keep, useLibrary } from "./entries.ts";
import { Paged } from "./paged.tsx";
import { Picker } from "./picker.tsx";
import { readFile, readPasted } from "./reading.ts";

export interface Chosen {
  readonly sheet: Sheet;
  readonly count: number;
  readonly side: string;
}

interface AddFiguresProps {
  /** The heroes' side comes first. With none, characters are only imported into the library. */
  readonly sides?: readonly Option<string>[];
  /** The side that everyone starts on, in place of a guess. */
  readonly side?: string;
  /** The dialog stays open if this gives false. */
  onAdd(chosen: Chosen[], keptIds: readonly string[]): unknown;
  onClose(): void;
  /** Other ways to add someone, shown below the library. */
  readonly children?: ReactNode;
}

const EXAMPLE = `Marsh Raider
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d6
Skills: Fighting d6, Notice d4
Pace: 6; Parry: 5; Toughness: 6 (1)
Gear: Spear (Str+d6, Reach 1)`;

/** Paste, drop or pick characters, check what was read, and say how many join which side. */
export function AddFigures({ sides = [], side, onAdd, onClose, children }: AddFiguresProps): ReactNode {
  const rules = useRules();
  const library = useLibrary() ?? [];
  const [text, setText] = useState("");
  const [others, setOthers] = useState<readonly Arrival[]>([]);
  const [changes, setChanges] = useState<Readonly<Record<string, Partial<Arrival> | null>>>({});
  const [fileFaults, setFileFaults] = useState<readonly string[]>([]);
  const [keeping, setKeeping] = useState(true);
  const [busy, setBusy] = useState(false);
  const settled = useDeferredValue(text);
  const pasted = useMemo(() => readPasted(settled, rules), [settled, rules]);
  const toTable = sides.length > 0;

  const arrive = (read: Imported, from: Arrival["from"], key: string): Arrival => {
    const usual = sides[isHero(read.sheet) ? 0 : 1] ?? sides[0] ?? "";
    return { ...read, key, from, count: 1, side: side ?? labelled(usual).value };
  };
  // A correction stays with a pasted character for as long as it reads the same.
  const keys = useMemo(
    () => pasted.characters.map(({ sheet }, place) => `${place} ${JSON.stringify(sheet)}`),
    [pasted],
  );
  const arrivals = [...pasted.characters.map((read, place) => arrive(read, "paste", keys[place] as string)), ...others]
    .filter(({ key }) => changes[key] !== null)
    .map((arrival) => ({ ...arrival, ...changes[arrival.key] }));
  const change = (key: string, next: Partial<Arrival> | null): void =>
    setChanges({ ...changes, [key]: next && { ...changes[key], ...next } });

  const pick = ({ sheet }: Entry): void => {
    const again = arrivals.find((arrival) => arrival.sheet === sheet);
    if (again) change(again.key, { count: again.count + 1 });
    else setOthers([...others, arrive({ sheet, assumed: [], unread: [] }, "library", randomId())]);
  };
  const drop = async (files: File[]): Promise<void> => {
    const readings = await Promise.all(files.map((file) => readFile(file, rules)));
    setFileFaults(readings.flatMap(({ fault }) => fault ?? []));
    setOthers((before) => [
      ...before,
      ...readings.flatMap(({ characters }) => characters.map((read) => arrive(read, "file", randomId()))),
    ]);
  };

  const fresh = arrivals.filter(({ from }) => from !== "library").map(({ sheet }) => sheet);
  const total = sum(arrivals.map(({ count }) => count));
  const ready = total > 0 && !busy && settled === text;
  const add = async (): Promise<void> => {
    if (!ready) return;
    setBusy(true);
    const kept = keeping ? await keep(fresh, library) : [];
    if (kept?.length === 0 && !toTable) toast("The library already has these.");
    const chosen = arrivals.map((arrival) => ({
      sheet: withoutBlanks(arrival.sheet),
      count: arrival.count,
      side: arrival.side,
    }));
    if (kept && (await onAdd(chosen, kept)) !== false) onClose();
    setBusy(false);
  };

  const noun = toTable ? "figure" : "character";
  const footer = (
    <>
      {toTable && fresh.length > 0 && <Switch label="Keep in the library" value={keeping} onChange={setKeeping} />}
      <Button variant="primary" keys="Ctrl ↵" disabled={!ready} onClick={add}>
        {toTable ? "Add" : "Import"} {total > 0 && total} {total === 1 ? noun : `${noun}s`}
      </Button>
    </>
  );
  return (
    <Dialog wide title={toTable ? "Add figures" : "Import characters"} onClose={onClose} footer={footer}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys do what the footer's button does */}
      <div
        className="stack"
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && add()}
      >
        <div className="sources">
          <div className="stack">
            <TextArea
              label="Paste stat blocks"
              mono
              rows={toTable ? 7 : 9}
              placeholder={EXAMPLE}
              value={text}
              error={pasted.fault}
              onChange={setText}
            />
            <FileDrop label="Or drop files: text, YAML, Foundry, Savaged.us" multiple onFiles={drop} />
          </div>
          {toTable && (
            <div className="stack">
              <span className="field-label">Or pick from the library</span>
              <Picker entries={library} onPick={pick} />
            </div>
          )}
        </div>
        {fileFaults.length > 0 && <Notice tone="bad">{fileFaults.join("\n")}</Notice>}
        {arrivals.length > 0 && (
          <Paged label="Chosen" items={arrivals}>
            {(arrival) => (
              <ArrivalRow
                key={arrival.key}
                arrival={arrival}
                sides={sides}
                startsOpen={arrivals.length === 1 && arrival.from !== "library"}
                onChange={(next) => change(arrival.key, next)}
                onRemove={() => change(arrival.key, null)}
              />
            )}
          </Paged>
        )}
        {children}
      </div>
    </Dialog>
  );
}
