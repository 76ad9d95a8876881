import type { Sheet } from "../sheet.ts";
import { natural, starter } from "./starter.ts";

export const foes: readonly Sheet[] = [
  starter("Bandit", "A foe with a blade: brave in a crowd.", {
    dice: "6 4 6 6 6",
    skills: "Athletics d6, Fighting d6, Intimidation d4, Notice d4, Stealth d6",
    gear: "Short Sword, Padded Coat",
  }),
  starter("Bandit Archer", "A foe with a bow, who keeps to the trees.", {
    dice: "8 4 6 6 6",
    skills: "Athletics d6, Fighting d4, Notice d6, Shooting d6, Stealth d6",
    gear: "Short Bow, Dagger",
  }),
  starter("Bandit Chief", "A foe who leads from the front and takes the first share.", {
    wildCard: true,
    dice: "8 6 8 8 8",
    skills: "Athletics d6, Battle d6, Fighting d10, Intimidation d8, Notice d6, Shooting d6, Stealth d6",
    edges: "Combat Reflexes, Command, Frenzy",
    hindrances: "Greedy (Major)",
    gear: "Battle Axe, Flintlock Pistol, Leather Jerkin",
  }),
  starter("Town Guard", "An ally or a foe, with a spear and a long shift ahead.", {
    dice: "6 6 6 6 6",
    skills: "Athletics d6, Common Knowledge d6, Fighting d6, Intimidation d6, Notice d6, Shooting d6",
    gear: "Spear, Light Crossbow, Leather Jerkin, Leather Cap, Small Shield",
  }),
  starter("Black Knight", "A foe in plate, who holds a bridge for reasons of his own.", {
    wildCard: true,
    dice: "8 6 8 10 10",
    skills: "Athletics d6, Battle d6, Fighting d10, Intimidation d8, Notice d6, Riding d8",
    edges: "Nerves of Steel, Sweep",
    hindrances: "Arrogant (Major)",
    gear: "Great Sword, Plate Cuirass, Plate Vambraces, Plate Greaves, Plate Helm",
  }),
  starter("Gunman", "A foe with a pistol, paid by the night.", {
    dice: "6 4 6 6 6",
    skills: "Athletics d6, Driving d6, Fighting d6, Intimidation d6, Notice d4, Shooting d6, Stealth d4",
    gear: "9mm Pistol, Dagger",
  }),
  starter("Soldier", "An ally or a foe with a rifle, grenades and orders.", {
    dice: "6 6 6 6 8",
    skills: "Athletics d6, Fighting d6, Notice d6, Shooting d8, Stealth d6, Survival d4",
    edges: "Soldier",
    gear: "Assault Rifle, Frag Grenade, Dagger, Padded Coat",
  }),
  starter("Cultist", "A foe with a knife and no doubts.", {
    dice: "6 4 8 6 6",
    skills: "Athletics d4, Fighting d6, Notice d4, Occult d4, Stealth d6",
    gear: "Dagger",
  }),
  starter("Ash Priest", "A foe with powers: a caster who speaks for something under the hill.", {
    wildCard: true,
    dice: "6 10 8 6 6",
    skills: "Athletics d4, Fighting d6, Intimidation d8, Notice d6, Occult d10, Spellcasting d10, Stealth d6",
    edges: "Arcane Background (Magic), Command, Power Points",
    powers: "Bolt, Burst, Fear, Protection",
    powerPoints: 15,
    gear: "Quarterstaff, Hooded Cloak",
  }),
  starter("Goblin", "A small foe who never comes alone.", {
    dice: "8 6 6 4 6",
    skills: "Athletics d6, Fighting d6, Notice d6, Stealth d8, Taunt d6",
    abilities: "Infravision",
    pace: 5,
    size: -1,
    gear: "Light Club, Sling",
  }),
  starter("Barrow Skeleton", "An undead foe, still holding what it was buried with.", {
    dice: "6 4 4 6 6",
    skills: "Athletics d4, Fighting d6, Notice d4",
    abilities: "Fearless, Undead",
    tougher: 2,
    gear: "Short Sword",
  }),
];

export const beasts: readonly Sheet[] = [
  starter("Moor Wolf", "A beast that hunts in a pack.", {
    dice: "8 6 6 6 6",
    animal: true,
    skills: "Athletics d8, Fighting d6, Notice d8, Stealth d6, Survival d6",
    edges: "Alertness",
    pace: 8,
    runningDie: "d10",
    weapons: [natural("Bite", "Str+d4")],
  }),
  starter("Cave Bear", "A beast that was here first.", {
    dice: "6 4 8 12 10",
    animal: true,
    skills: "Athletics d6, Fighting d8, Intimidation d8, Notice d6",
    abilities: "Resilient",
    pace: 7,
    size: 2,
    weapons: [natural("Claws", "Str+d6"), natural("Bite", "Str+d4")],
  }),
  starter("Riding Horse", "A beast and a mount.", {
    dice: "6 4 6 12 8",
    animal: true,
    skills: "Athletics d8, Fighting d4, Notice d6",
    pace: 12,
    runningDie: "d8",
    size: 2,
    weapons: [natural("Kick", "Str+d4")],
  }),
  starter("Hill Ogre", "A big foe with a small plan.", {
    dice: "4 4 6 12+1 10",
    skills: "Athletics d6, Fighting d8, Intimidation d8, Notice d4",
    edges: "Sweep",
    abilities: "Very Resilient",
    pace: 7,
    size: 3,
    gear: "Heavy Club, Padded Coat",
  }),
  starter("Cinder Drake", "A big monster: a match for a whole party.", {
    wildCard: true,
    dice: "6 6 10 12+3 10",
    skills: "Athletics d8, Fighting d8, Intimidation d10, Notice d8",
    abilities: "Fear, Hardy, Low Light Vision",
    size: 5,
    hide: 3,
    weapons: [
      natural("Bite", "Str+d6"),
      natural("Fiery Breath", "3d6", { range: [9, 9, 9], skill: "Athletics", template: "cone", evadable: true }),
    ],
  }),
];
