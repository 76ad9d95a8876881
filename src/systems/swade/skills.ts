import { z } from "zod";
import { nameKey } from "../../rulebook/condition.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Section } from "../../rulebook/vocabulary.ts";
import { ATTRIBUTES, type Attribute, capital } from "./trait.ts";

export const skillSchema = z.strictObject({
  name: z.string().min(1).max(200),
  attribute: z.enum(ATTRIBUTES),
  core: z.boolean().optional().describe("Every hero starts with a d4 in it"),
  arcane: z.boolean().optional().describe("It casts powers, and cannot be used unskilled"),
  about: z.string().optional(),
  success: z.string().optional().describe("What a success means"),
  partOf: z
    .strictObject({ skill: z.string(), words: z.array(z.string()) })
    .optional()
    .describe("A broader skill that stands for this one, when a sheet follows its name with one of these words"),
  opposedBy: z.string().optional().describe("The Trait that resists it, when it is used on someone"),
  raise: z.string().optional().describe("What a raise means"),
});

export type Skill = z.output<typeof skillSchema>;

const skill =
  (attribute: Attribute) =>
  (name: string, about: string, success: string, raise: string, more?: Partial<Skill>): Skill => ({
    name,
    attribute,
    about,
    success,
    raise,
    ...more,
  });

const [agility, smarts, spirit] = [skill("agility"), skill("smarts"), skill("spirit")];
const core = true;
const KNOWS = ["knows the basics", "knows the details too"] as const;
const STEERS = ["keeps control through the manoeuvre", "carries it off with room to spare"] as const;

const arcane = (attribute: Attribute, name: string, whose: string): Skill =>
  skill(attribute)(name, `The arcane skill of ${whose}.`, "the working takes hold", "it takes hold strongly", {
    arcane: true,
  });

const vehicle = (name: string, about: string, ...words: string[]): Skill =>
  agility(name, about, ...STEERS, { partOf: { skill: "Vehicles", words: [name, ...words] } });

