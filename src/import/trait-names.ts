import { skills } from "../systems/swade/skills.ts";
import { type Attribute, makeTrait } from "../systems/swade/trait.ts";
import type { Draft } from "./draft.ts";
import { forgiving, glossary, keyOf, titleCase, trimmed, unbracket } from "./words.ts";

const ATTRIBUTE_NAMES = glossary<Attribute>({
  agility:
    "Agility, Ag, Agi, Agl, Agil, Geschicklichkeit, Ges, Agilité, Agilidad, Agilidade, Agilità, Zręczność, Ловкость",
  smarts: "Smarts, Smart, Sm, Sma, Smt, Smr, Smrt, Verstand, Ver, Intellect, Astucia, Intelligenza, Spryt, Смекалка",
  spirit: "Spirit, Sp, Spi, Spr, Spt, Spir, Willenskraft, Wil, Âme, Espíritu, Espírito, Spirito, Duch, Характер",
  strength: "Strength, St, Str, Stärke, Stä, Force, Fuerza, Força, Forza, Siła, Сила",
  vigor: "Vigor, Vigour, Vi, Vig, Vgr, Konstitution, Kon, Vigueur, Vigore, Wigor, Выносливость",
});

export const attributeNamed = forgiving(ATTRIBUTE_NAMES);

/** Skills of older editions and of settings, listed so that none is taken for a slip. */
const OLDER =
  "Climbing, Swimming, Throwing, Tracking, Guts, Streetwise, Lockpicking, Investigation, Knowledge, Diving, Trade, Alchemy, Psychology, Vehicles, Writing, Hiding";

const SKILL_NAMES = new Map([
  ...[...skills.usual.map(({ name }) => name), ...OLDER.split(", ")].map((name) => [keyOf(name), name] as const),
  ...glossary({
    Athletics: "Ath, Athl, Athletik, Athlétisme, Atletismo, Atletica, Wysportowanie, Атлетика",
    Battle: "Kriegskunst, Stratégie, Tácticas, Batalha, Battaglia",
    "Common Knowledge":
      "CK, Com Know, Comm Know, Common Know, C Knowledge, Com Knowledge, Allgemeinwissen, Culture générale, Conocimientos Generales, Conhecimento Geral, Conoscenze Comuni, Wiedza ogólna",
    Driving: "Drive, Fahren, Conduite, Conducir, Dirigir, Guidare",
    Faith: "Glaube, Foi, Fe, Fede, Wiara, Вера",
    Fighting: "Fight, Kämpfen, Combat, Pelear, Lutar, Combattere, Walka, Драка",
    Healing: "Heal, Heilen, Soins, Medicina, Curar, Guarigione, Leczenie, Лечение",
    Intimidation: "Intimidate, Intim, Einschüchtern, Intimidar, Intimidire, Zastraszanie, Запугивание",
    Notice: "Wahrnehmung, Perception, Notar, Perceber, Percezione, Spostrzegawczość, Внимание",
    Persuasion: "Persuade, Pers, Überreden, Persuadir, Persuasione, Przekonywanie, Убеждение",
    Piloting: "Pilot, Pilotage, Pilotar, Pilotare",
    Repair: "Reparieren, Réparation, Reparar, Consertar, Riparare",
    Riding: "Ride, Reiten, Équitation, Cabalgar, Cavalgar, Cavalcare, Jeździectwo",
    Shooting: "Shoot, Schießen, Schiessen, Tir, Disparar, Atirar, Sparare, Strzelanie, Стрельба",
    Spellcasting: "Zaubern, Magie, Hechicería, Conjurar",
    Stealth: "Heimlichkeit, Discrétion, Sigilo, Furtividade, Furtività, Skradanie, Скрытность",
    Survival: "Überleben, Survie, Supervivencia, Sobrevivência, Sopravvivenza, Выживание",
    Taunt: "Provozieren, Provocation, Provocar, Provocare",
    Tracking: "Track",
    Climbing: "Climb",
    Swimming: "Swim",
    Throwing: "Throw",
  }),
]);

export const skillNamed = forgiving<string>(SKILL_NAMES);

/** The source of a pattern for a trait die, in any language's letter. Its groups are the sides, the sign and the bonus. */
export const DIE = String.raw`(?<![\p{L}\d])1?[dwkк] ?(4|6|8|10|12)(?![\d\p{L}])(?: ?([+-]) ?(\d{1,2})(?![\d/]|d\d))?`;

/** The five attributes by their first letters. */
export const INITIALS = /^A:? ?d\d.{0,9}S:? ?d\d.{0,9}S:? ?d\d.{0,9}S:? ?d\d.{0,9}V:? ?d\d/i;

export const dieOf = ([, sides, sign, bonus]: readonly (string | undefined)[]): string =>
  makeTrait({ sides: Number(sides), bonus: Number(`${sign ?? ""}${bonus ?? 0}`) });

const ANY_DIE = new RegExp(DIE, "iu");

export function dieIn(text: string): string | undefined {
  const found = ANY_DIE.exec(text);
  return found ? dieOf(found) : undefined;
}

const isCurrent = (name: string | undefined): name is string => skills.usual.some((skill) => skill.name === name);

/** The name under which the rules know a skill, or else its own. */
function spelling(written: string): string {
  const known = skillNamed(written);
  if (known) return known;
  const { words, brackets } = unbracket(written.replace(/: ?([^:]+)$/, " ($1)"));
  const [subject = ""] = brackets;
  const general = skillNamed(words);
  if (general === "Knowledge" && isCurrent(skillNamed(subject))) return skillNamed(subject) as string;
  if (isCurrent(general) && general !== "Language" && general !== "Science") return general;
  const name = subject ? `${general ?? words} (${brackets.join(") (")})` : words;
  return name === name.toLowerCase() || name === name.toUpperCase() ? titleCase(name) : name;
}

export function addSkill(draft: Draft, given: string, die: string): void {
  const written = trimmed(
    given
      .replace(/[*†★]/g, "")
      .replace(/ ?\((\p{L}+)\)/gu, (whole, word: string) => (attributeNamed(word) ? "" : whole)),
  );
  if (/^\(?(?:unskilled|untrained|ungeübt)/i.test(written)) return;
  const respelt = spelling(written);
  const name = [respelt, written].find((each) => !(each in draft.skills));
  if (name === undefined) {
    if (draft.skills[respelt] !== die) draft.notes.push(`${written} ${die}`);
    return;
  }
  draft.skills[name] = die;
  if (keyOf(name) !== keyOf(written)) draft.assumed.push(`"${written}" is read as ${name}.`);
}
