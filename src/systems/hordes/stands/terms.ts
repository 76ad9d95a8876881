// The terms that a phone draws a battle with. They load no rules.

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const opposite = (side: Side): Side => (side === 0 ? 1 : 0);
export const both = <T>(make: (side: Side) => T): [T, T] => [make(0), make(1)];

export const STRONGHOLD = "Stronghold";

export const RESULTS = ["holds", "recoils", "flees", "leaves", "ensorcelled", "destroyed"] as const;
export type Result = (typeof RESULTS)[number];

export const RESULT_WORDS: Readonly<Record<Result, string>> = {
  holds: "holds",
  recoils: "recoils",
  flees: "flees 600 paces",
  leaves: "leaves the field",
  ensorcelled: "is ensorcelled",
  destroyed: "is destroyed",
};
