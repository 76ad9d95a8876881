import type { ReactNode } from "react";
import { chanceOf } from "../../../chance/distribution.ts";
import { forecast } from "../../../scenes/forecast.ts";
import { type Armies, victorOf } from "../../../systems/swade/scenes/battle/army.ts";
import { runBattle } from "../../../systems/swade/scenes/battle/run.ts";
import { bestSkill } from "../../../systems/swade/scenes/table/outlook.ts";
import type { Role } from "../../../systems/swade/scenes/table/stage.ts";
import type { Battle } from "../../../systems/swade/scenes/table/state.ts";
import { OddsBar } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";
import { useLater } from "../../trackers/use-later.ts";
import { knownFigure, type Seen, standingOf } from "../game.ts";
import { roleFigure } from "../rolling.tsx";

export const WAR_SKILLS = [
  "Fighting",
  "Shooting",
  "Athletics",
  "Spellcasting",
  "Faith",
  "Focus",
  "Psionics",
  "Weird Science",
];

interface OutlookProps extends Pick<Battle, "heroes"> {
  readonly seen: Seen;
  readonly armies: Armies;
  readonly commanders: readonly [Role, Role];
}

/** Each side's chance of holding the field. Only the GM knows enough to be shown it. */
export function BattleOutlook({ seen, armies, commanders, heroes }: OutlookProps): ReactNode {
  const nameless = armies.map((army) => ({ ...army, name: "" }));
  const odds = useLater(
    [
      nameless,
      commanders,
      heroes,
      standingOf(
        seen,
        heroes.map(({ who }) => who),
      ),
    ],
    () => {
      const [ours, theirs] = commanders.map((role) => roleFigure(seen, role));
      const parts = heroes.flatMap(({ who, side, fought }) => {
        const self = knownFigure(seen, who);
        return self && !self.state.incapacitated
          ? { self, side, fought, check: { trait: bestSkill(self, WAR_SKILLS) } }
          : [];
      });
      if (!seen.isGm || !ours || !theirs) return undefined;
      return forecast((use) => {
        const end = runBattle(use, armies, [ours, theirs], parts).armies;
        return victorOf(end) ? Number(end[0].fate !== undefined) : -1;
      });
    },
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
