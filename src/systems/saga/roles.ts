/** The actions that the rules know by name. A role can also name any other, such as "tracking". */
export const ACTIONS = [
  "melee attack",
  "missile attack",
  "avoid melee",
  "avoid missile",
  "manoeuvre",
  "resist manoeuvre",
  "change range",
  "maintain range",
  "gain surprise",
  "avoid surprise",
  "form group",
  "sorcery",
  "mysticism",
  "resist magic",
  "first aid",
] as const;
export type KnownAction = (typeof ACTIONS)[number];

/** House rule 5. */
export interface Role {
  readonly name: string;
  /** The action that has a double trump. */
  readonly trump: string;
  /** The action that has no trumps at all. */
  readonly anathema: string;
}

export const ROLES: readonly Role[] = [
  { name: "Knight", trump: "melee attack", anathema: "gain surprise" },
  { name: "Berserker", trump: "melee attack", anathema: "avoid melee" },
  { name: "Guardian", trump: "avoid melee", anathema: "manoeuvre" },
  { name: "Archer", trump: "missile attack", anathema: "avoid melee" },
  { name: "Captain", trump: "form group", anathema: "sneaking" },
  { name: "Skirmisher", trump: "manoeuvre", anathema: "form group" },
  { name: "Ranger", trump: "tracking", anathema: "persuading" },
  { name: "Burglar", trump: "gain surprise", anathema: "form group" },
  { name: "Sorcerer", trump: "sorcery", anathema: "melee attack" },
  { name: "Mystic", trump: "mysticism", anathema: "missile attack" },
  { name: "Healer", trump: "first aid", anathema: "melee attack" },
  { name: "Envoy", trump: "persuading", anathema: "gain surprise" },
];
