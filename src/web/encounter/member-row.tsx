import { SlidersHorizontal, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { habitsSchema, type Member, MOST_FIGURES, MOST_ROUNDS, memberName } from "../../lab/fight/encounter.ts";
import { labelsOf } from "../../systems/swade/glance.ts";
import { Button, Dialog, IconButton, SchemaForm, Stepper } from "../kit/index.ts";

interface MemberProps {
  readonly member: Member;
  onChange(member: Member | undefined): void;
}

const benniesOf = ({ bennies, sheet }: Member): number => bennies ?? sheet.bennies ?? (sheet.wildCard ? 2 : 0);

export function summaryOf(member: Member): string {
  const { sheet, state, arrives = 1 } = member;
  return [
    sheet.wildCard && "Wild Card",
    sheet.paper ? "on paper, so played as average" : `Parry ${sheet.parry} · Toughness ${sheet.toughness}`,
    state && state.wounds > 0 && `Wounds ${state.wounds}`,
    ...(state ? labelsOf(state).map(({ label }) => label) : []),
    arrives > 1 && `from round ${arrives}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function MemberRow({ member, onChange }: MemberProps): ReactNode {
  const [open, setOpen] = useState(false);
  const name = memberName(member);
  const close = (): void => setOpen(false);
  return (
    <li className="encounter-member">
      <span className="grow">
        <b>{name}</b>
        <span className="muted small">{summaryOf(member)}</span>
      </span>
      {(!member.sheet.wildCard || member.count > 1) && (
        <Stepper
          label={`How many ${name}`}
          hideLabel
          min={1}
          max={MOST_FIGURES}
          value={member.count}
          onChange={(count) => onChange({ ...member, count })}
        />
      )}
      <IconButton
        icon={SlidersHorizontal}
        variant="quiet"
        size="small"
        label={`How ${name} fights`}
        onClick={() => setOpen(true)}
      />
      <IconButton icon={X} variant="quiet" size="small" label={`Remove ${name}`} onClick={() => onChange(undefined)} />
      {open && (
        <Dialog
          title={`How ${name} fights`}
          onClose={close}
          footer={
            <Button variant="primary" onClick={close}>
              Done
            </Button>
          }
        >
          <div className="stack">
            <div className="row">
              <Stepper
                label="How many"
                min={1}
                max={MOST_FIGURES}
                value={member.count}
                onChange={(count) => onChange({ ...member, count })}
              />
              <Stepper
                label="Bennies"
                min={0}
                max={100}
                value={benniesOf(member)}
                onChange={(bennies) => onChange({ ...member, bennies })}
              />
              <Stepper
                label="Arrives in round"
                min={1}
                max={MOST_ROUNDS}
                value={member.arrives ?? 1}
                onChange={(arrives) => onChange({ ...member, arrives })}
              />
            </div>
            <SchemaForm
              schema={habitsSchema}
              value={member.habits}
              onChange={(habits) =>
                onChange({ ...member, habits: habitsSchema.safeParse(habits).data ?? member.habits })
              }
            />
          </div>
        </Dialog>
      )}
    </li>
  );
}
