import type { Sheet, Weapon } from "../../../systems/swade/sheet.ts";
import type { FormValues, JsonSchema } from "../../kit/index.ts";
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
      preset: { weapon: name },
      // Bare hands are the last resort of anyone who has a weapon.
      rare: place >= MOST_WEAPONS_SHOWN || (!weapon && place > 0 && !sheet?.paper),
    };
  });
}

export function movesOf(actions: readonly ActionView[], sheet: Sheet | undefined): Move[] {
  return actions.flatMap((action) =>
    action.id === "attack"
      ? attacks(action, sheet)
      : {
          key: action.id,
          name: action.name,
          action,
          preset: {},
          rare: action.rare === true && action.takes !== "event",
        },
  );
}

export const onlyShoots = ({ weapon }: Move): boolean => weapon?.range !== undefined && !weapon.melee;

export const MOST_GANG_UP = 4;

/** An action's options, with the commonest narrowed so that each takes one tap. */
export function formOf(move: Move, highest?: Readonly<Record<string, number>>): JsonSchema {
  const options: JsonSchema = move.action.options;
  const { range } = options.properties ?? {};
  const narrowed: Record<string, JsonSchema> = {
    gangUp: { maximum: MOST_GANG_UP },
    rof: { default: 1, maximum: highest?.rof ?? move.weapon?.rof ?? 6 },
    range: onlyShoots(move)
      ? { default: "short" }
      : move.weapon
        ? { labels: { ...range?.labels, undefined: "Melee" } }
        : {},
  };
  const fields = Object.entries(options.properties ?? {}).map(([name, field]) => [
    name,
    { ...field, ...narrowed[name] },
  ]);
  return { ...options, properties: Object.fromEntries(fields) };
}
