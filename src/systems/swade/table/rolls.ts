import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import { evades } from "../attacks/area.ts";
import { dealDamage } from "../damage.ts";
import { damageSchema, parseDamage } from "../damage-dice.ts";
import { lightSchema } from "../light.ts";
import { rollSkill } from "../skill-roll.ts";
import { command, figureOf, figuresOf, heroesOf } from "./pieces.ts";
import { idSchema, idsSchema, nameSchema } from "./state.ts";
import { settle } from "./turns.ts";

const asked = z.strictObject({
  trait: nameSchema,
  targetNumber: z.int().min(1).max(100).optional(),
  modifiers: correctable,
  group: z.boolean().default(false).describe("Like Extras roll as one, with a Wild Die"),
  bonusDie: z.literal([4, 6, 8, 10, 12]).optional().describe("The sides of an Acing die that is added to the total"),
  light: lightSchema,
  tags: z.array(nameSchema).max(20).optional().describe("What else is so, for Edges and rules that ask"),
  against: idSchema.optional().describe("The figure that opposes it"),
  resist: nameSchema.optional().describe("What that figure rolls; the skill's usual opposition, when not given"),
});

/** A Trait roll that is no action. */
export const roll = command({
  input: asked.extend({ figure: idSchema }),
  by: ({ figure, against }) => (against === undefined ? figure : undefined),
  run(table, state, { figure, against, ...how }) {
    const other = against === undefined ? undefined : figureOf(state, table.rules, against);
    rollSkill(table, figureOf(state, table.rules, figure), { ...how, other });
    settle(table, state);
  },
});

/** Asks a roll of several figures at once: of every hero, when none is named. */
export const ask = command({
  input: asked.extend({ figures: idsSchema.optional() }),
  run(table, state, { figures, ...how }) {
    const rollers = figuresOf(state, table.rules, figures ?? heroesOf(state));
    if (rollers.length === 0) refuse("There is no hero to ask. Add one, or choose who rolls.");
    table.story.tell(`The GM calls for ${how.trait}`);
    for (const { id } of how.group ? rollers.slice(0, 1) : rollers) table.start("swade/roll", { ...how, figure: id });
  },
});

/** Damage with no attack: a trap, a fall, or a total that a player calls out. */
export const damage = command({
  input: z
    .strictObject({
      figures: idsSchema.meta({ title: "To whom" }),
      damage: damageSchema.describe("Dice such as 2d6+1, or a plain number"),
      ap: z.int().min(0).max(100).default(0).meta({ title: "AP" }),
      evadable: z.boolean().default(false).meta({ title: "It can be evaded" }).describe("With Agility at −2"),
      modifiers: correctable,
    })
    .meta({ title: "Deal damage" })
    .describe("A trap, a fire, or a total that a player calls out. Give dice such as 2d6+1, or a plain number."),
  run(table, state, { figures, evadable, ...hit }) {
    if (parseDamage(hit.damage).strength)
      refuse("This damage has no attacker. Write the Strength as a die, as in d8+d6.");
    for (const target of figuresOf(state, table.rules, figures))
      if (!(evadable && evades(table, target, { defending: true }))) dealDamage(table, { ...hit, target });
    settle(table, state);
  },
});
