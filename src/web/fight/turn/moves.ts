import type { Sheet, Weapon } from "../../../systems/swade/sheet.ts";
import type { FormValues } from "../../kit/index.ts";
import type { ActionView } from "../game.ts";

/** One button: an action, or an attack with one weapon. */
export interface Move {
  readonly key: string;
  readonly name: string;
  readonly action: ActionView;
  readonly weapon?: Weapon;
  /** The options that it starts with. */
  readonly preset: FormValues;
  readonly rare: boolean;
}

const MOST_WEAPONS_SHOWN = 4;

function attacks(action: ActionView, sheet: Sheet | undefined): Move[] {
  const names = (action.options.properties?.weapon?.enum ?? []).map(String);
  return names.map((name, place) => {
    const weapon = sheet?.weapons.find((each) => each.name === name);
    return {
      key: `${action.id} ${name}`,
      name,
      action,
      weapon,
      preset: { weapon: name, ...(weapon?.range && !weapon.melee && { range: "short" }) },
      // Bare hands are the last resort of anyone who has a weapon.
      rare: place >= MOST_WEAPONS_SHOWN || (!weapon && place > 0 && !sheet?.paper),
    };
  });
}

export function movesOf(actions: readonly ActionView[], sheet: Sheet | undefined): Move[] {
  return actions.flatMap((action) =>
    action.id === "attack"
      ? attacks(action, sheet)
      : { key: action.id, name: action.name, action, preset: {}, rare: action.rare === true },
  );
}
