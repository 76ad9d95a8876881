import type { ReactNode } from "react";
import { plural } from "../../../chance/story.ts";
import { type Armies, forceTokens, muster } from "../../../systems/swade/scenes/battle/army.ts";
import type { Role } from "../../../systems/swade/scenes/table/stage.ts";
import { MultiChoice, Stepper, TextField } from "../../kit/index.ts";
import { bind, type Change, typed, useDraft } from "../../trackers/draft.ts";
import { Setup } from "../../trackers/scene-page.tsx";
import type { Seen } from "../game.ts";
import { madeUp, RoleFields } from "../rolling.tsx";
import { heroesOf, partyOptions, send } from "../shown.ts";
import { BattleOutlook } from "./outlook.tsx";

export interface Footing {
  readonly advantage: number;
  readonly resolve: number;
}

interface Force extends Footing {
  readonly name: string;
  readonly strength: number;
  readonly commander: Role;
}

export function FootingFields({ value, change }: { value: Footing; change: Change<Footing> }): ReactNode {
  return (
    <>
      <Stepper label="Position and plan" signed min={-20} max={20} {...bind(value, change, "advantage")} />
      <Stepper label="Morale" signed min={-20} max={20} {...bind(value, change, "resolve")} />
    </>
  );
}

function ForceFields({
  seen,
  title,
  force,
  tokens,
  change,
}: {
  seen: Seen;
  title: string;
  force: Force;
  tokens: number;
  change: Change<Force>;
}): ReactNode {
  return (
    <fieldset className="tracker-row">
      <legend className="eyebrow">{`${title}: ${plural(tokens, "Force Token")}`}</legend>
      <div className="stack grow">
        <div className="row bottom">
          <TextField label="Name" maxLength={80} {...bind(force, change, "name")} />
          <Stepper label="Troops" min={1} max={999_999} {...bind(force, change, "strength")} />
          <FootingFields value={force} change={change} />
        </div>
        <RoleFields seen={seen} label="Commander" {...bind(force, change, "commander")} />
      </div>
    </fieldset>
  );
}

const newForce = (name: string, leader: string): Force => ({
  name,
  strength: 1000,
  advantage: 0,
  resolve: 0,
  commander: madeUp(leader, true),
});

export function BattleSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [draft, change] = useDraft({ name: "", heroes: heroesOf(seen).map(({ id }) => id) });
  const [ours, changeOurs] = useDraft(newForce("Our army", "Our general"));
  const [theirs, changeTheirs] = useDraft(newForce("The enemy", "The enemy general"));
  const heroes = draft.heroes.filter((id) => id !== ours.commander && id !== theirs.commander);
  const side = ({ strength, ...force }: Force, other: Force) => ({
    ...force,
    tokens: forceTokens(strength, other.strength),
  });
  const [first, second] = [side(ours, theirs), side(theirs, ours)];
  const armies = [first, second].map(({ name, tokens, advantage, resolve }) =>
    muster(name, tokens, advantage, resolve),
  ) as Armies;
  return (
    <Setup
      start="Start the battle"
      onStart={() => send("startBattle", { name: typed(draft.name), forces: [{ ...first, heroes }, second] })}
      outlook={
        <BattleOutlook
          seen={seen}
          armies={armies}
          commanders={[ours.commander, theirs.commander]}
          heroes={heroes.map((who) => ({ who, side: 0, fought: false }))}
        />
      }
    >
      <TextField label="Name" placeholder="Mass Battle" maxLength={80} {...bind(draft, change, "name")} />
      <ForceFields seen={seen} title="The heroes’ side" force={ours} tokens={first.tokens} change={changeOurs} />
      <ForceFields seen={seen} title="The other side" force={theirs} tokens={second.tokens} change={changeTheirs} />
      <p className="muted small">
        Position and plan are each worth up to +4. Morale is +2 each for fearless troops, for walls, and for having no
        way to retreat.
      </p>
      <MultiChoice
        label="Heroes who fight"
        options={partyOptions(seen).filter(({ value }) => value !== ours.commander)}
        {...bind(draft, change, "heroes")}
      />
    </Setup>
  );
}
