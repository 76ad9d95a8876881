import { z } from "zod";
import { lightSchema } from "../light.ts";

export const RANGES = { short: 0, medium: -2, long: -4, extreme: -8 } as const;
export type Range = keyof typeof RANGES;

/** The penalty for each, on a target of the attacker's own Scale. */
export const CALLED_SHOTS = { arm: -2, leg: -2, hand: -4, vitals: -4, head: -4, face: -5, gap: -6 } as const;
export type CalledShot = keyof typeof CALLED_SHOTS;

/** A rare yes-or-no option. */
export const rareFlag = (title: string, about: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().meta({ title, rare: true }).describe(about);

/** A rare choice among a few numbers, with their labels. */
export function rareSteps(
  title: string,
  about: string,
  labels: Record<number, string>,
): z.ZodOptional<z.ZodLiteral<number>> {
  return z.literal(Object.keys(labels).map(Number)).optional().meta({ title, rare: true, labels }).describe(about);
}

export const weaponOption = z
  .string()
  .max(200)
  .optional()
  .meta({ firstIsUsual: true })
  .describe("The weapon; the first that suits, when not given");

export const rangeOption = z
  .enum(Object.keys(RANGES) as Range[])
  .optional()
  .meta({ labels: { short: "Short", medium: "Medium −2", long: "Long −4", extreme: "Extreme −8" } })
  .describe("The range; melee when not given, or Short for a weapon that only shoots");

export const gangUpOption = z
  .int()
  .min(0)
  .max(20)
  .default(0)
  .meta({ title: "Gang Up" })
  .describe("Other attackers next to the target, less its allies who cancel them");

const cover = z.literal([0, 2, 4, 6, 8]);

export const coverOption = cover
  .default(0)
  .meta({ labels: { 0: "None", 2: "−2", 4: "−4", 6: "−6", 8: "−8" } })
  .describe("A quarter, half, three quarters or nearly all of the target is hidden");

export const coverEachOption = z
  .array(z.int().min(0).max(8))
  .max(100)
  .optional()
  .meta({ title: "Cover of each target", rare: true })
  .describe("In the targets' order, when it differs: 0, 2, 4");

export const tagsOption = z
  .array(z.string().max(60))
  .max(20)
  .optional()
  .meta({ title: "Tags for Edges and rules", rare: true })
  .describe("Words that an Edge or a rule asks about, such as: its weakness");

export const attackOptions = z.strictObject({
  weapon: weaponOption,
  range: rangeOption,
  rof: z
    .int()
    .min(1)
    .max(6)
    .optional()
    .meta({ title: "Rate of Fire" })
    .describe("The shots, shared out among the targets in order"),
  gangUp: gangUpOption,
  cover: coverOption,
  wild: z
    .boolean()
    .optional()
    .meta({ title: "Wild Attack" })
    .describe("+2 to hit and damage this turn, and Vulnerable until the end of the next"),
  frenzy: z.boolean().optional().describe("More Fighting dice, once a turn"),
  sweep: z.boolean().optional().describe("One roll against every target, once a turn"),
  doubleTap: z.boolean().optional().meta({ title: "Double Tap" }).describe("Fires one more round"),
  calledShot: z
    .enum(Object.keys(CALLED_SHOTS) as CalledShot[])
    .optional()
    .meta({
      title: "Called Shot",
      rare: true,
      labels: {
        arm: "Arm −2",
        leg: "Leg −2",
        hand: "Hand −4",
        vitals: "Vitals −4",
        head: "Head −4",
        face: "Open face −5",
        gap: "Gap in armour −6",
      },
    })
    .describe("The head and vitals take more damage, and each place has its own armour"),
  light: lightSchema,
  desperate: rareSteps("Desperate Attack", "Added to Fighting, and taken from damage", { 2: "+2", 4: "+4" }),
  nonlethal: z
    .enum(["blunt", "flat"])
    .optional()
    .meta({ rare: true, labels: { blunt: "Blunt", flat: "Flat of the blade −1" } })
    .describe("A target that falls is only knocked out"),
  drop: rareFlag("The Drop", "The target is helpless or oblivious: +4 to hit and damage, and it may be knocked out"),
  unaware: rareFlag("Target unaware", "No shield or dodge counts"),
  pastShield: rareFlag("Past the shield", "The shield is busy with other attackers, or faces the other way"),
  touch: rareFlag("Touch Attack", "+2, and no damage"),
  offHand: rareFlag("Off hand", "−2"),
  twoWeapons: rareFlag("Two weapons", "+1 against a foe with one weapon or none, and no shield"),
  oneHanded: rareFlag("In one hand", "A two-handed weapon: −4, and no Reach or Parry"),
  distance: rareSteps("At a distance", "It needs that much Reach", { 1: "1″", 2: "2″", 3: "3″" }),
  mounted: rareFlag("Mounted", "The lower of Fighting and Riding, and an Unstable Platform for shots"),
  charge: rareFlag("Charge", "After a straight run: +4 damage for a rider, or for a weapon set against one"),
  inMelee: rareFlag("In melee", "A one-handed weapon fired at a foe alongside, against Parry"),
  engaged: rareFlag("Firing out of melee", "The shooter becomes Vulnerable"),
  close: rareFlag("Within 3″", "A prone target is no harder to hit"),
  moved: rareFlag("Moved", "The shooter has moved this turn"),
  braced: rareFlag("Bipod or tripod", "No Recoil"),
  unstable: rareFlag("Unstable Platform", "−2"),
  slugs: rareFlag("Slugs", "2d10 at any range, with no bonus to hit"),
  bothBarrels: rareFlag("Both barrels", "+4 damage, for two shots"),
  bystanders: rareFlag("Innocent Bystanders", "A miss with a 1 on its die hits someone near by"),
  speed: rareSteps("Speed", "The target's, against the shooter's", {
    1: "60 mph",
    2: "120 mph",
    4: "240 mph",
    6: "Mach 1",
    8: "Mach 2",
  }),
  obstacle: rareSteps(
    "Through the cover",
    "A miss by cover alone hits, with this much more Armor. It also comes off a blast's damage",
    { 2: "Glass", 4: "Metal", 6: "Oak", 8: "Brick", 10: "Stone" },
  ),
  coverEach: coverEachOption,
  tags: tagsOption,
});

export type AttackOptions = z.output<typeof attackOptions>;
type Key = keyof AttackOptions;

export const MELEE_ONLY: readonly Key[] = [
  "gangUp",
  "wild",
  "frenzy",
  "sweep",
  "desperate",
  "nonlethal",
  "touch",
  "twoWeapons",
  "distance",
  "charge",
];
export const RANGED_ONLY: readonly Key[] = [
  "rof",
  "doubleTap",
  "inMelee",
  "engaged",
  "close",
  "moved",
  "braced",
  "unstable",
  "slugs",
  "bothBarrels",
  "bystanders",
  "speed",
];
