import { z } from "zod";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { armorSchema, featureSchema, type Weapon, weaponSchema } from "../sheet.ts";
import { traitSchema } from "../trait.ts";

const features = z.array(featureSchema).max(50).optional();
const shift = z.int().min(-20).max(20).optional();

export const ancestrySchema = z.strictObject({
  name: z.string().min(1).max(200),
  about: z.string().optional(),
  traits: z.record(z.string(), traitSchema).optional().describe("Where these start. Their limit rises as much"),
  freeEdges: z.int().min(0).max(20).optional().describe("Edges of the player's choice"),
  edges: features,
  hindrances: features,
  abilities: features,
  weapons: z.array(weaponSchema).max(20).optional(),
  armors: z.array(armorSchema).max(20).optional(),
  derived: z.strictObject({ pace: shift, runningDie: shift, parry: shift, toughness: shift, size: shift }).optional(),
});

export type Ancestry = z.output<typeof ancestrySchema>;

const LOW_LIGHT = { name: "Low Light Vision" };
const CANT_SWIM = { name: "Can't Swim" };
const OUTSIDER = { name: "Outsider", detail: "Minor" };
const SHORT_LEGS = { pace: -1, runningDie: -1 };
const natural = (name: string): Weapon => ({ name, damage: "Str+d4", natural: true });

export const ancestries: Section<Ancestry> = {
  name: "ancestries",
  about: "The peoples that a hero can come from",
  schema: ancestrySchema,
  usual: [
    { name: "Human", about: "One Edge of your choice.", freeEdges: 1 },
    {
      name: "Android",
      about: "A Construct. An Outsider, bound by a Vow, and a Pacifist.",
      abilities: [{ name: "Construct" }],
      hindrances: ["Outsider", "Vow", "Pacifist"].map((name) => ({ name, detail: "Major" })),
    },
    {
      name: "Aquarian",
      about: "At home in water, and needs an hour in it daily. Toughness +1; sees in low light.",
      abilities: [{ name: "Aquatic" }, { name: "Dependency", detail: "water" }, LOW_LIGHT],
      derived: { toughness: 1 },
    },
    {
      name: "Avion",
      about: "Flies at Pace 12. Notice d6; Toughness −1; slow on foot; cannot swim.",
      traits: { Notice: "d6" },
      abilities: [{ name: "Flight", detail: "Pace 12" }],
      hindrances: [CANT_SWIM],
      derived: { ...SHORT_LEGS, toughness: -1 },
    },
    {
      name: "Dwarf",
      about: "Vigor d6; sees in low light; Pace 5.",
      traits: { Vigor: "d6" },
      abilities: [LOW_LIGHT],
      derived: SHORT_LEGS,
    },
    {
      name: "Elf",
      about: "Agility d6; sees in low light; All Thumbs with machines.",
      traits: { Agility: "d6" },
      abilities: [LOW_LIGHT],
      hindrances: [{ name: "All Thumbs" }],
    },
    {
      name: "Half-Elf",
      about: "One Edge of your choice; sees in low light; an Outsider.",
      freeEdges: 1,
      abilities: [LOW_LIGHT],
      hindrances: [OUTSIDER],
    },
    {
      name: "Agile Half-Elf",
      about: "Agility d6; sees in low light; an Outsider.",
      traits: { Agility: "d6" },
      abilities: [LOW_LIGHT],
      hindrances: [OUTSIDER],
    },
    {
      name: "Half-Folk",
      about: "Spirit d6; one more Benny; Size −1; Pace 5.",
      traits: { Spirit: "d6" },
      edges: [{ name: "Luck" }],
      derived: { ...SHORT_LEGS, size: -1 },
    },
    {
      name: "Rakashan",
      about: "Agility d6; bite and claws; sees in low light. Bloodthirsty, cannot swim, and has an old enemy.",
      traits: { Agility: "d6" },
      abilities: [LOW_LIGHT, { name: "Ancestral Enemy" }],
      hindrances: [{ name: "Bloodthirsty" }, CANT_SWIM],
      weapons: [natural("Claws"), natural("Bite")],
    },
    {
      name: "Saurian",
      about: "Armor +2; a bite; Alertness. An Outsider who suffers in the cold.",
      edges: [{ name: "Alertness" }],
      abilities: [{ name: "Environmental Weakness", detail: "cold" }],
      hindrances: [OUTSIDER],
      weapons: [natural("Bite")],
      armors: [{ name: "Scales", armor: 2, natural: true }],
    },
  ],
};
