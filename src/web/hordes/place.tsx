import type { ReactNode } from "react";
import { Link } from "wouter";
import { SIDES, type Side } from "../../systems/hordes/stands/terms.ts";
import { commandName, commandsOf, heroesWith } from "../../systems/hordes/table/readings.ts";
import type { Hero, Stand } from "../../systems/hordes/table/state.ts";
import { Dialog, Segmented, Select } from "../kit/index.ts";
import { skillOptions } from "../scenes/rolling.tsx";
import { nameOf, optionsOf, viewOf } from "../scenes/shown.ts";
import { bind, useDraft } from "../trackers/draft.ts";
import { FormDialog } from "../trackers/form-dialog.tsx";
import { type RuledWar, send } from "./game.ts";

interface PlaceProps extends RuledWar {
  /** The one to move, or else the stand to put someone with. */
  readonly hero?: Hero;
  readonly stand?: Stand;
  onClose(): void;
}

type Placing = Pick<Hero, "who" | "side" | "stand" | "leading" | "advises" | "skill">;

export function PlaceDialog({ seen, battle, hero, stand, onClose }: PlaceProps): ReactNode {
  const { figures } = seen.table;
  const isLeaderless = (id: string | undefined): boolean =>
    id !== undefined && !heroesWith(battle, id).some(({ leading }) => leading);
  const sideOf = (who: string): Side => (viewOf(seen, who)?.side === "heroes" ? 0 : 1);
  const placing = (who: string): Placing => {
    const {
      side = sideOf(who),
      stand: own,
      leading = false,
      advises,
      skill,
    } = battle.heroes.find((each) => each.who === who) ?? {};
    if (!stand) return { who, side, stand: own, leading, advises, skill };
    return {
      who,
      side: stand.side,
      stand: stand.id,
      leading: isLeaderless(stand.id),
      advises: side === stand.side ? advises : undefined,
    };
  };
  const unplaced = figures.filter(({ id }) => !battle.heroes.some(({ who }) => who === id));
  const likely =
    unplaced.find(({ id, wildCard }) => wildCard && (!stand || sideOf(id) === stand.side)) ?? unplaced[0] ?? figures[0];
  const [draft, change] = useDraft(() => placing(hero?.who ?? likely?.id ?? ""));
  if (figures.length === 0)
    return (
      <Dialog title="Add a hero" onClose={onClose}>
        <p>
          No one is at the table yet. Add the heroes, and any enemy leaders, on the{" "}
          <Link href="~/fight">Fight screen</Link>.
        </p>
      </Dialog>
    );
  const stands = battle.stands.filter(({ side, status }) => side === draft.side && status === "fighting");
  return (
    <FormDialog
      title={hero ? nameOf(seen, hero.who) : "Add a hero"}
      confirm="Place"
      onClose={onClose}
      onSubmit={() => send("place", draft)}
    >
      {!hero && (
        <Select
          label="Who"
          options={optionsOf(figures)}
          value={draft.who}
          onChange={(who) => change({ skill: undefined, ...placing(who) })}
        />
      )}
      <Segmented
        label="Army"
        options={SIDES.map((side) => ({ value: side, label: battle.armies[side] }))}
        value={draft.side}
        onChange={(side) => change({ side, stand: undefined, advises: undefined })}
      />
      <div className="row bottom">
        <Select
          label="Stand"
          options={[
            undefined,
            ...stands.map(({ id, name, general }) => ({ value: id, label: general ? `${name} (general)` : name })),
          ]}
          value={draft.stand}
          onChange={(id) => change({ stand: id, leading: isLeaderless(id) })}
        />
        {draft.stand && (
          <Segmented
            label="Role"
            options={[
              { value: true, label: "Leads" },
              { value: false, label: "Accompanies" },
            ]}
            {...bind(draft, change, "leading")}
          />
        )}
      </div>
      <p className="muted small">
        Whoever leads a general’s stand is that general, and rolls Battle before the PIP die.
      </p>
      <div className="row bottom">
        <Select
          label="Council of war"
          options={[
            undefined,
            ...commandsOf(battle, draft.side).map((each) => ({ value: each.id, label: commandName(battle, each) })),
          ]}
          {...bind(draft, change, "advises")}
        />
        <Select
          label="Fights with"
          options={[{ value: undefined, label: "What suits the stand" }, ...skillOptions(seen)]}
          {...bind(draft, change, "skill")}
        />
      </div>
    </FormDialog>
  );
}
