import type { ReactNode } from "react";
import { signed, totalOf } from "../../chance/modifier.ts";
import type { Pair } from "../../systems/hordes/stands/combat.ts";
import { RESULT_WORDS, SIDES, type Side } from "../../systems/hordes/stands/terms.ts";
import type { Prospect } from "../../systems/hordes/table/forecast.ts";
import { fullName, standOf } from "../../systems/hordes/table/readings.ts";
import type { Battle } from "../../systems/hordes/table/state.ts";
import { Badge, Button, Die, OddsBar, titleOf } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { Keyed } from "../trackers/scene-page.tsx";
import { isOwed, send, type War } from "./game.ts";
import { TroopIcon } from "./troops.tsx";

interface FaceOffProps {
  readonly battle: Battle;
  readonly engagement: NonNullable<Battle["combat"]>;
  readonly prospects: Pair<Prospect> | undefined;
  controls?(side: Side): ReactNode;
}

/** Two stands, each with its factors, and then its odds or its result. */
export function FaceOff({ battle, engagement, prospects, controls }: FaceOffProps): ReactNode {
  const { sides, clash } = engagement;
  const showOdds = useShowOdds() && !clash && prospects !== undefined;
  return (
    <div className="hordes-face-off">
      {SIDES.toSorted(
        (one, other) => standOf(battle, sides[one].stand).side - standOf(battle, sides[other].stand).side,
      ).map((side) => {
        const stand = standOf(battle, sides[side].stand);
        const { factors = [], odds } = prospects?.[side] ?? {};
        const result = clash?.results[side];
        return (
          <fieldset
            key={side}
            className={`stack hordes-fighter hordes-side-${stand.side}`}
            aria-label={fullName(battle, stand)}
          >
            <div className="row spread">
              <span className="row">
                <TroopIcon troop={stand.troop} size={22} />
                <h3>{stand.name}</h3>
              </span>
              <span className="row">
                {clash && <Die sides={6} faces={[clash.faces[side]]} />}
                <span className="figure-number">
                  {clash ? `= ${clash.totals[side]}` : prospects && signed(totalOf(factors))}
                </span>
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
            {showOdds && !odds && (
              <p className="muted small">The odds come once the heroes whose dice are unknown have rolled.</p>
            )}
            {showOdds && odds && (
              <div className="hordes-odds">
                {odds.map(([each, chance]) => (
                  <OddsBar
                    key={each}
                    label={titleOf(each)}
                    chance={chance}
                    tone={each === "holds" ? "good" : each === "recoils" ? "info" : "bad"}
                  />
                ))}
              </div>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}

export function CurrentCombat({ seen, battle, forecast }: War): ReactNode {
  const { combat } = battle;
  if (!combat) return null;
  // The forecast may still be that of the combat before.
  const isCurrent = SIDES.every((side) => forecast?.combat?.sides[side].stand === combat.sides[side].stand);
  return (
    <>
      <FaceOff battle={battle} engagement={combat} prospects={isCurrent ? forecast?.combat?.prospects : undefined} />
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
