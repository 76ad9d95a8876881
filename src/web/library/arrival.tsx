import { ChevronDown, ChevronRight, Pencil, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Imported } from "../../import/index.ts";
import { Badge, Button, Chip, IconButton, Notice, type Option, Segmented, Select, Stepper } from "../kit/index.ts";
import { gist } from "./entries.ts";
import { Preview } from "./preview.tsx";
import { SheetEditor } from "./sheet-editor.tsx";

/** A character on its way in. */
export interface Arrival extends Imported {
  readonly key: string;
  readonly from: "paste" | "file" | "library";
  readonly count: number;
  readonly side: string;
}

interface RowProps {
  readonly arrival: Arrival;
  /** With none, it is only going to the library, and has no count either. */
  readonly sides: readonly Option<string>[];
  readonly startsOpen: boolean;
  onChange(change: Partial<Arrival>): void;
  onRemove(): void;
}

const MOST_FIGURES = 500;

function Remarks({
  title,
  lines,
  tone,
}: {
  readonly title: string;
  readonly lines: readonly string[];
  readonly tone: "great" | "plain";
}): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Notice tone={tone}>
      <b>{title}</b>
      <span className="small">{lines.map((line) => `\n${line}`)}</span>
    </Notice>
  );
}

export function ArrivalRow({ arrival, sides, startsOpen, onChange, onRemove }: RowProps): ReactNode {
  const { sheet, assumed, unread, count, side } = arrival;
  const [open, setOpen] = useState(startsOpen);
  const [correcting, setCorrecting] = useState(false);
  const Sides = sides.length > 3 ? Select : Segmented;
  return (
    <li className="arrival stack">
      <div className="row">
        <button type="button" className="roster-entry grow" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? <ChevronDown size={17} aria-hidden /> : <ChevronRight size={17} aria-hidden />}
          <span className="grow">
            <b>{sheet.name}</b> {assumed.length > 0 && <Badge tone="great">{assumed.length} assumed</Badge>}
            <small>{gist(sheet)}</small>
          </span>
        </button>
        {sides.length > 0 && (
          <Stepper
            label={`Number of ${sheet.name}`}
            hideLabel
            min={1}
            max={MOST_FIGURES}
            value={count}
            onChange={(next) => onChange({ count: next })}
          />
        )}
        {sides.length > 1 && (
          <Sides
            label={`Side of ${sheet.name}`}
            hideLabel
            options={sides}
            value={side}
            onChange={(next) => onChange({ side: next })}
          />
        )}
        <IconButton icon={X} label={`Leave out ${sheet.name}`} onClick={onRemove} />
      </div>
      {open && (
        <>
          <div className="row">
            <Chip on={sheet.wildCard} onChange={(wildCard) => onChange({ sheet: { ...sheet, wildCard } })}>
              Wild Card
            </Chip>
            <Button size="small" icon={Pencil} onClick={() => setCorrecting(!correcting)}>
              {correcting ? "Show the sheet" : "Correct"}
            </Button>
          </div>
          <Remarks title="Assumed" tone="great" lines={assumed} />
          {correcting ? (
            <SheetEditor sheet={sheet} onChange={(next) => onChange({ sheet: next })} />
          ) : (
            <Preview sheet={unread.length > 0 ? { ...sheet, notes: [] } : sheet} />
          )}
          {!correcting && unread.length > 0 && <Remarks title="Left as notes" tone="plain" lines={sheet.notes} />}
        </>
      )}
    </li>
  );
}
