import { z } from "zod";
import { plural, verdict } from "../../../chance/story.ts";
import { isCounted } from "../attacks/ammunition.ts";
import { rareFlag, weaponOption } from "../attacks/options.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { endLasting, isUnder } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import type { Weapon } from "../sheet.ts";
import { inTally, withTally } from "../state.ts";
import { capacityOf, DROPPED, shotsOf } from "../weapons.ts";
import { type Act, action, actionModifiers, noteUse, usedThisTurn } from "./action.ts";

const loadable = (self: Figure): Weapon[] =>
  self.sheet.weapons.filter((weapon) => isCounted(self, weapon) && !weapon.expendable);

const toLoad = ({ actor, options }: Act<{ weapon?: string }>): Weapon | undefined =>
  loadable(actor).find(({ name }) => name === (options.weapon ?? name));

export const reloadAction = action({
  id: "reload",
  name: "Reload",
  about: "An action for a magazine, a bolt or one loose round, or as many as the weapon's Reload.",
  targets: "none",
  takes: "action",
  options: z.strictObject({
    weapon: weaponOption,
    loose: rareFlag("One loose round", "With no magazine or speed loader"),
  }),
  results: {},
  suits: (actor) => loadable(actor).length > 0,
  choices: (actor) => ({ weapon: loadable(actor).map(({ name }) => name) }),
  forbidden(act) {
    const weapon = toLoad(act);
    if (!weapon) return "There is no such weapon that needs reloading.";
    return act.actor.spent(shotsOf(weapon)) === 0 ? `${weapon.name} is already full.` : undefined;
  },
  run(use, act) {
    const { actor, options } = act;
    const { state } = actor;
    const weapon = toLoad(act) as Weapon;
    if (state.running) {
      const check = { trait: "Agility", what: "to reload on the run", modifiers: actionModifiers(act) };
      if (!rollFor(use, actor, { ...check, target: { upTo: 1 }, verdict: verdicts("fumbles", "success") }).successes)
        return {};
    }
    const [needed, mark] = [weapon.reload ?? 1, `loading ${weapon.name}`];
    const done = needed > 1 ? inTally(state.marks, mark) + 1 : 1;
    if (needed > 1) state.marks = withTally(state.marks, mark, done % needed);
    if (done >= needed) actor.spend(shotsOf(weapon), options.loose ? -1 : -capacityOf(weapon));
    use.story?.tell(
      actor,
      verdict("reloads"),
      weapon.name,
      done < needed && `: ${plural(needed - done, "action")} to go`,
    );
    return {};
  },
});

const dropped = ({ state }: Figure): string[] =>
  state.lasting.flatMap(({ name }) => (name.startsWith(DROPPED) ? name.slice(DROPPED.length) : []));

type Readying = Act<{ item?: string; awkward?: boolean }>;

const itemOf = ({ actor, options }: Readying): string => options.item ?? dropped(actor)[0] ?? "an item";

export const readyAction = action({
  id: "ready",
  name: "Ready",
  about:
    "Two items a turn are drawn or stowed for free. A third is an action, as is one that is hidden or on the floor.",
  targets: "none",
  takes: "action",
  rare: true,
  options: z.strictObject({
    item: z
      .string()
      .max(200)
      .optional()
      .meta({ labels: { undefined: "Anything" } })
      .describe("What is drawn, stowed or picked up"),
    awkward: z.boolean().optional().meta({ title: "Hard to reach" }).describe("It takes an action"),
  }),
  results: {},
  choices: (actor) => ({ item: [...new Set([...dropped(actor), ...actor.sheet.weapons.map(({ name }) => name)])] }),
  free: (act) =>
    !act.options.awkward && !isUnder(act.actor, DROPPED + itemOf(act)) && usedThisTurn(act.actor, "ready") < 2,
  run(use, act) {
    const item = itemOf(act);
    use.story?.tell(act.actor, `readies ${item}`);
    if (!act.options.awkward && !isUnder(act.actor, DROPPED + item)) noteUse(act.actor, "ready");
    endLasting(use, act.actor, DROPPED + item);
    return {};
  },
});
