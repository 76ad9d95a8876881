import { Plus, Sunrise, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { type Encounter, LIGHTS, MOST_LATER, USUAL_DISTANCE } from "../../lab/fight/encounter.ts";
import { emptySide } from "../../lab/fight/from-table.ts";
import { Button, IconButton, Panel, Segmented, Select, Stepper, TextField } from "../kit/index.ts";
import { changed } from "./draft.ts";
import { SidePanel } from "./side-panel.tsx";

type Later = Encounter["later"][number];

interface Edited<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

const USUAL_REST = 60;

function Setting<Fight extends Pick<Encounter, "distance" | "light">>({
  value,
  onChange,
  plain,
}: Edited<Fight> & { readonly plain: boolean }): ReactNode {
  return (
    <>
      {!plain && (
        <Stepper
          label="Inches apart"
          min={0}
          max={1000}
          step={3}
          value={value.distance ?? USUAL_DISTANCE}
          onChange={(distance) => onChange({ ...value, distance })}
        />
      )}
      <Select label="Light" options={LIGHTS} value={value.light} onChange={(light) => onChange({ ...value, light })} />
    </>
  );
}

function Sides({
  value,
  onChange,
  withParty,
}: Edited<Encounter["sides"]> & { readonly withParty: boolean }): ReactNode {
  return value.map((side, place) => (
    <SidePanel
      key={place}
      side={side}
      party={withParty && place === 0}
      removable={place > Number(withParty)}
      onChange={(next) => onChange(changed(value, place, next))}
    />
  ));
}

/** The form for an encounter: its sides, its setting, and the day's later fights. */
export function Plan({ value: encounter, onChange }: Edited<Encounter>): ReactNode {
  const { sides, later, tactics } = encounter;
  const plain = tactics === "plain";
  const changeLater = (place: number, fight: Later | undefined): void =>
    onChange({ ...encounter, later: changed(later, place, fight) });
  return (
    <div className="stack no-print">
      <Sides withParty value={sides} onChange={(next) => onChange({ ...encounter, sides: next })} />
      <Panel title="The fight">
        <div className="stack">
          <TextField
            label="Name"
            maxLength={200}
            value={encounter.name ?? ""}
            onChange={(name) => onChange({ ...encounter, name: name || undefined })}
          />
          <div className="row bottom">
            <Setting plain={plain} value={encounter} onChange={onChange} />
          </div>
          <Segmented
            label="Tactics"
            hint={
              plain
                ? "One melee attack each, and Bennies only to Soak."
                : "They move, shoot, cast and spend Bennies as a sensible player would."
            }
            options={["smart", "plain"] as const}
            value={tactics}
            onChange={(next) => onChange({ ...encounter, tactics: next })}
          />
        </div>
      </Panel>
      {later.map((fight, place) => (
        <Fragment key={place}>
          <Panel
            title={`Fight ${place + 2}`}
            actions={
              <IconButton
                icon={X}
                variant="quiet"
                size="small"
                label={`Remove fight ${place + 2}`}
                onClick={() => changeLater(place, undefined)}
              />
            }
          >
            <div className="row bottom">
              <Stepper
                label="Minutes of rest first"
                min={0}
                max={100_000}
                step={10}
                value={fight.rest}
                onChange={(rest) => changeLater(place, { ...fight, rest })}
              />
              <Setting plain={plain} value={fight} onChange={(next) => changeLater(place, next)} />
            </div>
          </Panel>
          <Sides
            withParty={false}
            value={fight.sides}
            onChange={(next) => changeLater(place, { ...fight, sides: next })}
          />
        </Fragment>
      ))}
      <div className="row">
        <Button
          icon={Sunrise}
          disabled={later.length === MOST_LATER}
          onClick={() =>
            onChange({
              ...encounter,
              later: [...later, { rest: USUAL_REST, light: "normal", sides: [emptySide(`Foes ${later.length + 2}`)] }],
            })
          }
        >
          Another fight that day
        </Button>
        <Button
          icon={Plus}
          onClick={() => onChange({ ...encounter, sides: [...sides, emptySide(`Side ${sides.length + 1}`)] })}
        >
          Another side
        </Button>
      </div>
    </div>
  );
}
