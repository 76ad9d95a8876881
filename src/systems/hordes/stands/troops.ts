import { refuse, suggestion } from "../../../chance/refusal.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import type { Result } from "./terms.ts";
import { STRONGHOLD } from "./terms.ts";
import { type Clause, type Troop, troopSchema } from "./troop.ts";

const by = (result: Result, ...winners: string[]): Clause => ({ result, by: winners });
const always = (result: Result): Clause => ({ result });

const troop = (
  name: string,
  kind: Troop["class"],
  [ap, foot, mounted]: [number, number, number],
  more: Partial<Troop>,
): Troop => ({
  name,
  class: kind,
  ap,
  foot,
  mounted,
  ...more,
});

const GOD = [by("leaves", "God", "Magician", "Cleric"), always("holds")];
const SPELLBOUND = by("ensorcelled", "Magician");
const HERO = {
  beaten: [SPELLBOUND, by("destroyed", "Hero", "Paladin", "Artillery"), by("flees", STRONGHOLD)],
  doubled: [SPELLBOUND],
};
const UNYIELDING: Clause[] = [{ result: "destroyed", close: true }, always("holds")];
const BOGGED: Clause = { result: "destroyed", going: "bad" };
const RIDDEN_DOWN: Clause = { ...by("destroyed", "mounted"), close: true };
const LANCED: Clause = { ...by("destroyed", "Knights"), going: "good" };
const RANK_AND_FILE = [by("destroyed", "Warband"), LANCED];
const WALLS: Clause[] = [{ ...by("destroyed", "foot", "mounted"), close: true }, always("holds")];

export const troopTypes: Section<Troop> = {
  name: "troopTypes",
  about: "The types of stand in a Hordes battle, with their factors and what defeat does to them",
  schema: troopSchema,
  usual: [
    troop("God", "aerial", [4, 6, 6], { neverGeneral: true, summoned: "singly", beaten: GOD, doubled: GOD }),
    troop("Dragon", "aerial", [4, 6, 6], {
      neverGeneral: true,
      summoned: "together",
      beaten: [by("destroyed", "Hero", "Paladin"), always("leaves")],
    }),
    troop("Aerial hero", "aerial", [6, 5, 5], { countsAs: "Hero", ...HERO }),
    troop("Airboat", "aerial", [3, 5, 3], { beaten: [by("flees", "Magician")] }),
    troop("Flyers", "aerial", [2, 2, 2], {
      beaten: [by("flees", "Magician")],
      doubled: [by("destroyed", "Hero", "Magician", "aerial", "Shooters"), always("flees")],
    }),
    troop("Paladin", "mounted", [4, 6, 6], { neverGeneral: true, beaten: UNYIELDING }),
    troop("Hero", "mounted", [4, 5, 5], HERO),
    troop("Behemoth", "mounted", [4, 4, 5], { beaten: [by("flees", "Artillery", "Magician", "Dragon")] }),
    troop("Knights", "mounted", [2, 3, 4], {
      beaten: [
        by("destroyed", "Behemoth"),
        { ...by("destroyed", "Shooters", "Artillery", "Magician"), charged: true },
        BOGGED,
      ],
    }),
    troop("Beasts", "mounted", [2, 3, 4], { neverGeneral: true, rough: true, beaten: [RIDDEN_DOWN] }),
    troop("Riders", "mounted", [2, 3, 3], { beaten: [BOGGED] }),
    troop("Magician", "foot", [4, 4, 4], {
      skill: "Spellcasting",
      ranged: "spell",
      beaten: [SPELLBOUND, by("destroyed", "Hero", "Paladin", "Dragon", "God")],
      doubled: [SPELLBOUND],
    }),
    troop("Cleric", "foot", [3, 4, 4], { skill: "Faith", beaten: RANK_AND_FILE }),
    troop("Artillery", "foot", [3, 4, 4], { skill: "Shooting", ranged: "shot", beaten: UNYIELDING }),
    troop("Sneakers", "foot", [3, 5, 3], { skill: "Stealth", neverGeneral: true, beaten: [always("flees")] }),
    troop("Blades", "foot", [2, 5, 3], { beaten: [by("destroyed", "Warband")] }),
    troop("Spears", "foot", [2, 4, 4], { ranks: true, beaten: RANK_AND_FILE }),
    troop("Shooters", "foot", [2, 3, 4], { skill: "Shooting", ranged: "shot", rough: true, beaten: [RIDDEN_DOWN] }),
    troop("Warband", "foot", [2, 3, 3], { ranks: true, rough: true, beaten: [by("destroyed", "Behemoth"), LANCED] }),
    troop("Hordes", "foot", [1, 2, 2], { replaced: true, beaten: RANK_AND_FILE }),
    troop("Lurkers", "foot", [1, 2, 2], {
      skill: "Stealth",
      neverGeneral: true,
      rough: true,
      beaten: [always("leaves")],
    }),
    troop(STRONGHOLD, "foot", [0, 6, 6], { neverGeneral: true, beaten: WALLS, doubled: WALLS }),
  ],
};

/** People write "2 heroes" and "a blade" as readily as the list's own names. */
export function troopNamed(rules: Rules, name: string): Troop {
  for (const form of [name, `${name}s`, name.replace(/s$/i, ""), name.replace(/es$/i, "")]) {
    const found = rules.find(troopTypes, form);
    if (found) return found;
  }
  const names = rules.entries(troopTypes).map((each) => each.name);
  return refuse(`There is no troop type "${name}". ${suggestion(name, names)}`);
}
