import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { makeAttack } from "../attack.ts";
import { damageSchema, parseDamage } from "../damage-dice.ts";
import { perInput, plainSheet, standIn } from "../stand-in.ts";
import { traitSchema } from "../trait.ts";
import { amount, checkArmor, edgeNames, modifier, named, protection, wounds } from "./fields.ts";

const input = z.strictObject({
  skill: traitSchema.describe("The attacker's Fighting"),
  parry: amount.meta({ examples: [2, 4, 5, 6, 7, 8, 10] }).describe("The target's Parry, or 4 for a shot"),
  damage: damageSchema.describe("The damage, such as d8+d6 or 2d6+1"),
  ...protection,
  modifier,
  strength: traitSchema.optional().describe("The attacker's Strength, for damage such as Str+d6"),
  extra: z.boolean().default(false).describe("The attacker is an Extra"),
  shaken: z.boolean().default(false).describe("The target is already Shaken"),
  soak: traitSchema.optional().describe("The target's Vigor, to Soak whenever Wounds would land"),
  edges: edgeNames.describe("The attacker's Edges"),
  targetEdges: edgeNames.describe("The target's Edges, beyond what its numbers already count"),
  wounds: wounds.meta({ rare: true }).describe("The attacker's Wounds"),
  targetWounds: wounds.meta({ rare: true }).describe("The target's Wounds"),
  joker: z.boolean().default(false).meta({ rare: true }).describe("The attacker holds a Joker"),
});

const sidesOf = perInput(
  ({
    skill,
    parry,
    damage,
    toughness,
    armor,
    ap,
    strength,
    extra,
    soak,
    edges,
    targetEdges,
  }: z.output<typeof input>) => {
    checkArmor(armor, toughness);
    if (parseDamage(damage).strength && !strength)
      refuse(`The damage ${damage} needs the attacker's Strength. Give it with --strength.`);
    const { attributes } = plainSheet("");
    const weapon = { name: damage, damage, ap };
    return {
      weapon,
      attacker: plainSheet("Attacker", {
        wildCard: !extra,
        edges: named(edges),
        skills: { Fighting: skill },
        attributes: { ...attributes, strength: strength ?? "d6" },
        weapons: [weapon],
      }),
      target: plainSheet("Target", {
        wildCard: true,
        edges: named(targetEdges),
        parry,
        toughness,
        armor,
        attributes: { ...attributes, vigor: soak ?? "d6" },
        weapons: [weapon],
      }),
    };
  },
);

export const attack = procedure({
  name: "attack",
  about: "One attack, with its damage and the target's Soak",
  input,
  outcome: {
    hit: "The attack hit",
    raise: "It hit with a raise",
    shaken: "The target is Shaken afterwards",
    wounds: "The Wounds that the target takes, after Soak",
  },
  examples: [
    { skill: "d8", parry: 6, damage: "d8+d6", toughness: 7, soak: "d8" },
    {
      skill: "d6",
      parry: 5,
      damage: "Str+d6",
      strength: "d8",
      toughness: 9,
      armor: 3,
      ap: 2,
      extra: true,
      shaken: true,
    },
  ],
  run(use, given, rules) {
    const sides = sidesOf(given);
    const target = standIn(sides.target, rules, {
      shaken: given.shaken,
      wounds: given.targetWounds,
      bennies: given.soak ? 1 : 0,
    });
    const { hit, raise, wounds } = makeAttack(use, {
      attacker: standIn(sides.attacker, rules, { wounds: given.wounds, joker: given.joker }),
      targets: [target],
      weapon: sides.weapon,
      modifiers: [{ label: "modifier", value: given.modifier }],
      everyWound: true,
    });
    return { hit, raise, shaken: target.state.shaken, wounds };
  },
});
