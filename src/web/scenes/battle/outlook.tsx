import type { ReactNode } from "react";
import { chanceOf } from "../../../chance/distribution.ts";
import type { Armies } from "../../../systems/swade/scenes/battle/army.ts";
import type { Role } from "../../../systems/swade/scenes/table/stage.ts";
import type { Battle } from "../../../systems/swade/scenes/table/state.ts";
import { OddsBar } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";
import { useOutlook } from "../../trackers/outlook.tsx";
import type { Shown } from "../shown.ts";
import { standingOf } from "../shown.ts";

interface OutlookProps extends Pick<Battle, "heroes"> {
  readonly seen: Shown;
  readonly armies: Armies;
  readonly commanders: readonly [Role, Role];
}

/** Each side's chance of holding the field. Only the GM knows enough to be shown it. */
export function BattleOutlook({ seen, armies, commanders, heroes }: OutlookProps): ReactNode {
  const nameless = armies.map((army) => ({ ...army, name: "" }));
  const odds = useOutlook(
    [
      nameless,
      commanders,
      heroes,
      standingOf(
        seen,
        heroes.map(({ who }) => who),
      ),
    ],
    seen.isGm &&
      (async (rules) => (await import("../outlooks.ts")).battleOdds({ ...seen, rules }, armies, commanders, heroes)),
  );
  if (!useShowOdds() || !odds) return null;
  return (
    <div className="stack">
      <div className="tracker-endings">
        <OddsBar label={`${armies[0].name} wins`} chance={chanceOf(odds, (side) => side === 0)} />
        <OddsBar label={`${armies[1].name} wins`} tone="bad" chance={chanceOf(odds, (side) => side === 1)} />
        <OddsBar label="Both break" tone="plain" chance={chanceOf(odds, (side) => side < 0)} />
      </div>
      <p className="muted small">With no Bennies. {odds.trials && `Estimated from ${odds.trials} battles.`}</p>
    </div>
  );
}
