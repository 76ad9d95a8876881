import { MESSAGES_A_SECOND } from "../table/protocol.ts";

const GAP = 1000 / MESSAGES_A_SECOND;
/** How far ahead of its allowance a sender may get, in milliseconds. */
const BURST = 1000;
/** A sender gets at most one part in this many of the server's time. */
const SHARE = 10;
const MOST_WAITING = 2 * MESSAGES_A_SECOND;

/** Serves one sender's messages in order, no faster than the limit, and slower when they are costly. */
export class Throttle {
  readonly #waiting: (() => void)[] = [];
  #paidUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  get idle(): boolean {
    return this.#waiting.length === 0 && this.#paidUntil < performance.now();
  }

  /** False when too many are waiting already. */
  offer(work: () => void): boolean {
    if (this.#waiting.length >= MOST_WAITING) return false;
    this.#waiting.push(work);
    if (!this.#timer) this.#serve();
    return true;
  }

  #serve(): void {
    this.#timer = undefined;
    if (this.#waiting.length === 0) return;
    const start = performance.now();
    if (this.#paidUntil - start < BURST) {
      this.#waiting.shift()?.();
      this.#paidUntil = Math.max(this.#paidUntil, start) + Math.max(GAP, SHARE * (performance.now() - start));
    }
    // Even within a burst, others get their turn between two of these.
    this.#timer = setTimeout(() => this.#serve(), this.#paidUntil - performance.now() - BURST).unref();
  }
}
