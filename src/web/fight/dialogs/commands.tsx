import { type ReactNode, useState } from "react";
import type { z } from "zod";
import { swadeGame } from "../../../systems/swade/table/game.ts";
import { request } from "../../connection/index.ts";
import { Button, Dialog, type FormValues, fieldsOf, Notice, type SchemaField, SchemaForm, Segmented } from "../../kit/index.ts";
import { close } from "../focus.ts";
import type { SwadeView } from "../game.ts";
import { asModifiers, ModifierStepper } from "../modifier.tsx";
import { OneFigure, SomeFigures } from "./figure-choice.tsx";

/** A command whose input has a title needs no screen of its own: its form comes from its schema. */
const TITLED = Object.entries(swadeGame.commands).flatMap(([value, { input }]) => {
  const label = input.meta()?.title;
  return label ? [{ value, label, hint: input.description, schema: input as z.ZodType }] : [];
});

const namesFigures = ({ figure, items }: SchemaField): boolean => Boolean(figure ?? items?.figure);

interface FormProps {
  readonly view: SwadeView;
  readonly figures: readonly string[];
  readonly command: (typeof TITLED)[number];
}

function CommandForm({ view, figures, command: { value: name, label, hint, schema } }: FormProps): ReactNode {
  const [fields] = useState(() => fieldsOf(schema));
  const pickers = fields.filter(namesFigures);
  const [values, setValues] = useState<FormValues>(() => {
    const subject = pickers.find(({ type }) => type === "array") ?? pickers[0];
    return subject && figures.length > 0 ? { [subject.name]: subject.type === "array" ? figures : figures[0] } : {};
  });
  const [modifier, setModifier] = useState(0);
  const [error, setError] = useState<string>();
  const among = view.figures.filter(({ id, benched }) => !benched || figures.includes(id));
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        const input = { ...values, ...(modifier !== 0 && { modifiers: asModifiers(modifier) }) };
        const reply = await request({ type: "command", command: `swade/${name}`, input });
        if (reply.ok) close();
        else setError(reply.error);
      }}
    >
      {hint && <p className="muted">{hint}</p>}
      {pickers.map(({ name: key, label: title, type, optional }) => {
        const field = { label: title, among, onChange: (value: unknown) => setValues({ ...values, [key]: value }) };
        return type === "array" ? (
          <SomeFigures key={key} {...field} value={(values[key] ?? []) as string[]} />
        ) : (
          <OneFigure key={key} {...field} optional={optional} value={values[key] as string | undefined} />
        );
      })}
      <SchemaForm schema={schema} omit={["modifiers", ...pickers.map((each) => each.name)]} value={values} onChange={setValues} />
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="row bottom spread">
        {fields.some((each) => each.name === "modifiers") ? <ModifierStepper value={modifier} onChange={setModifier} /> : <span />}
        <Button type="submit" variant="primary">
          {label}
        </Button>
      </div>
    </form>
  );
}

export default function Commands(rest: Omit<FormProps, "command">): ReactNode {
  const [name, setName] = useState(TITLED[0]?.value);
  const command = TITLED.find(({ value }) => value === name);
  return (
    <Dialog title="Damage, healing and hazards" wide onClose={close}>
      <Segmented label="What happens" hideLabel options={TITLED} value={name} onChange={setName} />
      {command && <CommandForm key={name} command={command} {...rest} />}
    </Dialog>
  );
}
