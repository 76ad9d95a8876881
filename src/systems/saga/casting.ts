import { at } from "../../chance/lists.ts";
import type { Modifier } from "../../chance/modifier.ts";
import { refuse } from "../../chance/refusal.ts";
import { plural, verdict } from "../../chance/story.ts";
import { titled } from "./cards.ts";
import { dealDamage } from "./damage.ts";
import { bandsBetween, best, heldBy } from "./fight/field.ts";
import { groupOf } from "./fight/groups.ts";
import { listed } from "./fight/movement.ts";
import { claimTurn } from "./fight/turns.ts";
import { spellPoints, spheresOf } from "./hero.ts";
import type { Call, FoeMove, Intent, Of } from "./intents.ts";
import { contestTest, type Moment, opposition, type Plan, testOf } from "./plan.ts";
import { callFor, type Figure, type Foe, figureOf, heroOf, isHero, npcOf, type Play, type Scene } from "./scene.ts";
import { ARTS, spellCost, spellDifficulty } from "./spell.ts";
import { heal, woundHero, woundNpc } from "./wounds.ts";

export type Spell = Of<Intent, "spell">;

/** The step of invocation that fits in a turn of about a minute. */
export const WITHIN_A_TURN = 4;

const targetsOf = (scene: Scene, spell: Spell): Figure[] =>
  [...new Set(spell.targets)].map((id) => figureOf(scene, id));

/** The NPCs that resist a spell. No one resists being healed. */
export const resistersOf = (scene: Scene, spell: Spell): Foe[] =>
  targetsOf(scene, spell).filter((target): target is Foe => !isHero(target) && spell.does !== "healing");

/** A spell's difficulty, with the best resistance among its targets. */
export function priceSpell(scene: Scene, spell: Spell): Modifier[] {
  const resistances = resistersOf(scene, spell).map((foe) => opposition(foe, ARTS[spell.art].resistedBy));
  const veil = resistersOf(scene, spell).find(({ open }) => !open);
  const highest = best(resistances, ({ value }) => value);
  return spellDifficulty(
    spell,
    new Set(spell.spheres).size,
    highest && { ...highest, secretOf: veil?.id ?? highest.secretOf },
  );
}

function reaches({ scene, hero }: Moment, range: number, target: Figure): boolean {
  if (!hero.place) return true;
  if (range > 1) return bandsBetween(hero, target) <= range - 2;
  return isHero(target) ? bandsBetween(hero, target) === 0 : heldBy(scene, hero).includes(target.id);
}

function checkSpell(moment: Moment, spell: Spell, targets: readonly Figure[]): void {
  const { scene, setting, hero } = moment;
  const known = spheresOf(hero, spell.art);
  if (known.length === 0)
    refuse(`${hero.name} knows no ${spell.art}, which needs ${titled(ARTS[spell.art].ability)} code A or B.`);
  const strange = spell.spheres.find((sphere) => !known.includes(sphere));
  if (strange) refuse(`${hero.name} does not know ${strange}. Choose from ${known.join(", ")}.`);
  if (spell.does === "healing" && !spell.spheres.includes("healing"))
    refuse("A spell that heals needs the healing sphere.");
  if (spell.does === "healing" && !targets.every(isHero))
    refuse("Healing gives back cards, and only heroes hold them.");
  if (spell.does !== "other" && targets.length === 0) refuse("Choose whom the spell is cast on.");
  const most = at(setting.spellTargets, spell.area - 1);
  if ((spell.over ?? "people") === "people" && targets.length > most)
    refuse(`That area covers ${plural(most, "person", "people")}. Widen it, or choose fewer targets.`);
  if (!hero.place) return;
  claimTurn(scene, hero, "act");
  if (groupOf(scene, hero)) refuse(`${hero.name} is in a group, which fights as one (house rule 9).`);
  if (spell.invocation < WITHIN_A_TURN) refuse("A turn is about a minute, so that invocation is too slow for a fight.");
  const far = targets.find((target) => !reaches(moment, spell.range, target));
  if (far) refuse(`${far.name} is beyond the spell's range. Lengthen it.`);
}

export function planSpell(moment: Moment, spell: Spell): Plan {
  const { scene, setting, hero } = moment;
  const targets = targetsOf(scene, spell);
  checkSpell(moment, spell, targets);
  const difficulty = priceSpell(scene, spell);
  const cost = spellCost(difficulty);
  const guessing = resistersOf(scene, spell).some(({ open }) => !open);
  const points = guessing
    ? (spell.commit ?? refuse("The target's resistance is not known. Say how many spell points to commit."))
    : cost;
  const left = spellPoints(hero, spell.art);
  if (points > left) refuse(`That takes ${plural(points, "spell point")}, and ${hero.name} has ${left}.`);
  return {
    test: testOf(hero, spell.art, ARTS[spell.art].ability, difficulty),
    opening: [
      hero,
      `casts ${spell.name ?? "a spell"}`,
      targets.length > 0 && ["on", listed(targets)],
      `for ${plural(points, "point")}`,
    ],
    damage: spell.does === "damage" ? at(setting.spellDamage, spell.effect - 1) : undefined,
    resolve(play, { success, turned }, extraDamage) {
      hero.spent[spell.art] += points;
      if (hero.place) hero.place.acted = true;
      if (!success) return;
      if (points < cost)
        return play.use.story?.tell("Too few points were committed", ":", verdict("the spell fails", "bad"));
      if (spell.does === "healing")
        for (const target of targets.filter(isHero)) heal(play, target, at(setting.spellHealing, spell.effect - 1));
      if (spell.does !== "damage") return;
      const strength = { label: "spell", value: at(setting.spellDamage, spell.effect - 1) };
      const damage = dealDamage(play.use, [strength, { label: "trumps", value: turned }, ...extraDamage]);
      for (const target of targets) {
        if (isHero(target)) woundHero(play, target, damage, null);
        else woundNpc(play, target, damage);
      }
    },
  };
}

export function foeCasts({ use, state }: Play, foe: Foe, { art, targets, damage }: Of<FoeMove, "spell">): void {
  const heroes = [...new Set(targets)].map((id) => heroOf(state, id));
  if (foe.place) claimTurn(state, foe, "act").acted = true;
  foe.hidden = false;
  use.story?.tell(foe, `works ${art} on`, listed(heroes), ".");
  for (const hero of heroes) callFor(state, { kind: "resist-spell", hero: hero.id, foe: foe.id, art, damage });
}

export function planSpellResistance(moment: Moment, { foe: id, art, damage }: Of<Call, "resist-spell">): Plan {
  const { scene, hero } = moment;
  const [foe, { ability, resistedBy }] = [npcOf(scene, id), ARTS[art]];
  return {
    test: contestTest(moment, "resist magic", [resistedBy, ability], foe),
    opening: [hero, `resists the ${art} of`, foe],
    verdicts: ["it takes hold", "resisted"],
    resolve(play, { success }, extraDamage) {
      if (success || damage === 0) return;
      woundHero(play, hero, dealDamage(play.use, [{ label: "spell", value: damage }, ...extraDamage]), resistedBy);
    },
  };
}
