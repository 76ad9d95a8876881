/** Each state that a soldier can be in, with its name on a roster. */
export const STATUS_NAMES = {
  fit: "Fit",
  fighting: "In action",
  down: "Down",
  "knocked-out": "Knocked Out",
  light: "Lightly Wounded",
  serious: "Seriously Wounded",
  evacuated: "In hospital",
  captured: "Captured",
  killed: "Killed in Action",
  lost: "Lost",
} as const;
export type Status = keyof typeof STATUS_NAMES;

export const AMMO_NAMES = { out: "Out", low: "Low", high: "High", "very-high": "Very High" } as const;
export type Ammo = keyof typeof AMMO_NAMES;

export const SUPPLY_NAMES = { good: "Good Supply", poor: "Poor Supply", out: "Out of Supply" } as const;
export type Supply = keyof typeof SUPPLY_NAMES;

export const CAUSE_NAMES = {
  engagement: "a second engagement",
  march: "lack of sleep",
  supply: "lack of supply",
} as const;
export type Cause = keyof typeof CAUSE_NAMES;

/** What follows a game, in order. */
export const STEP_NAMES = {
  casualties: "Casualties",
  conditions: "Conditions",
  wounded: "The wounded",
  recovery: "Wild Cards",
  "level-ups": "Level-ups",
  replacements: "Replacements",
  ammunition: "Ammunition",
  spending: "Spending",
  survival: "Survival",
  fatigue: "Fatigue",
} as const;
export type Step = keyof typeof STEP_NAMES;

export const keysOf = <Key extends string>(names: Readonly<Record<Key, unknown>>): Key[] => Object.keys(names) as Key[];

export const AMMO_LEVELS = keysOf(AMMO_NAMES);
export const CAUSES = keysOf(CAUSE_NAMES);
export const STEPS = keysOf(STEP_NAMES);

/** The most soldiers who serve at once, which is as many as a fight holds. */
export const MOST_SOLDIERS = 500;
/** The most names on a roster, the fallen included. */
export const MOST_NAMES = 5000;

/** The states that a soldier can be in between games. */
export const RESTING = ["fit", "light", "serious", "down", "evacuated", "captured", "killed", "lost"] as const;

/** Those of them that are open to a Wild Card, or to an Extra. */
export const statusesFor = (wildCard: boolean): (typeof RESTING)[number][] =>
  RESTING.filter((status) => !(wildCard ? ["light", "serious"] : ["down", "evacuated"]).includes(status));
