import { type ReactNode, useMemo, useState } from "react";
import { chanceOf, type Distribution } from "../../chance/distribution.ts";
import { signed, totalOf } from "../../chance/modifier.ts";
import { type Company, combatOdds } from "../../systems/hordes/outlook.ts";
import { type Pair, whyNot } from "../../systems/hordes/stands/combat.ts";
import {
  both,
  factorsOf,
  footingSchema,
  KINDS,
  type Kind,
  opposite,
  SIDES,
  type Side,
} from "../../systems/hordes/stands/factors.ts";
import { RESULT_WORDS, RESULTS, type Result } from "../../systems/hordes/stands/troop.ts";
import { troopNamed, troopTypes } from "../../systems/hordes/stands/troops.ts";
import {
  asCompanion,
  combatOf,
  factorWith,
  heroesWith,
  rearRanksFor,
  standOf,
} from "../../systems/hordes/table/readings.ts";
import type { Battle, Engaged, Engagement, Hero, Stand } from "../../systems/hordes/table/state.ts";
import { Badge, Button, Die, Notice, OddsBar, Segmented, titleOf } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { Keyed } from "../trackers/scene-page.tsx";
import { FootingFields } from "./footing.tsx";
import { actorsOf, canRoll, footingOf, isOwed, send, type War } from "./game.ts";
import { TroopIcon } from "./troops.tsx";

interface FaceOffProps extends War {
  readonly engagement: NonNullable<Battle["combat"]>;
  /** It has not been joined yet, so every hero is still to roll. */
  readonly planned?: boolean;
  controls?(side: Side): ReactNode;
}

function useCombatOdds(
  { engagement, planned, controls: _, ...war }: FaceOffProps,
  factors: Pair<number>,
): Distribution<Pair<Result>> | undefined {
  const { seen, battle } = war;
  const wanted = useShowOdds() && !engagement.clash;
  const stands = both((side) => standOf(battle, engagement.sides[side].stand));
  const isToRoll = (hero: Hero): boolean => (planned ? canRoll(seen, hero) : hero.due.includes("fight"));
  const heroes = both((side) => heroesWith(battle, stands[side].id).filter(isToRoll));
  const key = wanted && JSON.stringify([engagement, stands, factors, footingOf(war, heroes.flat())]);
  return useMemo(() => {
    const [ours, theirs] = both((side) => actorsOf(war, heroes[side], asCompanion));
    if (!key || !ours || !theirs) return undefined;
    const companies = both((side): Company => ({ factor: factors[side], toRoll: side === 0 ? ours : theirs }));
    return combatOdds(combatOf(battle, engagement, seen.rules), companies, seen.rules, stands[0].miscasts);
  }, [key]);
}

/** Two stands, each with its factors, and then its odds or its result. */
function FaceOff(props: FaceOffProps): ReactNode {
  const { seen, battle, engagement, planned, controls } = props;
  const { sides, clash } = engagement;
  const combat = combatOf(battle, engagement, seen.rules);
  const heroes = clash?.heroes ?? both((side) => (planned ? 0 : factorWith(battle, sides[side].stand)));
  const odds = useCombatOdds(props, heroes);
  const awaited = useShowOdds() && !clash && !odds;
  return (
    <div className="hordes-face-off">
      {SIDES.toSorted(
        (one, other) => standOf(battle, sides[one].stand).side - standOf(battle, sides[other].stand).side,
      ).map((side) => {
        const stand = standOf(battle, sides[side].stand);
        const factors = factorsOf(combat, side, seen.rules, heroes[side]);
        const result = clash?.results[side];
        return (
          <fieldset
            key={side}
            className={`stack hordes-fighter hordes-side-${stand.side}`}
            aria-label={combat.fighters[side].name}
          >
            <div className="row spread">
              <span className="row">
                <TroopIcon troop={stand.troop} size={22} />
                <h3>{stand.name}</h3>
              </span>
              <span className="row">
                {clash && <Die sides={6} faces={[clash.faces[side]]} />}
                <span className="figure-number">{clash ? `= ${clash.totals[side]}` : signed(totalOf(factors))}</span>
              </span>
            </div>
            <p className="muted small">{factors.map(({ label, value }) => `${signed(value)} ${label}`).join(", ")}</p>
            {controls?.(side)}
            {result && (
              <p role="status">
                <Badge tone={result === "holds" ? "good" : "bad"}>
                  {titleOf(RESULT_WORDS[result].replace(/^is /, ""))}
                </Badge>
              </p>
            )}
            {awaited && (
              <p className="muted small">The odds come once the heroes whose dice are unknown have rolled.</p>
            )}
            {odds && (
              <div className="hordes-odds">
                {RESULTS.map((each) => {
                  const chance = chanceOf(odds, (results) => results[side] === each);
                  return (
                    chance > 0 && (
                      <OddsBar
                        key={each}
                        label={titleOf(each)}
                        chance={chance}
                        tone={each === "holds" ? "good" : each === "recoils" ? "info" : "bad"}
                      />
                    )
                  );
                })}
              </div>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}

/** A house rule that made a troop type may have been switched off since. */
function unknownTroop({ seen }: War, stands: readonly Stand[]): ReactNode {
  const lost = stands.find(({ troop }) => !seen.rules.find(troopTypes, troop));
  return (
    lost && (
      <Notice tone="bad">The rules no longer have the troop type “{lost.troop}”. Switch its house rule back on.</Notice>
    )
  );
}

export function CurrentCombat(war: War): ReactNode {
  const { seen, battle } = war;
  const { combat } = battle;
  if (!combat) return null;
  return (
    <>
      {unknownTroop(
        war,
        combat.sides.map(({ stand }) => standOf(battle, stand)),
      ) ?? <FaceOff {...war} engagement={combat} />}
      {seen.isGm && !combat.clash && (
        <div className="row hordes-middle">
          {isOwed(battle) ? (
            <span className="muted">The heroes roll first.</span>
          ) : (
            <Keyed primary keys="F" about="Roll the stands’ dice" onClick={() => send("clash", {})}>
              Roll the stands
            </Keyed>
          )}
          <Button variant="quiet" onClick={() => send("callOff", {})}>
            Call it off
          </Button>
        </div>
      )}
    </>
  );
}

interface Way {
  readonly kind: Kind;
  /** The army whose stand shoots or casts. */
  readonly first: Side;
  readonly label: string;
}

function waysOf({ seen }: War, stands: Pair<Stand>): Way[] {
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

interface PlanProps extends War {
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
      <FaceOff {...war} engagement={engagement} planned controls={controls} />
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
