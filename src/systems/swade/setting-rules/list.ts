import type { Module } from "../../../rulebook/module.ts";
import type { Award } from "../awards.ts";

const gameNightAwards: readonly Award[] = [
  { name: "Late", about: "Came after the Bennies were handed out", noStartingBennies: true },
  { name: "Snack", about: "Brought the GM a treat", bennies: 1 },
  { name: "Write-up", about: "Wrote up the last game in character", bennies: 1, nextNight: true },
  { name: "Hat", about: "Wears a hat that suits the character", bennies: 1, advances: 1 },
];

export const settingRules: readonly Module[] = [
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
