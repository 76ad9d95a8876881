import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { z } from "zod";
import { times } from "../../chance/lists.ts";
import { Button, Chip } from "./button.tsx";
import { type LabelledOption, labelled, MultiChoice, Segmented, Select } from "./choices.tsx";
import { type Controlled, TextField } from "./fields.tsx";
import { choicesOf, fieldsOf, type JsonSchema, type SchemaField } from "./schema-fields.ts";
import { Stepper } from "./stepper.tsx";

export type FormValues = Readonly<Record<string, unknown>>;

type ControlProps = Controlled<unknown> & { readonly field: SchemaField };
type Choice = string | number | undefined;

const MOST_SEGMENTS = 7;
const isFlag = ({ type }: JsonSchema): boolean => type === "boolean";
const isNumeric = (schema?: JsonSchema): boolean => schema?.type === "integer" || schema?.type === "number";

function optionsOf({ labels }: SchemaField, choices: readonly Choice[]): LabelledOption<Choice>[] {
  return choices.map((value) => ({ value, label: labels?.[String(value)] ?? labelled(value).label }));
}

/** A field's choices, which a short run of whole numbers has too. */
function shortList({ choices, type, minimum, maximum }: SchemaField): readonly Choice[] | undefined {
  if (choices || type !== "integer" || minimum === undefined || maximum === undefined) return choices;
  return maximum - minimum < 6 ? times(maximum - minimum + 1, (step) => minimum + step) : undefined;
}

const textOf = (value: unknown): string => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

function readText(field: SchemaField, text: string): unknown {
  const read = (word: string, schema?: JsonSchema): unknown =>
    isNumeric(schema) && !Number.isNaN(Number(word)) ? Number(word) : word;
  if (!text.trim()) return undefined;
  if (field.type !== "array") return read(text, field);
  const words = text.split(isNumeric(field.items) ? /[\s,]+/ : ",").map((word) => word.trim());
  return words.filter(Boolean).map((word) => read(word, field.items));
}

function TypedControl({ field, value, onChange }: ControlProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      label={field.label}
      size={field.type === "array" ? 14 : isNumeric(field) ? 5 : 10}
      placeholder={textOf(field.default)}
      value={typed ?? textOf(value)}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        onChange(readText(field, text));
      }}
    />
  );
}

export function SchemaControl({ field, value: given, onChange }: ControlProps): ReactNode {
  const { label, minimum, maximum } = field;
  const value = given ?? field.default;
  if (isFlag(field))
    return (
      <Chip on={value === true} onChange={onChange}>
        {label}
      </Chip>
    );
  const choices = shortList(field);
  if (choices) {
    const options = optionsOf(field, field.optional ? [undefined, ...choices] : choices);
    const Control = options.length > MOST_SEGMENTS ? Select : Segmented;
    return <Control label={label} options={options} value={value as Choice} onChange={onChange} />;
  }
  const several = choicesOf(field.items);
  if (several)
    return (
      <MultiChoice
        label={label}
        options={optionsOf(field, several)}
        value={(value ?? []) as Choice[]}
        onChange={onChange}
      />
    );
  if (field.type !== "integer" || field.optional)
    return <TypedControl field={field} value={given} onChange={onChange} />;
  return (
    <Stepper
      label={label}
      min={minimum}
      max={maximum}
      value={Number(value ?? Math.max(0, minimum ?? 0))}
      onChange={onChange}
    />
  );
}

interface SchemaFormProps extends Controlled<FormValues> {
  /** An object's schema, in zod or as JSON Schema. */
  readonly schema: z.ZodType | JsonSchema;
  /** Fields that the caller draws, or fills in itself. */
  readonly omit?: readonly string[];
  /** Fields to fold away, besides those marked `meta({ rare: true })`. */
  readonly rare?: readonly string[];
  /** What untouched fields show, where that is not their default. */
  readonly shown?: FormValues;
  /** The caller's own controls: before and after the common fields, and among the folded ones. */
  readonly before?: ReactNode;
  readonly after?: ReactNode;
  readonly folded?: ReactNode;
}

/** The controls for a schema's input. Fields that were never touched stay out of the value. */
export function SchemaForm({
  schema,
  value,
  onChange,
  omit = [],
  rare = [],
  shown,
  ...own
}: SchemaFormProps): ReactNode {
  const [open, setOpen] = useState(false);
  const fields = useMemo(() => fieldsOf(schema), [schema]).filter(({ name }) => !omit.includes(name));
  const folded = fields.filter((field) => field.rare || rare.includes(field.name));
  const inUse = folded.filter(({ name, default: usual }) => value[name] && value[name] !== usual);
  const change = (name: string, next: unknown): void => {
    const { [name]: _, ...others } = value;
    onChange(next === undefined ? others : { ...others, [name]: next });
  };
  const common = fields.filter((field) => !folded.includes(field));
  const control = (field: SchemaField): ReactNode => (
    <div key={field.name} className="field" title={field.description}>
      <SchemaControl
        field={field}
        value={value[field.name] ?? shown?.[field.name]}
        onChange={(next) => change(field.name, next)}
      />
    </div>
  );
  const canFold = folded.length > 0 || Boolean(own.folded);
  return (
    <>
      {(common.length > 0 || own.before || own.after || canFold) && (
        <div className="row bottom">
          {own.before}
          {common.map(control)}
          {own.after}
          {canFold && (
            <Button
              variant="quiet"
              size="small"
              icon={open ? ChevronUp : ChevronDown}
              aria-expanded={open}
              onClick={() => setOpen(!open)}
            >
              <span>
                <span className="more-word">More</span> <span>options</span>
                {inUse.map(({ label }) => ` · ${label}`)}
              </span>
            </Button>
          )}
        </div>
      )}
      {canFold && open && (
        <div className="unfolded">
          <div className="row bottom">
            {folded.filter((field) => !isFlag(field)).map(control)}
            {own.folded}
          </div>
          <div className="row chips">{folded.filter(isFlag).map(control)}</div>
        </div>
      )}
    </>
  );
}
