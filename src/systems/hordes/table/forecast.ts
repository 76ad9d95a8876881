import { z } from "zod";
import { chanceOf } from "../../../chance/distribution.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { queryFor } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { Figure } from "../../swade/figure.ts";
import { swadeGame } from "../../swade/table/game.ts";
import type { SwadeView } from "../../swade/table/view.ts";
import { makeTrait, UNSKILLED } from "../../swade/trait.ts";
import { BATTLE, commandValueOf } from "../heroes/command.ts";
import type { Companion } from "../heroes/melee.ts";
import type { Actor } from "../heroes/roll.ts";
import { combatOdds, damageChance, expectedPips, survivalOdds } from "../outlook.ts";
import { mayBeRash } from "../settings.ts";
import type { Pair } from "../stands/combat.ts";
import { factorsOf } from "../stands/factors.ts";
import { both, RESULTS, type Result } from "../stands/terms.ts";
import { troopTypes } from "../stands/troops.ts";
import { asCommander, asCompanion, asSurvivor, combatOf } from "./actors.ts";
import { awaitsPips, councilOf, factorWith, generalOf, heroesWith, standOf, supportFor } from "./readings.ts";
import type { ArmyCommand, Battle, Hero, HordesState } from "./state.ts";

/** All that one viewer knows, from which their odds are worked out. */
export interface Sight {
  readonly battle: Battle;
  readonly table: SwadeView;
  readonly rules: Rules;
}

const viewOf = ({ table }: Sight, { who }: Hero): SwadeView["figures"][number] | undefined =>
  table.figures.find(({ id }) => id === who);

const canRoll = (sight: Sight, hero: Hero): boolean =>
  !hero.captured && viewOf(sight, hero)?.state.incapacitated === false;

/** These heroes as they would roll; nothing, if the viewer may not know the numbers of one. */
function actorsOf<T extends Actor>(
  sight: Sight,
  heroes: readonly Hero[],
  as: (battle: Battle, hero: Hero, self: Figure) => T,
): T[] | undefined {
  const actors = heroes.flatMap((hero) => {
    const view = viewOf(sight, hero);
    const sheet = sight.table.sheets[view?.sheet ?? ""];
    return view && sheet && !sheet.paper
      ? as(sight.battle, hero, new Figure(view, sheet, { ...view.state }, sight.rules))
      : [];
  });
  return actors.length === heroes.length ? actors : undefined;
}

const MOST_KEPT = 500;
const kept = new WeakMap<Rules, Map<string, unknown>>();

/** Every change to the table brings the same questions again. A figure's JSON holds its sheet and its state. */
function once<T>(rules: Rules, about: unknown, solve: () => T): T {
  const key = JSON.stringify(about, (name, value) => (name === "rules" && value === rules ? undefined : value));
  const answers = kept.get(rules) ?? new Map<string, unknown>();
  if (answers.size >= MOST_KEPT) answers.clear();
  if (!answers.has(key)) kept.set(rules, answers.set(key, solve()));
  return answers.get(key) as T;
}

export interface Prospect {
  readonly factors: readonly Modifier[];
  /** Absent once the stands have rolled, and while a hero whose dice are unknown has not. */
  readonly odds?: readonly (readonly [Result, number])[] | undefined;
}

