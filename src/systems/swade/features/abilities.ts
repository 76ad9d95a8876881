import type { Condition } from "../../../rulebook/module.ts";
import type { KnownFeature } from "./feature.ts";
import { adds, CHOSEN, feature, HOSTILE_POWER, type More, rolls, sets } from "./shorthand.ts";

const BLOODLESS: More = { rules: [{ add: { woundsIgnored: 1 }, set: { immuneToPoison: true } }] };
const NO_VITALS = sets({ vitalsDamage: 0 });
const FROM_SOURCE: Condition = { any: [{ tag: CHOSEN }, { trapping: CHOSEN }] };

/** For abilities that stat blocks list to explain a number that is printed above them. */
const PRINTED: More = { derived: {} };

const environmental = (by: number): More => ({
  takenFor: "word",
  repeatable: true,
  ...adds({ hazard: by, resist: by, damageTaken: -by }, FROM_SOURCE),
});

const stuns = (when: Condition): More => ({
  rules: [
    {
      on: "hit",
      when: { attack: "melee", ...when },
      do: [{ target: { check: { trait: "Vigor", failure: [{ become: "stunned" }] } } }],
    },
  ],
});

export const ABILITIES: readonly KnownFeature[] = [
  feature("Aquatic", "Swims at full Pace, and cannot drown.", { aliases: ["Semi-Aquatic"] }),
  feature(
    "Armor",
    "Natural armour, counted in the printed Toughness.",
    { aliases: ["Armour", "Natural Armor"] },
    PRINTED,
  ),
  feature("Breath Weapon", "A Cone that can be evaded, rolled with Athletics. Give it as a weapon with a template.", {
    aliases: ["Fiery Breath"],
  }),
  feature("Burrow", "Tunnels, and can burst out to catch a foe Vulnerable."),
  feature(
    "Construct",
    "+2 to recover from Shaken; ignores a point of Wound penalty; immune to poison; mended by Repair.",
    adds({ recovery: 2 }, { trait: "Spirit" }),
    BLOODLESS,
  ),
  feature("Dependency", "Needs something every day, or takes Fatigue."),
  feature("Elemental", "Has no vitals; ignores a point of Wound penalty; immune to poison.", BLOODLESS, NO_VITALS),
  feature("Environmental Resistance", "+4 to resist one thing, such as cold, which deals 4 less.", environmental(4)),
  feature("Environmental Weakness", "−4 to resist one thing, such as cold, which deals 4 more.", environmental(-4)),
  feature(
    "Ethereal",
    "Passes through matter, and only magic harms it.",
    sets({ unharmed: true }, { not: { any: [HOSTILE_POWER, { tag: "magic" }, { trapping: "magic" }] } }),
  ),
  feature("Fear", "Seeing it calls for a Fear check, at the penalty given.", { takenFor: "word" }),
  feature("Demon", "A supernatural evil, for whatever harms such things.", PRINTED),
  feature("Fearless", "Immune to Fear and Intimidation.", sets({ fearless: true })),
  feature("Flight", "Flies at the Pace given.", { aliases: ["Fly", "Flying"] }),
  feature("Gargantuan", "Has Heavy Armor, and its attacks are Heavy.", sets({ heavyArmor: true, heavyAttacks: true })),
  feature("Hardy", "A second Shaken is no Wound.", sets({ secondShakenWounds: false })),
  feature(
    "Immunity",
    "Takes no harm from one thing, such as fire.",
    { takenFor: "word", repeatable: true },
    sets({ unharmed: true }, FROM_SOURCE),
  ),
  feature("Infravision", "Halves darkness penalties against warm targets.", sets({ halvesDarkness: true })),
  feature(
    "Invulnerability",
    "Can be Shaken, but only its weakness Wounds it.",
    { aliases: ["Invulnerable"] },
    sets({ unwounded: true }, { not: { tag: "its weakness" } }),
  ),
  feature(
    "Low Light Vision",
    "Ignores the penalties of Dim and Dark.",
    { aliases: ["Low Light"] },
    adds({ darknessIgnored: 4 }, { not: { tag: "pitch" } }),
  ),
  feature("Night Vision", "Ignores all darkness.", { aliases: ["Darkvision"] }, adds({ darknessIgnored: 6 })),
  feature(
    "Paralysis",
    "A target that its blow Shakes or Wounds rolls Vigor, or is Stunned.",
    stuns({ target: { shaken: true, incapacitated: false } }),
  ),
  feature(
    "Fast Regeneration",
    "Each round a Vigor roll heals a Wound, or two with a raise; +2 to recover from Shaken.",
    { aliases: ["Regeneration (Fast)"] },
    adds({ recovery: 2 }, { trait: "Spirit" }),
    {
      rules: [
        {
          on: "turnStart",
          when: { dead: false, any: [{ wounded: true }, { incapacitated: true }] },
          do: [{ check: { trait: "Vigor", success: [{ wounds: -1 }], raise: [{ wounds: -2 }] } }],
        },
      ],
    },
  ),
  feature(
    "Slow Regeneration",
    "Natural healing comes every day.",
    { aliases: ["Regeneration (Slow)", "Regeneration"] },
    sets({ naturalHealingHours: 24 }),
  ),
  feature("Resilient", "An Extra that carries a Wound.", adds({ woundsCarried: 1 }, { extra: true })),
  feature(
    "Very Resilient",
    "An Extra that carries two Wounds.",
    { replaces: "Resilient" },
    adds({ woundsCarried: 2 }, { extra: true }),
  ),
  feature("Size", "Its Size, counted in the printed Toughness.", { aliases: ["Large", "Huge", "Tiny"] }, PRINTED),
  feature("Stun", "A target that it hits rolls Vigor, or is Stunned.", stuns({ target: { incapacitated: false } })),
  feature("Swarm", "Parry +2; strikes all in its template without a roll; blades and points do it no harm."),
  feature("Swat", "Ignores 4 points of Scale penalty.", adds({ scaleIgnored: 4 })),
  feature(
    "Toughness",
    "A hardy or a frail build, counted in the printed Toughness.",
    { aliases: ["Tough", "Frail"] },
    PRINTED,
  ),
  feature(
    "Inborn Trait",
    "A die that starts higher, counted in the printed Traits.",
    { aliases: ["Agile", "Spirited", "Keen Senses", "Strong", "Adaptable"] },
    PRINTED,
  ),
  feature("Reduced Pace", "Short legs, counted in the printed Pace and running die.", PRINTED),
  feature("Poison", "Its bite or sting poisons. The GM calls for the roll as a hazard.", { aliases: ["Venom"] }),
  feature("Weakness", "One thing gets past its defences. Tag such an attack with: its weakness."),
  feature(
    "Undead",
    "Toughness +2; +2 to recover from Shaken; has no vitals; ignores a point of Wound penalty; immune to poison.",
    { derived: { toughness: 2 } },
    adds({ recovery: 2 }, { trait: "Spirit" }),
    BLOODLESS,
    NO_VITALS,
  ),
  feature(
    "Unstoppable",
    "Takes at most one Wound from an attack, after Soak, unless the attacker holds a Joker.",
    sets({ woundCapAfterSoak: 1 }, { not: { attacker: { joker: true } } }),
  ),
  feature("Wall Walker", "Walks on walls and ceilings.", rolls(4, "Athletics", "climbing")),
  feature("Claws", "A natural weapon, with +2 to climb rough surfaces.", rolls(2, "Athletics", "climbing")),
  feature(
    "Horns",
    "A natural weapon, with +4 damage after a run of 5″.",
    adds({ damage: 4 }, { weapon: "Horns", tag: "charge" }),
  ),
  feature(
    "Ancestral Enemy",
    "−2 to Persuasion with one other people.",
    { aliases: ["Racial Enemy"] },
    rolls(-2, "Persuasion", "with its ancestral enemy"),
  ),
];
