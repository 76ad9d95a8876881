import { type ReactNode, useState } from "react";
import { type Pair, whyNot } from "../../systems/hordes/stands/combat.ts";
import { footingSchema, KINDS, type Kind } from "../../systems/hordes/stands/factors.ts";
import { both, opposite, SIDES, type Side } from "../../systems/hordes/stands/terms.ts";
import { troopNamed, troopTypes } from "../../systems/hordes/stands/troops.ts";
import { prospectsOf } from "../../systems/hordes/table/forecast.ts";
import { rearRanksFor } from "../../systems/hordes/table/readings.ts";
import type { Engaged, Engagement, Stand } from "../../systems/hordes/table/state.ts";
import { Button, Notice, Segmented } from "../kit/index.ts";
import { Keyed } from "../trackers/scene-page.tsx";
import { FaceOff } from "./combat.tsx";
import { FootingFields } from "./footing.tsx";
import { type RuledWar, send } from "./game.ts";

/** A house rule that made a troop type may have been switched off since. */
function unknownTroop({ seen }: RuledWar, stands: readonly Stand[]): ReactNode {
  const lost = stands.find(({ troop }) => !seen.rules.find(troopTypes, troop));
  return (
    lost && (
      <Notice tone="bad">The rules no longer have the troop type “{lost.troop}”. Switch its house rule back on.</Notice>
    )
  );
}

interface Way {
  readonly kind: Kind;
  /** The army whose stand shoots or casts. */
  readonly first: Side;
  readonly label: string;
}

function waysOf({ seen }: RuledWar, stands: Pair<Stand>): Way[] {
  return KINDS.flatMap((kind) =>
    SIDES.flatMap((first) => {
      const troops = both((side) => troopNamed(seen.rules, stands[side === 0 ? first : opposite(first)].troop));
      const mutual = kind === "close" || kind === "exchange";
      const { name } = stands[first];
      const label = { close: "Close combat", shot: `${name} shoots`, exchange: "Both shoot", spell: `${name} casts` }[
        kind
      ];
      return whyNot(kind, troops) || (mutual && first === 1) ? [] : { kind, first, label };
    }),
  );
}

interface PlanProps extends RuledWar {
  /** One from each army, in the armies' order. */
  readonly stands: Pair<Stand>;
  onDone(): void;
}

function Plan({ stands, onDone, ...war }: PlanProps): ReactNode {
  const { seen, battle } = war;
  const fresh = (): Pair<Engaged> => both((side) => ({ ...footingSchema.parse({}), stand: stands[side].id }));
  const [[chosen, footings], setPlan] = useState<[number, Pair<Engaged>]>(() => [0, fresh()]);
  const ways = waysOf(war, stands);
  const { kind, first } = ways[chosen] ?? { kind: "close", first: 0 };
  const armyOf = (side: Side): Side => (side === 0 ? first : opposite(first));
  const engagement: Engagement = { kind, sides: both((side) => footings[armyOf(side)]) };
  const controls = (side: Side): ReactNode => {
    const army = armyOf(side);
    return (
      <FootingFields
        kind={kind}
        side={side}
        troop={troopNamed(seen.rules, stands[army].troop)}
        rearRanks={rearRanksFor(battle, stands[army])}
        value={footings[army]}
        change={(changes) =>
          setPlan([chosen, both((each) => (each === army ? { ...footings[each], ...changes } : footings[each]))])
        }
      />
    );
  };
  return (
    <>
      <FaceOff
        battle={battle}
        engagement={engagement}
        prospects={prospectsOf({ battle, table: seen.table, rules: seen.rules }, engagement, true)}
        controls={controls}
      />
      <div className="row hordes-middle">
        {ways.length > 1 && (
          <Segmented
            label="Kind of combat"
            hideLabel
            options={ways.map(({ label }, value) => ({ value, label }))}
            value={chosen}
            onChange={(way) => setPlan([way, fresh()])}
          />
        )}
        {battle.bound > 0 && (
          <Keyed
            primary
            keys="F"
            about="Fight the combat"
            onClick={() => void send("engage", engagement).then(({ ok }) => ok && onDone())}
          >
            Fight
          </Keyed>
        )}
        <Button variant="quiet" onClick={onDone}>
          Cancel
        </Button>
      </div>
    </>
  );
}

export const PlannedCombat = (props: PlanProps): ReactNode =>
  unknownTroop(props, props.stands) ?? <Plan key={props.stands.map(({ id }) => id).join()} {...props} />;
