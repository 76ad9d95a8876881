import { z } from "zod";
import { conditionSchema, type Deed, deedSchema } from "../../../rulebook/module.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { weaponSchema } from "../sheet.ts";

const concoctionSchema = z.strictObject({
  name: z.string().min(1).max(60),
  about: z.string().optional(),
  cost: z.number().min(0).describe("Its price. Making it takes half of this in parts, and as many minutes"),
  thrown: weaponSchema
    .omit({ name: true })
    .optional()
    .describe("What it is as a weapon; it is used on a friend, when not given"),
  only: conditionSchema.optional().describe("Whom it affects"),
  do: z.array(deedSchema).max(20).optional().describe("What it does to each figure that it reaches"),
});

export type Concoction = z.output<typeof concoctionSchema>;

const flask = (template: "small" | "medium", more?: Concoction["thrown"]): Concoction["thrown"] => ({
  range: [3, 6, 12],
  skill: "Athletics",
  template,
  ...more,
});

const burning = (name: string): Deed => ({
  lasting: { name, turns: 1, rules: [{ on: "turnStart", do: [{ end: name }, { damage: "2d4-2" }] }] },
});

const SPLASH = "2d4 in a Small Blast, and 2d4−2 as the victim's next turn starts";

export const concoctions: Section<Concoction> = {
  name: "alchemy",
  about: "Alchemical items",
  schema: concoctionSchema,
  usual: [
    {
      name: "Acid Flask",
      cost: 10,
      about: `${SPLASH}.`,
      thrown: flask("small", { damage: "2d4" }),
      do: [burning("Acid")],
    },
    {
      name: "Alchemist's Fire",
      cost: 20,
      about: `${SPLASH}. It is a Heavy Weapon, and may set things alight.`,
      thrown: flask("small", { damage: "2d4", heavy: true }),
      do: [burning("Clinging fire")],
    },
    {
      name: "Holy Water",
      cost: 25,
      about: `${SPLASH}, to the undead and demons alone.`,
      thrown: flask("small", { damage: "2d4" }),
      only: { ability: ["Undead", "Demon"] },
      do: [burning("Holy Water")],
    },
    {
      name: "Antitoxin",
      cost: 50,
      about: "+4 against poison for an hour.",
      do: [{ lasting: { minutes: 60, rules: [{ when: { tag: "poison" }, add: { hazard: 4 } }] } }],
    },
    {
      name: "Smokestick",
      cost: 20,
      about: "A Medium Blast is Dark for a minute.",
      thrown: flask("medium"),
      do: [{ lasting: { name: "Smoke", minutes: 1, rules: [{ add: { attack: -4, attacksAgainst: -4 } }] } }],
    },
    {
      name: "Tanglefoot Bag",
      cost: 50,
      about: "A foe of Size 3 or less is Distracted for five rounds, and Entangled if it fails Athletics.",
      thrown: { range: [1, 2, 4], skill: "Athletics" },
      only: { size: { atMost: 3 } },
      do: [
        { check: { trait: "Athletics", failure: [{ become: "entangled" }] } },
        { become: "distracted" },
        { lasting: { name: "Tanglefoot", turns: 4, rules: [{ on: "turnEnd", do: [{ become: "distracted" }] }] } },
      ],
    },
    {
      name: "Thunderstone",
      cost: 30,
      about: "In a Medium Blast, those who fail Vigor are Shaken, and deaf for an hour.",
      thrown: flask("medium"),
      do: [
        {
          check: {
            trait: "Vigor",
            failure: [{ become: "shaken" }, { lasting: { name: "Deafness", minutes: 60, rules: [] } }],
          },
        },
      ],
    },
    {
      name: "Sunrod",
      cost: 2,
      about: "Daylight for 5″ around, for six hours.",
      do: [{ lasting: { minutes: 360, rules: [{ add: { darknessIgnored: 6 } }] } }],
    },
  ],
};
