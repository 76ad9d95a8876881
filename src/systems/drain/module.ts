import { type Module, provide } from "../../rulebook/module.ts";
import { type Rules, switchOn } from "../../rulebook/rules.ts";
import { ARCANE, arcaneDie } from "../swade/features/power-edges.ts";
import { adds, feature, grouped, needs, sets } from "../swade/features/shorthand.ts";
import { payment } from "../swade/powers/payment.ts";
import { moreWords } from "../swade/vocabulary/language.ts";
import { drawBlood } from "./blood.ts";
import { drainMagic } from "./magic.ts";

const SKILLED = { ...ARCANE, ...arcaneDie("d8") };

const edges = grouped("Drain magic", [
  feature(
    "Initiate",
    "+1 to the Power Limit and the Mod Limit. Once each at Seasoned, Veteran and Heroic.",
    needs("seasoned", undefined, SKILLED),
    { repeatable: true, oncePerRank: true, aliases: ["Initiation"] },
    adds({ initiations: 1 }),
  ),
  feature(
    "Sustaining Focus",
    "One power at a time is sustained with no penalty.",
    needs("novice", undefined, ARCANE),
    adds({ sustainingFocuses: 1 }),
  ),
  feature(
    "Wild Magic Masochist",
    "A Benny can resist the Wound from Wild Magic's backlash.",
    needs("novice", undefined, ARCANE),
    sets({ resistsBacklash: true }),
  ),
  feature(
    "Wild Magic Mastery",
    "Wild Magic can cost up to three times the Power Limit; above twice, it is at −4, with backlash on a 1 or a 2.",
    needs("seasoned", undefined, SKILLED),
    sets({ wildMagicMastery: true }),
  ),
  feature(
    "Flexible Caster",
    "A modifier changes any power's trapping.",
    needs("veteran", undefined, ARCANE),
    sets({ changesTrappings: true }),
  ),
  feature(
    "Arcane Mastery",
    "+1 to the Mod Limit, and the use of Epic modifiers.",
    needs("veteran", undefined, ARCANE),
    adds({ modLimit: 1 }),
    sets({ epicModifiers: true }),
  ),
  feature(
    "Careful Casting",
    "Allows Careful Casting, where it needs an Edge.",
    needs("novice", undefined, ARCANE),
    sets({ carefulNeedsEdge: false }),
  ),
  feature(
    "Blood Magic",
    "Each Wound dealt with a melee weapon gives points to add to the Power Limit for one casting. A ritual weapon stores them.",
    needs("novice", undefined, ARCANE),
    {
      aliases: ["Blood Mage"],
      rules: [{ on: "hit", when: { attack: "melee", not: { weapon: "Unarmed" } }, do: [{ drawBlood: true }] }],
    },
  ),
]);

export const drainModule: Module = {
  id: "drain",
  name: "Drain magic",
  about:
    "No Power Points are counted. A power within the caster's limits is Controlled, and one past them is Wild. An Ace on the arcane die brings Drain.",
  excludes: ["no-power-points"],
  set: { usesPowerPoints: false },
  content: { edges },
  hooks: [provide(payment, drainMagic), provide(moreWords, { effects: [drawBlood] })],
};

export const drainModules: readonly Module[] = [
  drainModule,
  {
    id: "astral-shallows",
    name: "Astral shallows",
    about: "Drain magic where every Power Limit is lower.",
    extends: ["drain"],
    set: { astral: "shallows" },
  },
  {
    id: "astral-surge",
    name: "Astral surge",
    about: "Drain magic where every Power Limit is higher.",
    extends: ["drain"],
    set: { astral: "surge" },
  },
];

const drained = new WeakMap<Rules, Rules>();

/** These rules with Drain magic on. */
export function withDrain(rules: Rules): Rules {
  if (rules.has(drainModule.id)) return rules;
  const changed = drained.get(rules) ?? switchOn([drainModule, ...rules.modules], []);
  changed.witness = rules.witness;
  drained.set(rules, changed);
  return changed;
}
