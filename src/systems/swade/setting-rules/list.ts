import type { Module } from "../../../rulebook/module.ts";
import type { Award } from "../awards.ts";
import { EXTRA_SKILLS } from "../skills.ts";
import { conviction } from "./conviction.ts";
import { followMe } from "./follow-me.ts";

const gameNightAwards: readonly Award[] = [
  { name: "Late", about: "Came after the Bennies were handed out", noStartingBennies: true },
  { name: "Snack", about: "Brought the GM a treat", bennies: 1 },
  { name: "Write-up", about: "Wrote up the last game in character", bennies: 1, nextNight: true },
  { name: "Hat", about: "Wears a hat that suits the character", bennies: 1, advances: 1 },
];

const WILD_CARD = { wildCard: true };

export const settingRules: readonly Module[] = [
  conviction,
  {
    id: "creative-combat",
    name: "Creative Combat",
    about: "A Wild Card's Test with a raise rolls on a table, in place of leaving the foe Shaken.",
    rules: [{ when: WILD_CARD, set: { creativeCombat: true } }],
  },
  {
    id: "dumb-luck",
    name: "Dumb Luck",
    about: "A Benny can reroll even a Critical Failure.",
    set: { rerollsCriticalFailures: true },
  },
  {
    id: "extra-skills",
    name: "Extra Skills",
    about: "Adds Alchemy, Psychology, and Vehicles, which stands for Boating, Driving or Piloting.",
    content: { skills: EXTRA_SKILLS },
  },
  {
    id: "fast-healing",
    name: "Fast Healing",
    about:
      "Wild Cards heal naturally each day, or each hour with Regeneration, and shed Bumps & Bruises in four hours.",
    rules: [
      { when: WILD_CARD, set: { mostHealingHours: 24, bruiseHours: 4 } },
      { when: { ...WILD_CARD, ability: ["Slow Regeneration", "Fast Regeneration"] }, set: { mostHealingHours: 1 } },
    ],
  },
  followMe,
  {
    id: "gritty-damage",
    name: "Gritty Damage",
    about: "Each hit that Wounds a Wild Card also rolls on the Injury Table. The injury ends when that Wound heals.",
    rules: [
      {
        on: "wounded",
        when: { ...WILD_CARD, incapacitated: false, not: { tag: "second shaken" } },
        do: [{ injury: "wound" }],
      },
    ],
  },
  {
    id: "wound-cap",
    name: "Wound Cap",
    about: "One hit deals at most four Wounds, counted before Soak.",
    set: { woundCap: 4 },
  },
  {
    id: "unarmored-hero",
    name: "Unarmored Hero",
    about: "A Wild Card who wears no armour Soaks at +2. A shield is allowed.",
    rules: [{ when: { wildCard: true, armored: false }, add: { soak: 2 } }],
  },
  {
    id: "game-night",
    name: "Game Night",
    about: "Latecomers start with no Bennies. A snack or a write-up earns one, and a hat earns an Advance as well.",
    content: { awards: gameNightAwards },
  },
];
