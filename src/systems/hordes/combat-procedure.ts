import { z } from "zod";
import { procedure } from "../../rulebook/procedure.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { traitSchema } from "../swade/trait.ts";
import { type Company, fightCombat } from "./outlook.ts";
import { bareHero, SKILL } from "./procedures.ts";
import { type Fighter, footingSchema, KINDS } from "./stands/factors.ts";
import { troopNamed, troopTypes } from "./stands/troops.ts";

const standFields = {
  leader: traitSchema.optional().describe("The skill of the hero who leads it"),
  heroes: z.array(traitSchema).max(12).optional().describe("The skill of each hero who accompanies it"),
  general: z.boolean().default(false).describe("It is the general's"),
  secondRank: z.boolean().default(false).describe("It has a second rank of its own type"),
  ...footingSchema.shape,
};

type Fields = typeof standFields;
type Stand = z.output<z.ZodObject<Fields>>;

const KEYS = Object.keys(standFields) as (keyof Fields)[];
const enemyKey = (key: string): string => `enemy${key.charAt(0).toUpperCase()}${key.slice(1)}`;

const enemyFields = Object.fromEntries(
  KEYS.map((key) => [
    enemyKey(key),
    standFields[key].meta({ description: "The same for the enemy's stand", rare: key !== "leader" }),
  ]),
) as { [Key in keyof Fields as `enemy${Capitalize<Key>}`]: Fields[Key] };

const troop = z
  .string()
  .trim()
  .min(1)
  .max(80)
  .meta({ examples: troopTypes.usual.map(({ name }) => name) });

function sideOf(
  input: object,
  title: string,
  type: string,
  { leader, heroes = [], ...footing }: Stand,
  rules: Rules,
): [Fighter, Company] {
  const troop = troopNamed(rules, type);
  const toRoll = [
    ...(leader ? [{ ...bareHero(input, `${title} leader`, SKILL, leader, rules), leading: true }] : []),
    ...heroes.map((die, place) => ({
      ...bareHero(input, `${title} hero ${place + 1}`, SKILL, die, rules),
      leading: false,
    })),
  ];
  return [{ ...footing, troop, name: `${title} ${troop.name} stand` }, { toRoll }];
}

const RESULT = "holds, recoils, flees, leaves, ensorcelled or destroyed";

export const combat = procedure({
  name: "hordes combat",
  about: "One stand against another, with the heroes on each",
  input: z.strictObject({
    troop: troop.describe("Your stand's type, such as Blades. It is the one that shoots or casts"),
    enemy: troop.describe("The enemy stand's type"),
    kind: z
      .enum(KINDS)
      .default("close")
      .describe("Close combat, a shot with no reply, an exchange of shots, or a spell"),
    ...standFields,
    ...enemyFields,
  }),
  outcome: {
    result: `Your stand: ${RESULT}`,
    enemyResult: "The same for the enemy's",
    factor: "What your heroes add",
    enemyFactor: "What the enemy's add",
  },
  examples: [
    { troop: "Blades", enemy: "Warband", leader: "d8" },
    {
      troop: "Spears",
      enemy: "Knights",
      secondRank: true,
      heroes: ["d6", "d10"],
      enemyLeader: "d6",
      enemyGeneral: true,
    },
    { troop: "Shooters", enemy: "Shooters", kind: "exchange", enemyGoing: "woods" },
    { troop: "Magician", enemy: "Hero", kind: "spell", enemyWarded: true },
  ],
  run(use, input, rules) {
    const read = (keyOf: (key: string) => string): Stand =>
      Object.fromEntries(KEYS.map((key) => [key, input[keyOf(key) as keyof typeof input]])) as Stand;
    const [ours, ourHeroes] = sideOf(input, "Your", input.troop, read(String), rules);
    const [theirs, theirHeroes] = sideOf(input, "The enemy", input.enemy, read(enemyKey), rules);
    const { results, heroes } = fightCombat(
      use,
      { kind: input.kind, fighters: [ours, theirs] },
      [ourHeroes, theirHeroes],
      rules,
    );
    return { result: results[0], enemyResult: results[1], factor: heroes[0], enemyFactor: heroes[1] };
  },
});