/** Each stand's factors and odds. A combat that is only planned has every hero still to roll. */
export function prospectsOf(
  sight: Sight,
  engagement: NonNullable<Battle["combat"]>,
  planned = false,
): Pair<Prospect> | undefined {
  const { battle, rules } = sight;
  const stands = both((side) => standOf(battle, engagement.sides[side].stand));
  if (stands.some(({ troop }) => !rules.find(troopTypes, troop))) return undefined;
  const [combat, { miscasts }] = [combatOf(battle, engagement, rules), stands[0]];
  const heroes = engagement.clash?.heroes ?? both((side) => (planned ? 0 : factorWith(battle, stands[side].id)));
  const isToRoll = (hero: Hero): boolean => (planned ? canRoll(sight, hero) : hero.due.includes("fight"));
  const [ours, theirs] = stands.map(({ id }) => actorsOf(sight, heroesWith(battle, id).filter(isToRoll), asCompanion));
  const companies =
    !engagement.clash &&
    ours &&
    theirs &&
    both((side) => ({ factor: heroes[side], toRoll: side === 0 ? ours : theirs }));
  const odds = companies
    ? once(rules, [combat, companies, miscasts], () => combatOdds(combat, companies, rules, miscasts))
    : undefined;
  return both((side) => ({
    factors: factorsOf(combat, side, rules, heroes[side]),
    odds:
      odds &&
      RESULTS.map((result) => [result, chanceOf(odds, (results) => results[side] === result)] as const).filter(
        ([, chance]) => chance > 0,
      ),
  }));
}

function pipsExpected(sight: Sight, command: ArmyCommand): number | undefined {
  const { battle, rules } = sight;
  const leader = generalOf(battle, command);
  if (!leader || !canRoll(sight, leader) || command.pips || command.orders !== undefined) return undefined;
  const advising = councilOf(battle, command).filter((hero) =>
    awaitsPips(battle, command) ? hero.due.includes("advise") : canRoll(sight, hero),
  );
  const [general, ...advisers] = actorsOf(sight, [leader, ...advising], asCommander) ?? [];
  const council = general && { general, advisers, support: supportFor(battle, command) };
  return council && once(rules, council, () => expectedPips(council));
}

type Risk = readonly [label: string, chance: number];

function risksOf(sight: Sight, hero: Hero, { self }: Companion): Risk[] {
  if (!hero.stand || !canRoll(sight, hero)) return [];
  const peril = hero.due.find((due) => due === "recoil" || due === "destroyed");
  const actor = (peril ? asSurvivor : asCompanion)(sight.battle, hero, self);
  // Survival takes long to solve, so it is forecast only for a player's own hero.
  const isOwn = !sight.table.gm && viewOf(sight, hero)?.mine;
  return once(sight.rules, [actor, peril, isOwn], (): Risk[] => {
    if (peril) {
      const { wounded, captured } = survivalOdds(actor, peril);
      return [
        ["Wounded", wounded],
        ["Captured", captured],
      ];
    }
    const hurt: Risk = ["Hurt in a combat", damageChance(actor)];
    return isOwn ? [hurt, ["Captured if the stand is destroyed", survivalOdds(actor, "destroyed").captured]] : [hurt];
  });
}

function skillsOf({ self, skill }: Companion): string[] {
  const dice = [skill, BATTLE].map((name) => {
    const trait = self.trait(name);
    return `${name} ${trait ? makeTrait(trait) : UNSKILLED}`;
  });
  return [...dice, `Command Value ${commandValueOf(self.trait(BATTLE))}`];
}

/** What the rules say of the battle as it stands, so that a phone need not load them. */
export const forecast = queryFor<HordesState>()({
  input: z.strictObject({}),
  answer({ battle }, _, rules, viewOfGame) {
    if (!battle) return null;
    const sight = { battle, table: viewOfGame(swadeGame), rules };
    return {
      troops: rules.entries(troopTypes).map(({ name, foot, mounted }) => ({ name, foot, mounted })),
      mayBeRash: rules.get(mayBeRash),
      heroes: battle.heroes.flatMap((hero) =>
        (actorsOf(sight, [hero], asCompanion) ?? []).map((actor) => ({
          who: hero.who,
          skills: skillsOf(actor),
          risks: risksOf(sight, hero, actor),
        })),
      ),
      commands: battle.commands.map((command) => ({ id: command.id, pips: pipsExpected(sight, command) })),
      combat: battle.combat && { sides: battle.combat.sides, prospects: prospectsOf(sight, battle.combat) },
    };
  },
});

export type Forecast = NonNullable<ReturnType<typeof forecast.answer>>;
