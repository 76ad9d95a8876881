import { Bomb, ChevronsUp, Cross, PackagePlus, Pencil, ScrollText, Trash2, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { plural } from "../../chance/story.ts";
import { injuriesOf, sheetLines } from "../../systems/skirmish/listing.ts";
import {
  fatigueOf,
  isWildCard,
  leaderOf,
  serves,
  servingIn,
  statusText,
  titled,
  vacanciesIn,
} from "../../systems/skirmish/muster.ts";
import type { Soldier } from "../../systems/skirmish/state.ts";
import { AMMO_LEVELS, AMMO_NAMES } from "../../systems/skirmish/terms.ts";
import { Badge, Button, Chip, Fold, IconButton, Menu, Panel, Pips } from "../kit/index.ts";
import { LevelUpDialog } from "./dialogs/level-up.tsx";
import { send, TONES, type WithUnit } from "./game.ts";

interface Editing {
  /** Absent on a phone. */
  onEdit?(dialog: "unit" | "soldier" | "sheet", id: string): void;
}

/** What is recorded of a soldier while a game is played. */
function Marks({ force, soldier }: Pick<WithUnit, "force"> & { readonly soldier: Soldier }): ReactNode {
  const { id, status, state } = soldier;
  const name = titled(soldier);
  const { left = [], rolled = [] } = force.battle ?? {};
  const chip = (label: string, on: boolean, key: "down" | "killed" | "left"): ReactNode => (
    <Chip on={on} aria-label={`${name}: ${label}`} onChange={(value) => send("mark", { soldier: id, [key]: value })}>
      {label}
    </Chip>
  );
  const settled = rolled.includes(id) || (status === "killed" && !state);
  return (
    <span className="row chips">
      {state && (
        <Pips
          label={`${name}: Wounds`}
          count={state.wounds + Number(state.felled)}
          of={4}
          onChange={(wounds) => send("mark", { soldier: id, wounds })}
        />
      )}
      {state?.incapacitated && status !== "killed" && <Badge tone="bad">Incapacitated</Badge>}
      {state && chip("Killed", status === "killed", "killed")}
      {status === "down" && (
        <Button
          size="small"
          variant="quiet"
          aria-label={`Check on ${name}`}
          title="Make the casualty roll now"
          onClick={() => send("check", { soldier: id })}
        >
          Check
        </Button>
      )}
      {settled ? (
        <Badge tone={TONES[status]}>{statusText(soldier)}</Badge>
      ) : (
        !state && chip("Down", status === "down", "down")
      )}
      {(!state || state.bleeding) && status !== "killed" && chip("Left", left.includes(id), "left")}
    </span>
  );
}

function SoldierRow({
  force,
  soldier,
  onEdit,
}: Pick<WithUnit, "force"> & Editing & { readonly soldier: Soldier }): ReactNode {
  const marking =
    onEdit && force.step === "battle" && !force.battle?.onTable && force.battle?.sent.includes(soldier.id);
  return (
    <li className="skirmish-soldier">
      {!soldier.state && <span className="grow">{titled(soldier)}</span>}
      {marking ? (
        <Marks force={force} soldier={soldier} />
      ) : (
        <Badge tone={TONES[soldier.status]}>{statusText(soldier)}</Badge>
      )}
      {onEdit && force.step !== "battle" && (
        <IconButton
          icon={Pencil}
          size="small"
          label={`Change ${titled(soldier)}`}
          onClick={() => onEdit("soldier", soldier.id)}
        />
      )}
    </li>
  );
}

/** The orders that spend credits and level-ups, for as long as there is something to spend. */
function Orders({ force, unit }: WithUnit): ReactNode {
  const [levelling, setLevelling] = useState(false);
  const { id, price, soldiers } = unit;
  const supplied = force.credits.ammo > 0 && soldiers.some(serves);
  const hurt = soldiers.some(({ state, status }) => state?.wounds && (status === "fit" || status === "down"));
  if (!unit.mine || force.step === "battle" || force.step === "casualties") return null;
  return (
    <div className="row chips">
      {unit.levelUpsOwed > 0 && (
        <Button size="small" icon={ChevronsUp} onClick={() => setLevelling(true)}>
          Level up
        </Button>
      )}
      {vacanciesIn(unit) > 0 && (
        <Button size="small" icon={UserPlus} onClick={() => send("recruit", { unit: id })}>
          Replacement ({plural(price, "credit")})
        </Button>
      )}
      {supplied && unit.ammo !== "very-high" && (
        <Button size="small" icon={PackagePlus} onClick={() => send("resupply", { unit: id })}>
          Resupply
        </Button>
      )}
      {supplied && (
        <Button size="small" icon={Bomb} onClick={() => send("grenades", { unit: id })}>
          Grenades
        </Button>
      )}
      {hurt && force.canEvacuate && force.step !== "conditions" && (
        <Button size="small" icon={Cross} onClick={() => send("evacuate", { unit: id })}>
          Evacuate
        </Button>
      )}
      {levelling && <LevelUpDialog force={force} unit={unit} onClose={() => setLevelling(false)} />}
    </div>
  );
}

export function UnitCard({ force, unit, onEdit }: WithUnit & Editing): ReactNode {
  const { id, soldiers } = unit;
  const lone = isWildCard(unit) ? soldiers[0] : undefined;
  const leader = leaderOf(force, unit);
  const inGame = new Set(force.step === "battle" ? force.battle?.sent : []);
  const isShown = (soldier: Soldier): boolean => lone !== undefined || serves(soldier) || inGame.has(soldier.id);
  const gone = soldiers.filter((soldier) => !isShown(soldier));
  const rows = (some: readonly Soldier[]): ReactNode => (
    <ul className="plain-list">
      {some.map((soldier) => (
        <SoldierRow key={soldier.id} force={force} soldier={soldier} onEdit={onEdit} />
      ))}
    </ul>
  );
  const facts = [
    lone ? "Wild Card" : `${servingIn(unit)} of ${unit.strength}`,
    leader && `under ${titled(leader.soldier)}`,
    plural(unit.actions, "action"),
    unit.levelUps > 0 && plural(unit.levelUps, "level-up"),
  ];
  const menu = onEdit && (
    <Menu
      label={`More for ${unit.name}`}
      size="small"
      items={[
        { label: "Leader, supplies and experience", icon: Pencil, onSelect: () => onEdit("unit", id) },
        { label: "Edit the sheet", icon: ScrollText, onSelect: () => onEdit("sheet", id) },
        {
          label: "Strike off the roster",
          icon: Trash2,
          danger: true,
          onSelect: () => void send("remove", { units: [id] }),
        },
      ]}
    />
  );
  return (
    <Panel title={lone ? titled(lone) : unit.name} actions={menu} className="skirmish-unit">
      <p className="muted small">
        {facts
          .filter(Boolean)
          .map((fact) => String(fact).replace(/^(\d+) /, "$1\u00a0"))
          .join(" · ")}
      </p>
      <div className="row small">
        <Pips label="Ammunition" count={AMMO_LEVELS.indexOf(unit.ammo)} of={3} tone="info" />
        <span>Ammo {AMMO_NAMES[unit.ammo]}</span>
        {unit.grenades > 0 && <Badge>{plural(unit.grenades, "grenade")}</Badge>}
        {fatigueOf(unit) > 0 && <Badge tone="bad">Fatigue {fatigueOf(unit)}</Badge>}
        {injuriesOf(unit).map((name) => (
          <Badge key={name} tone="bad">
            {name}
          </Badge>
        ))}
      </div>
      <Orders force={force} unit={unit} />
      {rows(soldiers.filter(isShown))}
      {gone.length > 0 && <Fold title={`Killed, captured or lost: ${gone.length}`}>{rows(gone)}</Fold>}
      <Fold title="Sheet">
        <SheetLines unit={unit} />
      </Fold>
    </Panel>
  );
}

export function SheetLines({ unit }: Pick<WithUnit, "unit">): ReactNode {
  return (
    <div className="small">
      {sheetLines(unit.sheet).map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}
