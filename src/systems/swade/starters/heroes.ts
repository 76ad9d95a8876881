import type { Sheet } from "../sheet.ts";
import { starter } from "./starter.ts";

const HERO = { wildCard: true, bennies: 3, rank: "seasoned", advances: 4, ancestry: "Human" } as const;

export const heroes: readonly Sheet[] = [
  starter("Brenna Holt", "A hero: a caravan guard who stands where the line is thinnest.", {
    ...HERO,
    dice: "8 4 6 8 8",
    skills:
      "Athletics d6, Battle d4, Common Knowledge d4, Fighting d10, Intimidation d6, Notice d4, Persuasion d4, Riding d4, Stealth d4",
    edges: "Combat Reflexes, Frenzy, Iron Jaw, Nerves of Steel",
    hindrances: "Heroic (Major), Loyal (Minor), Stubborn (Minor)",
    gear: "Long Sword, Dagger, Chain Shirt, Small Shield",
  }),
  starter("Tam Quill", "A hero: a poacher turned scout, with a bow for work and a pistol for emergencies.", {
    ...HERO,
    dice: "10 6 6 6 6",
    skills:
      "Athletics d6, Common Knowledge d4, Fighting d6, Notice d6, Persuasion d4, Shooting d10, Stealth d8, Survival d4, Taunt d6",
    edges: "Alertness, Dodge, Marksman, Quick",
    hindrances: "Curious (Major), Big Mouth (Minor), Wanted (Minor)",
    gear: "Composite Bow, Flintlock Pistol, Short Sword, Leather Jerkin",
  }),
  starter("Ysolde Marsh", "A hero: a hedge wizard who left her college one step ahead of the fire.", {
    ...HERO,
    dice: "6 10 8 4 6",
    skills:
      "Academics d6, Athletics d4, Common Knowledge d6, Fighting d4, Notice d6, Occult d8, Persuasion d4, Spellcasting d10, Stealth d4",
    edges: "Arcane Background (Magic), New Powers, Power Points",
    hindrances: "Overconfident (Major), Bad Eyes (Minor), Quirk (Minor)",
    powers: "Bolt, Blast, Deflection, Protection, Stun",
    powerPoints: 15,
    gear: "Quarterstaff, Padded Coat",
  }),
  starter("Brother Odo", "A hero: a wandering friar who mends what his hammer could not prevent.", {
    ...HERO,
    dice: "6 6 10 6 8",
    skills:
      "Athletics d4, Common Knowledge d4, Faith d10, Fighting d6, Healing d6, Notice d6, Persuasion d8, Stealth d4",
    edges: "Arcane Background (Miracles), Healer, New Powers, Power Points",
    hindrances: "Vow (Major), Cautious (Minor), Mild Mannered (Minor)",
    powers: "Healing, Protection, Smite, Boost/Lower Trait, Relief",
    powerPoints: 15,
    gear: "Warhammer, Leather Jerkin, Small Shield, Healer's Kit",
  }),
];
