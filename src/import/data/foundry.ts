import { sum } from "../../chance/lists.ts";
import { parryFrom, rankAfter, torsoArmor, toughnessFrom } from "../../systems/swade/derived.ts";

import { ATTRIBUTES, makeTrait, parseTrait, stepTrait } from "../../systems/swade/trait.ts";
import { type Draft, emptyDraft } from "../draft.ts";
import { dieIn } from "../trait-names.ts";
import { addItem, dataOf, dieAt, isInOffHand, isReadied, typeOf } from "./foundry-items.ts";
import { type Fields, flagAt, isFields, listAt, numberAt, positiveAt, textAt, valueAt } from "./values.ts";

export const isFoundry = (record: Fields): boolean =>
  typeof record.type === "string" && (isFields(record.system) || isFields(record.data));

/** Vehicles, groups and the dummies that stand for a pack's folders are not people. */
export const isPerson = (actor: Fields): boolean =>
  (typeOf(actor) === "character" || typeOf(actor) === "npc") && !String(actor.name).startsWith("#[CF_");

/** States that get left switched on. The fight applies these itself. */
const PASSING = /^(?:berserk|defend|wild attack|prone|protection|shaken|stunned|bound|entangled)/i;

const labelOf = (effect: Fields): string => textAt(effect, "name") || textAt(effect, "label");

/** The changes in force, each once, though older files keep an item's effect on the actor as well. */
function changesOf(actor: Fields): Fields[] {
  const own = listAt(actor, "effects");
  const copied = new Set(own.map(labelOf));
  const granted = listAt(actor, "items")
    .filter((item) => !["weapon", "armor", "shield", "gear"].includes(typeOf(item)) || isReadied(dataOf(item)))
    .flatMap((item) => listAt(item, "effects"))
    .filter((effect) => effect.transfer !== false && !copied.has(labelOf(effect)));
  return [...own, ...granted]
    .filter((effect) => effect.disabled !== true && !PASSING.test(labelOf(effect)))
    .flatMap((effect) => [...listAt(effect, "changes"), ...listAt(effect, "system.changes")]);
}

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** A number with the Active Effects that aim at any of these keys. */
function changed(changes: readonly Fields[], number: number, ...keys: string[]): number {
  return changes.reduce((value, change) => {
    const by = numberAt(change, "value");
    if (by === undefined || !keys.includes(textAt(change, "key").replace(/^(?:data|system)\./, ""))) return value;
    const mode = textAt(change, "type") || MODES[numberAt(change, "mode") ?? 0];
    if (mode === "add" || mode === "subtract") return value + (mode === "add" ? by : -by);
    if (mode === "upgrade" || mode === "downgrade") return Math[mode === "upgrade" ? "max" : "min"](value, by);
    return mode === "multiply" ? value * by : mode === "override" ? by : value;
  }, number);
}

/** A stored number may be stale, and the sum may lack gear that was never entered. Both err low, so the higher stands. */
function settle(draft: Draft, name: string, stored: number | undefined, worked: number, automatic: boolean): number {
  if (!stored) return Math.max(0, worked);
  if (!automatic || stored === worked) return stored;
  const taken = Math.max(stored, worked);
  draft.assumed.push(`${name} is stored as ${stored} but works out to ${worked}: ${taken}.`);
  return taken;
}

function readDefences(draft: Draft, actor: Fields, changes: readonly Fields[]): void {
  const data = dataOf(actor);
  const ambidextrous = draft.edges.some(({ name }) => /^ambidextrous/i.test(name));
  const held = listAt(actor, "items")
    .filter((item) => typeOf(item) === "weapon")
    .map(dataOf)
    .filter((weapon) => isReadied(weapon) && (ambidextrous || !isInOffHand(weapon)))
    .map((weapon) => (numberAt(weapon, "parry") ?? 0) + (numberAt(weapon, "trademark") ?? 0));
  const parry = sum([
    parryFrom(draft.skills.Fighting),
    draft.shield?.parry ?? 0,
    numberAt(data, "stats.parry.modifier") ?? 0,
    ...held,
  ]);
  draft.parry = settle(
    draft,
    "Parry",
    positiveAt(data, "stats.parry.value"),
    changed(changes, parry, "stats.parry.value", "stats.parry.modifier"),
    flagAt(data, "details.autoCalcParry") === true,
  );

  const worn = Math.max(0, changed(changes, torsoArmor(draft.armors), "stats.toughness.armor"));
  const bare =
    toughnessFrom(draft.attributes.vigor ?? "d4") +
    (draft.size ?? 0) +
    (numberAt(data, "stats.toughness.modifier") ?? 0);
  const worked = changed(changes, bare, "stats.toughness.value", "stats.toughness.modifier") + worn;
  const automatic = flagAt(data, "details.autoCalcToughness") === true;
  draft.toughness = settle(draft, "Toughness", positiveAt(data, "stats.toughness.value"), worked, automatic);
  const bracket = /\((\d+)\)/.exec(textAt(data, "stats.toughness.value"))?.[1];
  const stored = bracket ? Number(bracket) : positiveAt(data, "stats.toughness.armor");
  draft.armor = automatic && draft.toughness === worked ? worn : (stored ?? worn);
}