// biome-ignore format: a table
const USUAL: readonly Skill[] = [
  agility("Athletics", "Climbing, jumping, swimming, balancing, wrestling, throwing and catching.", "manages the feat", "does it faster or further", { core }),
  agility("Stealth", "Hiding and moving quietly. Foes who are searching oppose it with Notice.", "goes unnoticed", "leaves no sign at all", { core, opposedBy: "Notice" }),
  smarts("Common Knowledge", "The people, places, customs and everyday devices of the setting.", ...KNOWS, { core }),
  smarts("Notice", "Every sense: clues, ambushes, hidden weapons and moods.", "notices it", "makes out the details too", { core, opposedBy: "Stealth" }),
  spirit("Persuasion", "Changes an attitude, and never a goal.", "improves their attitude by one step", "improves their attitude by two steps", { core, opposedBy: "Spirit" }),
  vehicle("Boating", "Boats and ships, with their ropes and sails.", "boat", "water", "sea", "sail"),
  vehicle("Driving", "Powered land vehicles. Ordinary travel needs no roll.", "ground", "land", "car"),
  agility("Fighting", "Every attack in melee. Half of it, plus 2, is Parry.", "lands the blow", "lands it hard"),
  vehicle("Piloting", "Aircraft, spacecraft and jet packs. Wings use Athletics.", "air", "space", "plane"),
  agility("Riding", "Mounts, and whatever beasts draw.", "keeps the saddle and control", "carries it off with room to spare"),
  agility("Shooting", "Every ranged weapon that is not thrown.", "hits the mark", "hits it squarely"),
  agility("Thievery", "Locks, safes, traps, pockets and sleight of hand.", "opens, lifts or disables it", "does so quickly, and trips no alarm", { opposedBy: "Notice" }),
  smarts("Academics", "History, literature, law and the other humanities.", ...KNOWS),
  smarts("Battle", "Strategy and tactics, and command in a Mass Battle.", "reads the military situation", "sees how to turn it to account"),
  smarts("Electronics", "Working specialist devices. Mending them is Repair.", "works the device", "gets more from it, or sooner"),
  smarts("Gambling", "Games of chance. An hour's play is one roll for each gambler.", "reads the game", "reads the players too"),
  smarts("Hacking", "Writing programs and breaking into systems, at a computer.", "it works, in the time that the GM sets", "it works in half the time"),
  smarts("Healing", "Treating Wounds, diagnosing illness, and reading the dead.", "learns the basics of the illness or injury", "uncovers further details"),
  smarts("Language", "A tongue other than one's own.", "understands and is understood", "catches every nuance"),
  smarts("Occult", "Supernatural creatures, signs, cures and rituals.", ...KNOWS),
  smarts("Repair", "Mending or taking apart devices, vehicles and weapons, and setting explosives.", "does the job, in the time that the GM sets", "does it in half the time"),
  smarts("Research", "Finding things out from books and records.", "finds the basics", "finds the details too"),
  smarts("Science", "Biology, chemistry, engineering and the other hard sciences.", ...KNOWS),
  smarts("Survival", "Food, water, shelter and finding the way in the wild.", "finds the way, or a day's food and water for one", "finds the way, or a day's food and water for five"),
  smarts("Taunt", "Mockery. In a fight it is a Test.", "the target backs down, slinks off or starts a fight", "the target is cowed for the scene, storms out or attacks rashly", { opposedBy: "Smarts" }),
  spirit("Intimidation", "Threats. In a fight it is a Test.", "the target mostly backs down, or tells a little", "the target backs down for the scene, tells all or flees", { opposedBy: "Spirit" }),
  spirit("Performance", "Singing, acting or playing for an audience.", "wins the audience, and can earn a fifth of starting funds", "delights it, and can earn three tenths"),
  arcane("smarts", "Psionics", "psions"),
  arcane("smarts", "Spellcasting", "wizards"),
  arcane("smarts", "Weird Science", "inventors"),
  arcane("spirit", "Faith", "miracle workers"),
  arcane("spirit", "Focus", "those born with a gift"),
];

// biome-ignore format: a table
export const EXTRA_SKILLS: readonly Skill[] = [
  arcane("smarts", "Alchemy", "alchemists, which also makes their items"),
  smarts("Psychology", "Telling lies and motives: against Spirit when probing, and Persuasion when listening.", "tells whether they are lying", "sees their motive too", { opposedBy: "Spirit" }),
  agility("Vehicles", "One kind of vehicle, as in Vehicles (Driving). Another kind is taken in place of a die type.", ...STEERS),
];

export const skills: Section<Skill> = {
  name: "skills",
  about: "Skills, each with its linked attribute",
  schema: skillSchema,
  usual: USUAL,
};

/** A skill as the rules know it. The extra skills serve a sheet that has them, even when their module is off. */
export function skillNamed(rules: Rules, name: string): Skill | undefined {
  const bare = name.replace(/\s*\(.*/, "");
  return (
    rules.find(skills, name) ??
    rules.find(skills, bare) ??
    EXTRA_SKILLS.find((each) => nameKey(each.name) === nameKey(bare))
  );
}

/** The die of a broader skill on a sheet that stands for this one. One that names no kind stands for them all. */
export function broaderDie(rules: Rules, own: Readonly<Record<string, string>>, name: string): string | undefined {
  const partOf = rules.find(skills, name)?.partOf;
  return (
    partOf &&
    Object.entries(own).find(([written]) => {
      const [key, broad] = [nameKey(written), nameKey(partOf.skill)];
      return key === broad || (key.startsWith(broad) && partOf.words.some((word) => key.includes(nameKey(word))));
    })?.[1]
  );
}

/** The attribute that a skill is linked to; an attribute is its own. */
export const linkedAttribute = (rules: Rules, trait: string): string =>
  capital(ATTRIBUTES.find((each) => each === nameKey(trait)) ?? skillNamed(rules, trait)?.attribute ?? "smarts");
