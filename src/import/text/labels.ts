import { glossary, keyOf } from "../words.ts";

const SECTIONS = {
  name: "Name, Character Name, NPC, Monster, Creature, Nom, Nombre, Nome",
  attributes:
    "Attributes, Attribute, Attribs, Attr, Stats, Traits, Traits and Skills, Attributs, Atributos, Attributi, Cechy, Характеристики",
  skills:
    "Skills, Skill, Core Skills, Other Skills, Fertigkeiten, Compétences, Habilidades, Perícias, Abilità, Umiejętności, Навыки",
  numbers:
    "Derived, Derived Stats, Derived Statistics, Derived Traits, Derived Attributes, Secondary Stats, Secondary Statistics, Combat Stats, Abgeleitete Werte",
  edges:
    "Edges, Edge, Edges & Hindrances, Edges and Hindrances, Edges/Hindrances, Hindrances & Edges, Talente, Atouts, Ventajas, Vantagens, Vantaggi, Przewagi, Черты",
  hindrances:
    "Hindrances, Hindrance, Hinderances, Hinderance, Handicaps, Desventajas, Complicações, Svantaggi, Zawady, Изъяны",
  gear: "Gear, Equipment, Possessions, Inventory, Items, Ausrüstung, Équipement, Matériel, Equipo, Equipamento, Equipaggiamento, Sprzęt, Ekwipunek, Снаряжение",
  weapons: "Weapons, Weapon, Melee Weapons, Ranged Weapons, Melee, Ranged, Waffen, Armes, Armas, Armi, Broń, Оружие",
  attacks: "Attacks, Attack, Actions, Natural Weapons, Natural Attacks, Angriffe, Attaques, Ataques",
  armors: "Armor, Armour, Armors, Shield, Shields, Rüstung, Panzerung, Armure, Armadura, Armatura",
  abilities:
    "Special Abilities, Special Ability, Abilities, Special, Specials, Special Rules, Racial Abilities, Ancestral Abilities, Monstrous Abilities, Spezialfähigkeiten, Besondere Fähigkeiten, Capacités spéciales, Capacidades Especiales, Habilidades Especiales, Habilidades Especiais, Abilità Speciali, Capacità Speciali, Zdolności specjalne, Особенности",
  powers:
    "Powers, Power, Spells, Arcane Powers, Powers Known, Known Powers, Miracles, Super Powers, Mächte, Pouvoirs, Poderes, Poteri, Moce, Силы",
  ancestry: "Race, Ancestry, Species, Volk",
  rank: "Rank, Rang",
  kind: "Type, Wild Card, WC, Default Use",
  history: "Advances Taken",
  overruled: "Overruled",
  notes: "Notes, Note",
  remark:
    "Description, Desc, Background, Backstory, Biography, Bio, Personality, Appearance, Tactics, Treasure, Loot, Habitat, Source, Quote, Languages, Language, Wealth, Current Wealth, Advances, Advancements, Concept, Motivation, Goal",
};

export type Kind = keyof typeof SECTIONS;

const NUMBERS = {
  pace: "Pace, Speed, Move, Bewegungsweite, BW, Allure, Paso, Movimentação, Passo, Tempo, Шаг",
  runningDie: "Running Die, Run Die, Running, Run, Sprintwürfel",
  parry: "Parry, Parade, Parada, Aparar, Parata, Obrona, Защита",
  toughness: "Toughness, Tough, Robustheit, Résistance, Dureza, Resistência, Robustezza, Wytrzymałość, Стойкость",
  armor: "Armor Value, Armour Value, Armor, Armour",
  size: "Size, Größe, Taille, Tamaño, Tamanho, Taglia, Rozmiar, Размер",
  bennies: "Bennies, Bennys",
  powerPoints: "Power Points, PP, PPs, Machtpunkte, Points de pouvoir, Puntos de Poder, Pontos de Poder",
  advances: "Advances",
  unspent: "Unspent",
  other: "Charisma, Cha, Grit, Sanity, Strain, Reason, Status, Wounds, Fatigue, XP, Carisma, Charisme",
};

export type NumberName = keyof typeof NUMBERS;

const sections = glossary<Kind>(SECTIONS);
const numbers = glossary<NumberName>(NUMBERS);

export const labelNamed = (words: string): Kind | undefined => sections.get(keyOf(words));
export const numberNamed = (words: string): NumberName | undefined => numbers.get(keyOf(words));

/** The source of a pattern for any of these spellings, longest first. */
const anyOf = (spellings: readonly string[]): string =>
  spellings
    .flatMap((each) => each.split(", "))
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replaceAll(" ", "[ _]?"))
    .join("|");

export const sectionWords = (...kinds: Kind[]): string =>
  anyOf(kinds.length > 0 ? kinds.map((kind) => SECTIONS[kind]) : Object.values(SECTIONS));

export const numberWords = (...names: NumberName[]): string =>
  anyOf(names.length > 0 ? names.map((name) => NUMBERS[name]) : Object.values(NUMBERS));