function readPace(draft: Draft, data: Fields, changes: readonly Fields[]): void {
  const usual = textAt(data, "pace.base") || "ground";
  const ground = numberAt(data, "pace.ground");
  const pace = ground ?? numberAt(data, `pace.${usual}`) ?? numberAt(data, "stats.speed.value");
  if (pace !== undefined) draft.pace = Math.max(0, changed(changes, pace, "stats.speed.value", "pace", "pace.ground"));
  for (const way of ["fly", "swim", "burrow"]) {
    if (positiveAt(data, `pace.${way}`)) draft.notes.push(`Pace ${numberAt(data, `pace.${way}`)} (${way})`);
  }
  const stored = positiveAt(data, "pace.running.die") ?? positiveAt(data, "stats.speed.runningDie");
  const sides = stored ?? parseTrait(dieIn(textAt(data, "stats.speed.sprintDie")) ?? "d6").sides;
  const steps = Math.round(changed(changes, sides, "stats.speed.runningDie", "pace.running.die") / 2) - 2;
  const bonus = (numberAt(data, "pace.running.mod") ?? numberAt(data, "stats.speed.runningMod") ?? 0) % 100;
  const die = makeTrait({ sides: stepTrait({ sides: 4, bonus: 0 }, steps).sides, bonus });
  if (die !== "d6") draft.runningDie = die;
}

export function readFoundry(actor: Fields): Draft {
  const draft = emptyDraft();
  const data = dataOf(actor);
  const changes = changesOf(actor);
  draft.name = textAt(actor, "name").slice(0, 200);
  draft.wildCard = typeOf(actor) === "character" || data.wildcard === true;
  for (const attribute of ATTRIBUTES) draft.attributes[attribute] = dieAt(data, `attributes.${attribute}.die`);
  draft.animal = flagAt(data, "attributes.smarts.animal");
  draft.ancestry = textAt(data, "details.species.name").slice(0, 200) || undefined;
  draft.size = changed(changes, numberAt(data, "stats.size") ?? 0, "stats.size");

  const items = listAt(actor, "items");
  for (const item of items.toSorted((a, b) => Number(isReadied(dataOf(b))) - Number(isReadied(dataOf(a)))))
    addItem(draft, item);
  const actions = items.filter((item) => typeOf(item) === "action").map((item) => textAt(item, "name"));
  if (actions.length > 0) draft.notes.push(`Actions: ${actions.join(", ")}`);
  if (Array.isArray(actor.items) && actor.items.length > items.length)
    draft.assumed.push(
      "Its skills and gear are stored apart from it. Use Export Data on the actor in Foundry to get them.",
    );

  readPace(draft, data, changes);
  readDefences(draft, actor, changes);
  if (draft.wildCard) draft.bennies = positiveAt(data, "bennies.max");
  const pools = [data.powerPoints, ...Object.values(isFields(data.powerPoints) ? data.powerPoints : {})];
  draft.powerPoints = pools.reduce((most: number, pool) => Math.max(most, numberAt(pool, "max") ?? 0), 0) || undefined;
  draft.advances =
    listAt(data, "advances.list").filter(({ planned }) => !planned).length || positiveAt(data, "advances.value");
  if (draft.advances || typeOf(actor) === "character") draft.rank = rankAfter(draft.advances ?? 0);
  for (const path of ["biography.value", "appearance", "notes", "goals"]) {
    const text = textAt(valueAt(data, "details"), path);
    if (text) draft.notes.push(text);
  }
  if (positiveAt(data, "wounds.value") || positiveAt(data, "fatigue.value"))
    draft.assumed.push("It arrives without its Wounds and Fatigue.");
  return draft;
}
