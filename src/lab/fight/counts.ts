/** What happened to one `members` entry, summed over its figures. */
export interface MemberCounts {
  drops: number;
  deaths: number;
  flights: number;
  woundsTaken: number;
  woundsDealt: number;
  bennies: number;
  supplies: Record<string, number>;
}

export interface FightCounts {
  fought: number;
  wins: number[];
  /** How many fights ended in each round. */
  rounds: number[];
  members: MemberCounts[];
}

/** What a number of trials came to. All are whole numbers, so the order in which they are added makes no difference. */
export interface Counts {
  trials: number;
  /** Trials in which any hero was Incapacitated, and in which any died. */
  heroDrops: number;
  heroDies: number;
  fights: FightCounts[];
  rules: Record<string, { times: number; trials: number }>;
}

function added<T>(one: T | undefined, other: T | undefined): T {
  if (one === undefined || other === undefined) return (one ?? other) as T;
  if (typeof one === "number") return (one + (other as number)) as T;
  const [first, second] = [new Map(Object.entries(one as object)), new Map(Object.entries(other as object))];
  const entries = [...new Set([...first.keys(), ...second.keys()])].map(
    (key) => [key, added(first.get(key), second.get(key))] as const,
  );
  return (Array.isArray(one) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
}

export const addCounts = (one: Counts | undefined, other: Counts): Counts => added(one, other);
