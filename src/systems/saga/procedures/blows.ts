import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { at, times } from "../../../chance/lists.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { byAbility } from "../abilities.ts";
import { playCard, type Result, trumpsFor } from "../action.ts";
import { cardOf } from "../cards.ts";
import { deckWithout } from "../deck.ts";
import { fightOf } from "../fight/field.ts";
import { checkGroupSize, formingDifficulty } from "../fight/groups.ts";
import { nextTurn, startFight } from "../fight/turns.ts";
import type { Item } from "../gear.ts";
import type { Intent } from "../intents.ts";
import { moveFoe, planFor } from "../play.ts";
import type { KnownAction } from "../roles.ts";
import type { Play } from "../scene.ts";
import { type HeroSheet, heroFrom, type NpcSheet, npcFrom, npcSheetSchema } from "../sheets.ts";
import { freshState } from "../state.ts";
import { amount, settingOf, weightSchema } from "../vocabulary.ts";
import { card, foeScore, score, trumpFields } from "./fields.ts";

interface Duel {
  readonly input: { readonly card: string; readonly doubleTrumps: number; readonly anathema: boolean };
  readonly action: KnownAction;
  /** Several make a group. */
  readonly heroes: readonly Partial<HeroSheet>[];
  readonly foe: Partial<NpcSheet>;
  readonly range?: number;
  /** What the hero does; the foe attacks, when absent. */
  readonly intent?: Intent;
}

const FOE = "foe";
const PLAIN_FOE = { name: "Foe", coordination: 0, physique: 200, intellect: 0, essence: 0 };

/** Plays one card of a fight between stand-ins, by the table's own rules. It gives the damage that follows. */
function playDuel(use: Use, rules: Rules, duel: Duel): Result & { readonly damage: number } {
  const { input, action, range = 0, intent } = duel;
  const { id } = cardOf(input.card);
  const setting = settingOf(rules);
  const plain: HeroSheet = {
    ...{ name: "Hero", quests: 0, ...byAbility(() => "0C") },
    doubleTrumps: times(input.doubleTrumps, () => action),
    role: input.anathema ? { name: "Role", trump: "none", anathema: action } : null,
  };
  const heroes = duel.heroes.map((sheet, place) => ({
    ...heroFrom(setting, `${place}`, { ...plain, ...sheet }),
    hand: [id],
  }));
  const foe = npcFrom(FOE, npcSheetSchema.parse({ ...PLAIN_FOE, ...duel.foe }));
  const state = { ...freshState(), ...deckWithout(id), heroes, npcs: [foe] };

  const untold: Play = { use: { ...use, story: undefined }, state, setting };
  startFight(untold, { heroes, foes: [foe], range });
  nextTurn(untold);
  if (heroes.length > 1) {
    checkGroupSize(setting, heroes, foe.scores.physique);
    fightOf(state).groups.push(heroes.map((hero) => hero.id));
  }
  if (!intent) {
    nextTurn(untold);
    moveFoe(untold, foe, { kind: "attack", target: "0" });
  }

  const plan = planFor({ scene: state, setting, hero: at(heroes, 0) }, intent);
  const result = playCard(use, state, plan.test, id, plan);
  plan.resolve({ use, state, setting }, result, []);
  const wound = state.calls.find((call) => "damage" in call);
  return { ...result, damage: wound?.damage ?? foe.harm };
}

const gear = (kind: Item["kind"], name: string, rating: number): Item => ({ name, kind, weight: "medium", rating });
const scores = (about: string): z.ZodArray<z.ZodInt> => z.array(z.int().min(0).max(99)).min(1).max(20).describe(about);
const own = score.max(99);
const physique = foeScore.min(1).describe("The foe's Physique");
const armed = {
  weapon: amount.meta({ examples: [2, 4, 6, 8, 10] }).describe("The weapon's damage rating"),
  card,
};
const defence = amount
  .default(0)
  .meta({ examples: [0, 2, 4, 6] })
  .describe("The foe's defence rating");
const mishap = "The action failed with a Dragon played";

