import type { ReactNode } from "react";
import { type Footing, isStruckAt, type Kind } from "../../systems/hordes/stands/factors.ts";
import type { Side } from "../../systems/hordes/stands/terms.ts";
import { isOne, type Troop } from "../../systems/hordes/stands/troop.ts";
import type { Engaged, Stand } from "../../systems/hordes/table/state.ts";
import { Chip, Segmented, Select, Stepper } from "../kit/index.ts";
import { bind, type Change } from "../trackers/draft.ts";

interface FootingProps {
  readonly kind: Kind;
  readonly side: Side;
  readonly troop: Troop;
  readonly rearRanks: readonly Stand[];
  readonly value: Engaged;
  readonly change: Change<Engaged>;
}

type Flag = { [Key in keyof Footing]: Footing[Key] extends boolean ? Key : never }[keyof Footing];

/** Only what can bear on this stand in this kind of combat. */
export function FootingFields({ kind, side, troop, rearRanks, value, change }: FootingProps): ReactNode {
  const [close, struck] = [kind === "close", isStruckAt(kind, side)];
  const flags: [Flag, string, boolean][] = [
    ["uphill", "Uphill", close],
    ["charged", "Charged", close && (troop.beaten?.some(({ charged }) => charged) ?? false)],
    ["warded", "Across water, or near a cleric", kind === "spell" && struck],
    ["nearStronghold", "Near its stronghold", kind === "spell" && struck],
    ["blocked", "No room to recoil", struck && !isOne(troop, "Stronghold")],
  ];
  return (
    <>
      <div className="row chips">
        {struck && (
          <Segmented
            label="Going"
            hideLabel
            options={[{ value: "good", label: "Good going" }, "bad", "woods"]}
            {...bind(value, change, "going")}
          />
        )}
        {flags.map(
          ([flag, label, applies]) =>
            applies && (
              <Chip key={flag} on={value[flag]} onChange={(on) => change({ [flag]: on })}>
                {label}
              </Chip>
            ),
        )}
      </div>
      <div className="row bottom">
        {close && <Stepper label="Overlaps" min={0} max={4} {...bind(value, change, "overlaps")} />}
        {!close && struck && <Stepper label="Enemies aiding" min={0} max={2} {...bind(value, change, "aided")} />}
        <Stepper label="Other" signed min={-10} max={10} {...bind(value, change, "modifier")} />
        {close && troop.ranks && rearRanks.length > 0 && (
          <Select
            label="Second rank"
            options={[undefined, ...rearRanks.map(({ id, name }) => ({ value: id, label: name }))]}
            {...bind(value, change, "behind")}
          />
        )}
      </div>
    </>
  );
}
