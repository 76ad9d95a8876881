import { refuse, suggestion } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { recounted } from "../../swade/builder/numbers.ts";
import { featureFaults } from "../../swade/builder/requirements.ts";
import {
  attributeBehind,
  attributeOf,
  dieAt,
  dieOf,
  isCheap,
  levelIn,
  levelOf,
  stepped,
} from "../../swade/builder/traits.ts";
import { perSheet } from "../../swade/per-sheet.ts";
import type { Sheet } from "../../swade/sheet.ts";
import { skills } from "../../swade/skills.ts";
import { ATTRIBUTES, capital } from "../../swade/trait.ts";
import { isWildCard, serves } from "../muster.ts";
import { note } from "../report.ts";
import type { Desk, Force, Unit } from "../state.ts";
import { actionsPerLevelUp, levelUpEdges } from "../words.ts";

/** The level-ups that a unit has had, whether or not it has chosen them yet. */
export const experienceOf = (unit: Unit, rules: Rules): number =>
  isWildCard(unit) ? 0 : Math.max(unit.levelUps, Math.floor(unit.actions / rules.get(actionsPerLevelUp)));

export const levelUpsOwed = (unit: Unit, rules: Rules): number =>
  unit.soldiers.some(serves) ? Math.max(0, experienceOf(unit, rules) - unit.levelUps) : 0;

export interface Improvement {
  readonly name: string;
  readonly kind: "attribute" | "skill" | "new skill" | "edge";
  /** The die that a Trait would have. */
  readonly die?: string;
  /** It is a skill below its attribute, so two such make one level-up. */
  readonly half?: boolean;
  readonly whyNot?: string;
}

function edgeFault(sheet: Sheet, name: string, rules: Rules): string | undefined {
  const edge = { name };
  // Rank is not kept, so it bars nothing.
  return featureFaults({ ...sheet, edges: [...sheet.edges, edge] }, edge, "edges", "legendary", rules)[0];
}

const improvementsTo = perSheet((sheet, rules): Improvement[] => {
  const trait = (name: string, kind: Improvement["kind"]): Improvement => ({
    name,
    kind,
    die: dieAt(Math.min(levelOf("d12"), levelIn(sheet, name) + 1)),
    half: kind === "skill" && isCheap(sheet, name, rules),
    whyNot: levelIn(sheet, name) >= levelOf("d12") ? `${name} cannot rise past d12.` : undefined,
  });
  return [
    ...ATTRIBUTES.map((name) => trait(capital(name), "attribute")),
    ...Object.keys(sheet.skills).map((name) => trait(name, "skill")),
    ...rules.entries(skills).flatMap(({ name }) => (dieOf(sheet, name) ? [] : trait(name, "new skill"))),
    ...rules
      .get(levelUpEdges)
      .map((name): Improvement => ({ name, kind: "edge", whyNot: edgeFault(sheet, name, rules) })),
  ];
});

function attributeFault({ raised, levelUps, name: unit }: Unit, name: string): string | undefined {
  if (raised.some((each) => each === attributeOf(name))) return `${unit} has raised ${name} once, which is the limit.`;
  return levelUps % 2 === 0
    ? `An attribute can rise only at every second level-up, and this is number ${levelUps + 1}.`
    : undefined;
}

/** All that a unit's next level-up could buy, and why it may not. */
export const improvementsOf = (unit: Unit, rules: Rules): Improvement[] =>
  improvementsTo(unit.sheet, rules).map((each) =>
    each.kind === "attribute" ? { ...each, whyNot: attributeFault(unit, each.name) ?? each.whyNot } : each,
  );

/** Kept by sheet, so that a forecast's units which grow alike share what is worked out from their sheets. */
const successorsOf = perSheet(() => new Map<string, Sheet>());

function improved(sheet: Sheet, chosen: readonly Improvement[], rules: Rules): Sheet {
  const [known, key] = [successorsOf(sheet, rules), chosen.map(({ name }) => name).join()];
  const step = (each: Sheet, { name, kind }: Improvement): Sheet =>
    kind === "edge" ? { ...each, edges: [...each.edges, { name }] } : stepped(each, name, 1);
  const next = known.get(key) ?? recounted(sheet, chosen.reduce(step, sheet), rules);
  known.set(key, next);
  return next;
}

function refuseUnearned(unit: Unit, rules: Rules): void {
  if (isWildCard(unit)) refuse(`${unit.name} is a Wild Card, and takes Advances as usual. Edit the sheet instead.`);
  if (!unit.soldiers.some(serves)) refuse(`No one is left in ${unit.name} to take a level-up.`);
  const needed = (unit.levelUps + 1) * rules.get(actionsPerLevelUp) - unit.actions;
  if (needed > 0)
    refuse(`${unit.name} has no level-up to take. The next comes after ${plural(needed, "more action")}.`);
}

/** Spends a level-up on an Edge, an attribute, a skill, or two skills that are below their attributes. */
export function levelUp(desk: Desk, force: Force, unit: Unit, names: readonly string[]): void {
  const { rules } = desk;
  refuseUnearned(unit, rules);
  if (names.length === 0) refuse("Choose what the level-up buys.");
  const open = improvementsOf(unit, rules);
  const chosen = names.map(
    (name) =>
      open.find((each) => each.name === name) ??
      open.find((each) => nameKey(each.name) === nameKey(name)) ??
      refuse(
        `"${name}" is no Trait, and no Edge that a level-up can buy. ${suggestion(
          name,
          open.map((each) => each.name),
        )}`,
      ),
  );
  for (const { name, kind, half, whyNot } of chosen) {
    if (whyNot) refuse(whyNot);
    if (chosen.length > 1 && !half)
      refuse(
        `${name} ${kind === "skill" ? `is not below ${attributeBehind(unit.sheet, name, rules)}, so it ` : ""}takes a whole level-up.`,
      );
  }
  if (new Set(chosen).size < chosen.length) refuse("The two skills must be different.");
  unit.sheet = improved(unit.sheet, chosen, rules);
  unit.levelUps += 1;
  unit.raised = [
    ...unit.raised,
    ...chosen.flatMap(({ name, kind }) => (kind === "attribute" && attributeOf(name)) || []),
  ];
  const gains = chosen.map(({ name, kind }) => (kind === "edge" ? name : `${name} ${dieOf(unit.sheet, name)}`));
  note(desk, force, "level-ups", unit, `levels up: ${gains.join(" and ")}`, "great");
}

const WANTED = [
  "Vigor",
  "Agility",
  "Spirit",
  "Shooting",
  "Marksman",
  "Dodge",
  "Combat Reflexes",
  "Fighting",
  "Stealth",
];

/** Takes every level-up that is owed, in ways that help a unit to last and to shoot. */
export function levelUpAll(desk: Desk, force: Force): void {
  for (const unit of force.units)
    for (let owed = levelUpsOwed(unit, desk.rules); owed > 0; owed--) {
      const open = improvementsOf(unit, desk.rules).filter(({ whyNot }) => !whyNot);
      const wanted = WANTED.find((name) => open.some((each) => each.name === name));
      const best = open.find(({ name }) => name === wanted) ?? open[0];
      if (!best) break;
      const second = best.half ? open.find((each) => each.half && each !== best) : undefined;
      levelUp(desk, force, unit, second ? [best.name, second.name] : [best.name]);
    }
}
