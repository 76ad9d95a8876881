import { Plus, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton, Select } from "../kit/index.ts";
import type { Change } from "./draft.ts";

interface RowsProps<Row> {
  /** What one row is, such as "Stage". */
  readonly noun: string;
  readonly value: readonly Row[];
  onChange(rows: Row[]): void;
  readonly least: number;
  readonly most: number;
  another(): Row;
  children(row: Row, change: Change<Row>): ReactNode;
}

/** A list of like things in a form, which can be added to and taken from. */
export function Rows<Row>({ noun, value, onChange, least, most, another, children }: RowsProps<Row>): ReactNode {
  return (
    <div className="stack">
      {value.map((row, place) => (
        <fieldset key={place} className="tracker-row">
          <legend className="eyebrow">{`${noun} ${place + 1}`}</legend>
          <div className="row bottom grow">
            {children(row, (changes) => onChange(value.with(place, { ...row, ...changes })))}
          </div>
          {value.length > least && (
            <IconButton
              icon={Trash2}
              label={`Remove ${noun.toLowerCase()} ${place + 1}`}
              onClick={() => onChange(value.toSpliced(place, 1))}
            />
          )}
        </fieldset>
      ))}
      <div>
        <Button
          size="small"
          icon={Plus}
          disabled={value.length >= most}
          onClick={() => onChange([...value, another()])}
        >
          Add a {noun.toLowerCase()}
        </Button>
      </div>
    </div>
  );
}

interface PicksProps {
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  readonly value: readonly string[];
  onChange(value: string[]): void;
  /** What having none means. */
  readonly none: string;
}

/** A few out of many, in the order that they were picked. */
export function Picks({ label, options, value, onChange, none }: PicksProps): ReactNode {
  const left = options.filter((option) => !value.includes(option.value));
  return (
    <div className="row bottom tracker-picks">
      <Select
        label={label}
        options={[{ value: "", label: value.length > 0 ? "Add another…" : none }, ...left]}
        value=""
        onChange={(picked) => onChange([...value, picked])}
      />
      {value.map((picked) => {
        const name = options.find((option) => option.value === picked)?.label ?? picked;
        const remove = (): void => onChange(value.filter((each) => each !== picked));
        return (
          <Button key={picked} size="small" icon={X} aria-label={`Remove ${name}`} onClick={remove}>
            {name}
          </Button>
        );
      })}
    </div>
  );
}
