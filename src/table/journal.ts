import type { Change } from "./changes.ts";
import type { CampaignState, Entry } from "./state.ts";

/** What one message did, with the answers that followed it directly. Undo and redo apply it, and never run a rule again. */
export interface Step {
  readonly label: string;
  readonly action?: string;
  readonly changes: readonly Change[];
  /** The ids of the entries that it added, and of those that it struck out as corrected. */
  readonly added: readonly string[];
  readonly corrected: readonly string[];
}

export interface Commit {
  readonly message: string;
  readonly state: CampaignState;
  /** A new step, which ends what could be redone, or a move along the old ones. */
  readonly step: Step | "undo" | "redo";
  /** The new step takes the place of the one that undo would take back. */
  readonly replaces?: boolean;
  readonly entries: readonly Entry[];
  readonly strikes: ReadonlyMap<string, Entry["struck"]>;
}

/** Where a campaign's history is kept. A commit is kept whole or throws. */
export interface Journal {
  applied(message: string): boolean;
  commit(commit: Commit): void;
  next(way: "undo" | "redo"): Step | undefined;
  label(way: "undo" | "redo"): string | undefined;
  /** Up to `count` entries from before this one, or else the latest; oldest first. */
  entries(count: number, before?: string): Entry[];
}

export function withStrikes(entries: readonly Entry[], strikes: Commit["strikes"]): Entry[] {
  return entries.map((entry) => {
    if (!strikes.has(entry.id)) return entry;
    const { struck: _, ...standing } = entry;
    const struck = strikes.get(entry.id);
    return struck ? { ...standing, struck } : standing;
  });
}

export class MemoryJournal implements Journal {
  readonly #messages = new Set<string>();
  readonly #steps = { undo: [] as Step[], redo: [] as Step[] };
  #entries: Entry[] = [];

  applied(message: string): boolean {
    return this.#messages.has(message);
  }

  commit({ message, step, replaces, entries, strikes }: Commit): void {
    const steps = this.#steps;
    this.#messages.add(message);
    if (typeof step === "string") steps[step === "undo" ? "redo" : "undo"].push(...steps[step].splice(-1));
    else {
      if (replaces) steps.undo.pop();
      steps.undo.push(step);
      steps.redo = [];
    }
    if (strikes.size > 0) this.#entries = withStrikes(this.#entries, strikes);
    this.#entries.push(...entries);
  }

  next(way: "undo" | "redo"): Step | undefined {
    return this.#steps[way].at(-1);
  }

  label(way: "undo" | "redo"): string | undefined {
    return this.next(way)?.label;
  }

  entries(count: number, before?: string): Entry[] {
    const end = before ? this.#entries.findIndex(({ id }) => id === before) : this.#entries.length;
    return this.#entries.slice(Math.max(0, end - count), end);
  }
}
