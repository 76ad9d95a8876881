import { z } from "zod";
import { setting } from "../vocabulary/parameters.ts";
import { stat } from "../vocabulary/stats.ts";

const flag = z.boolean();

export const sweeps = setting("sweeps", "The figure can strike everyone in reach with one roll", flag, false);
export const marksman = setting("marksman", "A single shot, standing still, has half the benefit of Aim", flag, false);
export const twoHanded = setting("twoHanded", "A second attack with the other hand is no Multi-Action", flag, false);
export const mustWildAttack = setting("mustWildAttack", "Every Fighting attack is a Wild Attack", flag, false);
export const heavyAttacks = setting("heavyAttacks", "The figure's attacks count as Heavy Weapons", flag, false);
export const unharmed = setting("unharmed", "Damage does nothing to the figure", flag, false);
export const unwounded = setting("unwounded", "Damage can Shake the figure, and never Wounds it", flag, false);
export const countsShots = setting("countsShots", "Shots are counted, and weapons need reloading", flag, true);

export const FRENZY_DICE = stat("frenzyDice", "Further Fighting dice for one attack a turn");
export const RAPID_FIRE = stat("rapidFire", "Attacks a turn that can raise Rate of Fire by 1");
export const UNARMED_STEPS = stat("unarmedSteps", "A d4 on bare fists, then die types more, as on claws");
