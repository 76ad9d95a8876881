import { type ReactNode, useState } from "react";
import type { z } from "zod";
import { swadeGame } from "../../../systems/swade/table/game.ts";
import { request } from "../../connection/index.ts";
import {
  Button,
  Dialog,
  type FormValues,
  fieldsOf,
  Notice,
  type SchemaField,
  SchemaForm,
  Tabs,
} from "../../kit/index.ts";
import { close } from "../focus.ts";
import type { SwadeView } from "../game.ts";
import { figuresIn } from "../lineup.ts";
import { asModifiers, ModifierStepper } from "../modifier.tsx";
import ActionForm from "../turn/action-form.tsx";
import { usePlan } from "../turn/plan.ts";
import { OneFigure, SomeFigures } from "./figure-choice.tsx";

/** A command whose input has a title needs no screen of its own: its form comes from its schema. */
const TITLED = Object.entries(swadeGame.commands).flatMap(([value, { input }]) => {
  const label = input.meta()?.title;
  return label ? [{ value, label, hint: input.description, schema: input as z.ZodType }] : [];
});

const HAZARDS = { value: "hazards", label: "Fear, poison and other hazards" };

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
      <SchemaForm
        schema={schema}
        omit={["modifiers", ...pickers.map((each) => each.name)]}
        value={values}
        onChange={setValues}
      />
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="row bottom spread">
        {fields.some((each) => each.name === "modifiers") ? (
          <ModifierStepper value={modifier} onChange={setModifier} />
        ) : (
          <span />
        )}
        <Button type="submit" variant="primary">
          {label}
        </Button>
      </div>
    </form>
  );
}

type Scene = Omit<FormProps, "command">;

/** Fear, poison, a fall: whatever the rules let the GM make happen to figures. */
function Hazards({ view, figures }: Scene): ReactNode {
  const [chosen, setChosen] = useState([...figures]);
  const victims = figuresIn(view, chosen);
  const plan = usePlan(view, {}, victims, true);
  return (
    <>
      <SomeFigures
        label="To whom"
        among={view.figures.filter(({ id, benched }) => !benched || figures.includes(id))}
        value={chosen}
        onChange={setChosen}
      />
      {victims.length > 0 ? (
        <ActionForm view={view} plan={plan} picks={{}} onDone={close} />
      ) : (
        <p className="muted">Choose who suffers it.</p>
      )}
    </>
  );
}

export default function Commands(scene: Scene): ReactNode {
  const [name, setName] = useState("damage");
  const command = TITLED.find(({ value }) => value === name);
  return (
    <Dialog title="Make something happen" wide onClose={close}>
      <Tabs
        label="What happens"
        options={[...TITLED.slice(0, 1), HAZARDS, ...TITLED.slice(1)]}
        value={name}
        onChange={setName}
      >
        {command ? <CommandForm key={name} command={command} {...scene} /> : <Hazards {...scene} />}
      </Tabs>
    </Dialog>
  );
}
