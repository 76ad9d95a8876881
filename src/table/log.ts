import { entryFor } from "./audience.ts";
import type { Cast } from "./house.ts";
import { type Commit, type Journal, withStrikes } from "./journal.ts";
import type { LogEntry, TableView } from "./protocol.ts";
import { byId } from "./recent.ts";
import type { Actor, Entry } from "./state.ts";

export const LOG_PAGE = 30;
export const MOST_LOG_SHOWN = 5000;

/** How one viewer is shown each entry, for as long as no figure's secrecy changes. */
export type Shown = WeakMap<Entry, LogEntry | null>;

/** The end of a campaign's log, read from the journal only as far back as someone looks. */
export class Log {
  readonly #journal: Journal;
  #tail: Entry[] = [];
  #whole = false;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  keep({ entries, strikes }: Commit): void {
    if (strikes.size > 0) this.#tail = withStrikes(this.#tail, strikes);
    this.#tail.push(...entries);
    if (this.#tail.length < 2 * MOST_LOG_SHOWN) return;
    this.#tail = this.#tail.slice(-MOST_LOG_SHOWN);
    this.#whole = false;
  }

  #fromEnd(place: number): Entry | undefined {
    if (place >= this.#tail.length && !this.#whole) {
      const count = Math.max(LOG_PAGE + 1, this.#tail.length);
      const earlier = this.#journal.entries(count, this.#tail[0]?.id);
      this.#whole = earlier.length < count;
      this.#tail = [...earlier, ...this.#tail];
    }
    return this.#tail.at(-1 - place);
  }

  latest(actor: Actor, count: number, now: Cast, shown: Shown): Pick<TableView, "log" | "moreLog"> {
    const found: LogEntry[] = [];
    for (let place = 0; found.length <= count && place < MOST_LOG_SHOWN; place++) {
      const entry = this.#fromEnd(place);
      if (!entry) break;
      if (!shown.has(entry)) shown.set(entry, entryFor(actor, entry, now));
      const seen = shown.get(entry);
      if (seen) found.push(seen);
    }
    return { log: byId(found.slice(0, count).reverse()), moreLog: found.length > count };
  }
}
