import { Wand } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Tokens } from "../kit/index.ts";
import { send, type WithForce } from "./game.ts";

/** The two pools. */
export function Credits({ force, canSpend }: WithForce & { readonly canSpend?: boolean }): ReactNode {
  const { replacements, ammo } = force.credits;
  if (force.step === "battle") return null;
  const anything = replacements + ammo > 0 || force.units.some(({ levelUpsOwed }) => levelUpsOwed > 0);
  return (
    <div className="row skirmish-figures">
      <span className="row">
        <span className="eyebrow">Replacement credits</span>
        <Tokens label="Replacement credits" count={replacements} colour="green" />
      </span>
      <span className="row">
        <span className="eyebrow">Ammunition credits</span>
        <Tokens label="Ammunition credits" count={ammo} colour="red" />
      </span>
      {canSpend && anything && force.step !== "casualties" && (
        <Button
          size="small"
          icon={Wand}
          title="Take the level-ups, fill the emptiest units and resupply the lowest"
          onClick={() => send("spend", {})}
        >
          Spend for me
        </Button>
      )}
    </div>
  );
}
