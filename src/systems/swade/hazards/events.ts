import { z } from "zod";
import { suggestion } from "../../../chance/refusal.ts";
import { type Action, action } from "../actions/action.ts";
import { overloadOf } from "../burden.ts";
import { healNaturally } from "../clock.ts";
import { dealDamage } from "../damage.ts";
import type { Figure } from "../figure.ts";
import { rollAftermath, verdicts } from "../incapacitation.ts";
import { INJURY_SPANS, rollInjury } from "../injuries.ts";
import { beginLasting, endLasting, isUnder } from "../lasting.ts";
import { forgetPaper } from "../paper.ts";
import { rollFor } from "../roll.ts";
import { changeFatigue, healWounds, KEPT_FATIGUE, takeWounds, woundsToHeal } from "../wounds.ts";
import { afflictions } from "./afflictions.ts";
import { checkFear } from "./fear.ts";
import { expose, poisonSchema, poisons } from "./poison.ts";

const EVENT = { targets: "none", takes: "event" } as const;
const name = z.string().min(1).max(200);
const namesOf = (list: readonly { readonly name: string }[]): string[] => list.map((each) => each.name);
const isAlive = ({ state }: Figure): boolean => !state.dead;

const fear = action({
  ...EVENT,
  id: "fear",
  name: "Fear check",
  about: "A Spirit roll. On a failure an Extra panics, and a Wild Card rolls on the Fear table.",
  options: z.strictObject({
    penalty: z.int().min(-4).max(10).default(0).describe("The creature's Fear penalty, as a positive number"),
    nausea: z.boolean().optional().describe("It sickens more than it terrifies: Shaken and Fatigued"),
  }),
  results: { fails: "Fails" },
  suits: isAlive,
  run: (use, { actor, options, modifiers }) => ({
    fails: checkFear(use, actor, { ...options, modifiers }) !== undefined,
  }),
});

const poison = action({
  ...EVENT,
  id: "poison",
  name: "Poison",
  about: "A Vigor roll, less the poison's Strength. A victim who fails is Distracted, and suffers by its kind.",
  options: z.strictObject({
    kind: poisonSchema.shape.kind.default("mild").describe("What it does to a victim who fails"),
    strength: z.int().min(-4).max(10).default(0).describe("It comes off the Vigor roll"),
    attribute: poisonSchema.shape.attribute,
    named: name.optional().meta({ title: "Or a known poison" }).describe("In place of the kind"),
  }),
  results: { poisoned: "Poisoned", badly: "Badly" },
  suits: isAlive,
  choices: ({ rules }) => ({ named: namesOf(rules.entries(poisons)) }),
  omit: ({ options }) => (options.named ? ["kind", "attribute"] : options.kind === "disabling" ? [] : ["attribute"]),
  forbidden: ({ actor: { rules }, options: { named } }) =>
    named && !rules.find(poisons, named)
      ? `There is no poison "${named}". ${suggestion(named, namesOf(rules.entries(poisons)))}`
      : undefined,
  run(use, { actor, options: { named, ...given }, modifiers }) {
    const known = named ? actor.rules.find(poisons, named) : undefined;
    const strength = given.strength + (known?.strength ?? 0);
    const doses = expose(use, actor, { name: "poison", ...given, ...known, strength }, modifiers);
    return { poisoned: doses > 0, badly: doses > 1 };
  },
});

const fatigue = action({
  ...EVENT,
  id: "fatigue",
  name: "Fatigue",
  about: "Adds or removes Fatigue, perhaps after a Vigor roll against heat, cold, hunger or a long march.",
  options: z.strictObject({
    levels: z.int().min(-3).max(3).default(1).describe("Negative to remove it"),
    kind: z
      .enum(KEPT_FATIGUE)
      .optional()
      .meta({
        labels: {
          undefined: "Ordinary",
          bruises: "Bumps & Bruises",
          deep: "Only rest lifts it",
          lasting: "Until its cause ends",
        },
      })
      .describe("Ordinary Fatigue, which fades by the hour, when not given"),
    resisted: z.boolean().optional().meta({ title: "Vigor resists it" }).describe("A success takes none"),
  }),
  results: { tired: "Takes Fatigue" },
  suits: isAlive,
  run(use, { actor, options: { levels, kind, resisted }, modifiers }) {
    const check = {
      trait: "Vigor",
      what: "Vigor against Fatigue",
      context: { roll: "hazard" },
      modifiers: [...modifiers, { label: "heavy gear", value: -overloadOf(actor) }],
    } as const;
    if (
      resisted &&
      levels > 0 &&
      rollFor(use, actor, { ...check, target: { upTo: 1 }, verdict: verdicts("failure", "resists") }).successes
    )
      return {};
    changeFatigue(use, actor, levels, kind === "bruises" ? "Bumps & Bruises" : "the GM", kind);
    return { tired: levels > 0 };
  },
});