export const attack = procedure({
  name: "saga attack",
  about: "A melee attack by a hero or a group, with its damage",
  input: z.strictObject({
    strength: scores("The hero's Strength, or that of each member of a group"),
    ...armed,
    physique,
    defence,
    ...trumpFields,
  }),
  outcome: { hit: "The attack hit", damage: "The damage dealt, after defence", falls: "It fells a fresh foe", mishap },
  examples: [
    { strength: [8], weapon: 6, card: "5-swords", physique: 10, defence: 2 },
    { strength: [9, 8], weapon: 7, card: "9-helms", physique: 20, defence: 3, doubleTrumps: 1 },
  ],
  run(use, input, rules) {
    const { success, damage, mishap } = playDuel(use, rules, {
      input,
      action: "melee attack",
      heroes: input.strength.map((each) => ({
        strength: `${each}C`,
        weapons: [gear("melee", "weapon", input.weapon)],
      })),
      foe: { physique: input.physique, defence: input.defence },
      intent: { kind: "attack", target: FOE },
    });
    return { hit: success, damage, falls: damage >= input.physique, mishap };
  },
});

export const shoot = procedure({
  name: "saga shoot",
  about: "A missile attack, with its damage",
  input: z.strictObject({
    dexterity: own.describe("The hero's Dexterity"),
    agility: own.describe("The hero's Agility, a third of which adds to the damage"),
    ...armed,
    coordination: foeScore.describe("The foe's Coordination"),
    physique,
    defence,
    ...trumpFields,
  }),
  outcome: attack.outcome,
  examples: [{ dexterity: 8, agility: 6, weapon: 4, card: "4-arrows", coordination: 7, physique: 8, defence: 1 }],
  run(use, input, rules) {
    const { dexterity, agility, weapon, coordination, physique, defence } = input;
    const { success, damage, mishap } = playDuel(use, rules, {
      input,
      action: "missile attack",
      heroes: [{ dexterity: `${dexterity}C`, agility: `${agility}C`, weapons: [gear("missile", "weapon", weapon)] }],
      foe: { coordination, physique, defence },
      range: 1,
      intent: { kind: "attack", target: FOE },
    });
    return { hit: success, damage, falls: damage >= physique, mishap };
  },
});

export const defend = procedure({
  name: "saga defend",
  about: "A hero or a group avoids a melee attack, or takes its damage",
  input: z.strictObject({
    endurance: scores("The hero's Endurance, or that of each member of a group"),
    armour: amount.default(0).describe("The ratings of armour and shield together"),
    card,
    physique,
    weapon: weightSchema.default("medium").describe("The class of the foe's weapon"),
    damage: amount.optional().describe("The foe's damage rating, in place of the middle of its band"),
    ...trumpFields,
  }),
  outcome: { avoided: "The attack was avoided", damage: "The damage to pay in cards", mishap },
  examples: [
    { endurance: [7], armour: 3, card: "6-helms", physique: 14, weapon: "heavy" },
    { endurance: [7, 8], card: "3-dragons", physique: 20, damage: 12 },
  ],
  run(use, input, rules) {
    const { success, damage, mishap } = playDuel(use, rules, {
      input,
      action: "avoid melee",
      heroes: input.endurance.map((each) => ({
        endurance: `${each}C`,
        armour: gear("armour", "armour", input.armour),
      })),
      foe: { physique: input.physique, weapon: input.weapon, damage: input.damage },
    });
    return { avoided: success, damage, mishap };
  },
});

export const group = procedure({
  name: "saga group",
  about: "Form a group against a huge foe",
  input: z.strictObject({
    presence: score.describe("The organiser's Presence"),
    size: z
      .int()
      .min(2)
      .max(20)
      .meta({ examples: [2, 3, 4, 5, 6, 8] })
      .describe("How many are in the group"),
    card,
    ...trumpFields,
  }),
  outcome: {
    total: "Presence, the card and any trumps",
    target: "Twice the group's size",
    formed: "The group forms",
    mishap,
  },
  examples: [{ presence: 4, size: 5, card: "2-crowns" }],
  run(use, input) {
    const { id } = cardOf(input.card);
    const test = {
      ability: { label: "Presence", value: input.presence },
      modifiers: [],
      trumps: trumpsFor("crowns", input.doubleTrumps, input.anathema),
      difficulty: formingDifficulty(input.size),
    };
    const { total, target, success, mishap } = playCard(use, deckWithout(id), test, id, { opening: "Forming a group" });
    return { total, target, formed: success, mishap };
  },
});
