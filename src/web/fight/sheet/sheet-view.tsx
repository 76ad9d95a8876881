import "./sheet.css";
import type { ReactNode } from "react";
import { plural } from "../../../chance/story.ts";
import type { Reminder } from "../../../systems/swade/features/matching.ts";
import type { Feature, Sheet } from "../../../systems/swade/sheet.ts";
import { Badge, Die, percent, Stat, titleOf } from "../../kit/index.ts";
import { weaponLine } from "./weapon-line.ts";

interface SheetProps {
  readonly sheet: Sheet;
  /** What does not apply itself, which is marked. */
  readonly reminders?: readonly Reminder[];
  /** By Trait, the chance of a success. */
  readonly chances?: Readonly<Record<string, number | undefined>>;
  /** Drawn beside its numbers. */
  readonly aside?: ReactNode;
  /** Makes each Trait a button. */
  onRoll?(trait: string): void;
}

export function Traits({
  dice,
  chances,
  onRoll,
}: Omit<SheetProps, "sheet"> & { readonly dice: readonly (readonly [string, string])[] }): ReactNode {
  return (
    <div className="traits">
      {dice.map(([key, die]) => {
        const name = titleOf(key);
        const [, sides, bonus] = /d\s*(\d+)\s*(.*)/i.exec(die) ?? [];
        const chance = chances?.[name];
        const face = (
          <>
            {sides && <Die sides={Number(sides)} />}
            {bonus && <b>{bonus.replace("-", "−")}</b>}
            <span className="grow">{name}</span>
            {chance !== undefined && <span className="muted small">{percent(chance)}</span>}
          </>
        );
        return onRoll ? (
          <button key={key} type="button" className="trait" title={`Roll ${name}`} onClick={() => onRoll(name)}>
            {face}
          </button>
        ) : (
          <span key={key} className="trait">
            {face}
          </span>
        );
      })}
    </div>
  );
}

function Section({ title, children }: { readonly title: string; readonly children: readonly ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <div className="sheet-section">
      <dt className="eyebrow">{title}</dt>
      {children.map((child, place) => (
        <dd key={place}>{child}</dd>
      ))}
    </div>
  );
}

function entry(name: string, about: string | undefined, mark?: ReactNode): ReactNode {
  return (
    <>
      <b>{name}</b> {mark} <span className="muted">{about}</span>
    </>
  );
}

export function SheetView({ sheet, reminders = [], aside, ...rolling }: SheetProps): ReactNode {
  const feature = ({ name, detail, text }: Feature): ReactNode => {
    const reminder = reminders.find((each) => each.name === name);
    const mark = reminder && <Badge tone="great">{reminder.why === "off" ? "Switched off" : "Not automated"}</Badge>;
    return entry(detail ? `${name} (${detail})` : name, text ?? reminder?.about, mark);
  };
  const { armors, shield } = sheet;
  return (
    <>
      <div className="sheet-numbers">
        <Stat label="Pace">{sheet.pace}</Stat>
        <Stat label="Parry">{sheet.parry}</Stat>
        <Stat label="Toughness">
          {sheet.toughness}
          {sheet.armor > 0 && ` (${sheet.armor})`}
        </Stat>
        {sheet.size !== 0 && <Stat label="Size">{sheet.size}</Stat>}

        {aside}
      </div>
      <Traits dice={Object.entries(sheet.attributes)} {...rolling} />
      <Traits dice={Object.entries(sheet.skills)} {...rolling} />
      <dl className="sheet-sections">
        <Section title="Weapons">
          {sheet.weapons.map((weapon) =>
            entry(weapon.name, [weaponLine(weapon), weapon.notes].filter(Boolean).join(" · ")),
          )}
        </Section>
        <Section title="Armour">
          {[
            ...armors.map(({ name, armor }) => entry(name, `+${armor}`)),
            ...(shield ? [entry(shield.name, `Parry +${shield.parry}`)] : []),
          ]}
        </Section>
        <Section title="Edges">{sheet.edges.map(feature)}</Section>
        <Section title="Hindrances">{sheet.hindrances.map(feature)}</Section>
        <Section title="Special abilities">{sheet.abilities.map(feature)}</Section>
        <Section title="Powers">{sheet.powers.map(feature)}</Section>
        <Section title="Rank">
          {sheet.rank ? [entry(titleOf(sheet.rank), sheet.advances ? plural(sheet.advances, "Advance") : "")] : []}
        </Section>
        <Section title="Gear">{sheet.gear.length > 0 ? [sheet.gear.join(", ")] : []}</Section>
        <Section title="Notes">{sheet.notes}</Section>
      </dl>
    </>
  );
}