const wounds = action({
  ...EVENT,
  id: "wounds",
  name: "Wounds",
  about: "Deals Wounds that cannot be Soaked, or heals them, with all that follows.",
  options: z.strictObject({ wounds: z.int().min(-10).max(10).default(1).describe("Negative to heal") }),
  results: {},
  suits: isAlive,
  run(use, { actor, options }) {
    if (options.wounds > 0) takeWounds(use, actor, options.wounds, { source: "the GM" });
    else healWounds(use, actor, -options.wounds, "the GM", true);
    return {};
  },
});

const fall = action({
  ...EVENT,
  id: "fall",
  name: "Fall",
  about: "1d6+1 damage for every 2″ fallen, up to 10d6+10.",
  options: z.strictObject({ inches: z.int().min(1).max(1000).default(2).describe("An inch is two yards") }),
  results: { shaken: "Shaken", wound: "Wound" },
  suits: isAlive,
  run(use, { actor: target, options, modifiers }) {
    const dice = Math.min(10, Math.ceil(options.inches / 2));
    use.story?.tell(target, `falls ${options.inches}″`);
    const harm = dealDamage(use, { target, damage: `${dice}d6+${dice}`, modifiers });
    return { shaken: harm.shaken, wound: harm.wounds > 0 };
  },
});

const injury = action({
  ...EVENT,
  id: "injury",
  name: "Injury",
  about: "Rolls on the Injury Table.",
  rare: true,
  options: z.strictObject({
    lasts: z
      .enum(INJURY_SPANS)
      .default("healed")
      .meta({
        labels: { permanent: "For good", healed: "Until healed", day: "A day", wound: "Until this Wound heals" },
      })
      .describe("How long it lasts"),
  }),
  results: {},
  suits: isAlive,
  run(use, { actor, options }) {
    rollInjury(use, actor, options.lasts);
    return {};
  },
});

const mend = action({
  ...EVENT,
  id: "natural-healing",
  name: "Natural healing",
  about: "One Vigor roll now, besides those that the clock makes.",
  rare: true,
  options: z.strictObject({}),
  results: { better: "Heals" },
  suits: (actor) => woundsToHeal(actor) > 0,
  forbidden: ({ actor }) => (woundsToHeal(actor) > 0 ? undefined : "That figure has no Wound."),
  run(use, { actor, modifiers }) {
    const before = woundsToHeal(actor);
    healNaturally(use, actor, modifiers);
    return { better: woundsToHeal(actor) < before };
  },
});

const isFallenExtra = ({ sheet, state }: Figure): boolean => !sheet.wildCard && state.felled && !state.dead;

const aftermath = action({
  ...EVENT,
  id: "aftermath",
  name: "Dead or alive",
  about: "After a fight, a fallen Extra rolls Vigor to see whether it lived.",
  options: z.strictObject({}),
  results: { alive: "Alive" },
  suits: isFallenExtra,
  forbidden: ({ actor }) => (isFallenExtra(actor) ? undefined : "Only a fallen Extra rolls for this."),
  run(use, { actor }) {
    rollAftermath(use, actor);
    return { alive: !actor.state.dead };
  },
});

const afflict = action({
  ...EVENT,
  id: "afflict",
  name: "Lasting effect",
  about: "Puts the figure under something, such as Encumbered or On fire.",
  options: z.strictObject({
    effect: name.default("Encumbered").describe("One that the rules know"),
    note: name.optional().meta({ title: "Or a note" }).describe("In place of that, a reminder in your own words"),
    turns: z.int().min(0).max(100).default(0).describe("0 lasts until it is ended"),
  }),
  results: {},
  suits: isAlive,
  choices: ({ rules }) => ({ effect: namesOf(rules.entries(afflictions)) }),
  run(use, { actor, options: { effect, note, turns } }) {
    beginLasting(
      use,
      actor,
      actor.rules.find(afflictions, note ?? effect) ?? { name: note ?? effect, rules: [] },
      turns,
    );
    return {};
  },
});

const relieve = action({
  ...EVENT,
  id: "end-effect",
  name: "End an effect",
  about: "Ends an injury, a poison or anything else that lasts.",
  options: z.strictObject({
    effect: name.optional().meta({ firstIsUsual: true }).describe("The first, when not given"),
  }),
  results: {},
  suits: ({ state }) => state.lasting.length > 0,
  choices: ({ state }) => ({ effect: namesOf(state.lasting) }),
  forbidden: ({ actor, options: { effect = actor.state.lasting[0]?.name ?? "" } }) =>
    isUnder(actor, effect) ? undefined : "That figure is under no such effect.",
  run(use, { actor, options: { effect = actor.state.lasting[0]?.name ?? "" } }) {
    endLasting(use, actor, effect);
    return {};
  },
});

const askAgain = action({
  ...EVENT,
  id: "ask-again",
  name: "Forget the paper numbers",
  about: "After an Advance or a slip, so that the player is asked afresh for each number on the sheet.",
  options: z.strictObject({}),
  results: {},
  suits: ({ sheet }) => sheet.paper === true,
  run(use, { actor }) {
    forgetPaper(actor);
    use.story?.tell(actor, "will be asked for each number afresh");
    return {};
  },
});

export const events: readonly Action[] = [
  fear,
  poison,
  fatigue,
  wounds,
  fall,
  aftermath,
  afflict,
  relieve,
  injury,
  mend,
  askAgain,
];
