import { FIRST_SUPPLY, FIRST_WORD, isSupplyOrIdentity } from "./double.ts";
import type { Draws } from "./draw.ts";
import { IS_EFFECT, type PerState } from "./known-states.ts";
import type { Piece } from "./piece.ts";

/** Something that a rule read, and the draws that would have led it there. */
export interface Read extends Draws {
  readonly role: number;
  readonly what: number;
}

export interface Projector {
  projection(effects: boolean, whats: readonly number[]): PerState<number>;
}

const isEffect = (what: number): boolean => what >= FIRST_WORD || IS_EFFECT[what] === true;

/** Where some draws lead: to an entry, or to a look at one figure, with further branches for each thing seen. */
class Branch<Entry> implements Draws {
  readonly low: number;
  readonly high: number;
  readonly entry: Entry | undefined;
  /** The branch for other draws from the same point. */
  sibling: Branch<Entry> | undefined = undefined;
  role = 0;
  looksAt: readonly number[] = NOTHING;
  effects = false;
  projection: PerState<number> | undefined = undefined;
  children: (Branch<Entry> | undefined)[] = NOTHING;

  constructor({ low, high }: Draws, entry?: Entry) {
    this.low = low;
    this.high = high;
    this.entry = entry;
  }

  see(cast: readonly Piece[]): number {
    const piece = cast[this.role] as Piece;
    if (this.projection !== undefined) return this.projection.of(this.effects ? piece.effectsId : piece.stateId);
    const what = this.looksAt[0] as number;
    return what < 0 ? Number(piece.index === ~what) : (piece.spent[what - FIRST_SUPPLY] ?? 0);
  }
}

const NOTHING: never[] = [];

function branchFor<Entry>(first: Branch<Entry> | undefined, draw: number): Branch<Entry> | undefined {
  let branch = first;
  while (branch !== undefined && (draw < branch.low || draw >= branch.high)) branch = branch.sibling;
  return branch;
}

/** Adds to a list of siblings, keeping the likeliest first. */
function joined<Entry>(first: Branch<Entry> | undefined, item: Branch<Entry>): Branch<Entry> {
  if (first && first.high - first.low >= item.high - item.low) {
    first.sibling = joined(first.sibling, item);
    return first;
  }
  item.sibling = first;
  return item;
}

/** A branch that looks at the first of these, and at all else in that half of the figure read before the next roll. */
function lookAt<Entry>(reads: readonly Read[], projector: Projector): Branch<Entry> {
  const first = reads[0] as Read;
  const branch = new Branch<Entry>(first);
  branch.role = first.role;
  branch.children = [];
  branch.looksAt = [first.what];
  if (isSupplyOrIdentity(first.what)) return branch;
  const together = ({ role, what, low, high }: Read): boolean =>
    role === first.role &&
    low === first.low &&
    high === first.high &&
    !isSupplyOrIdentity(what) &&
    isEffect(what) === branch.effects;
  branch.effects = isEffect(first.what);
  branch.looksAt = reads.filter(together).map(({ what }) => what);
  branch.projection = projector.projection(branch.effects, branch.looksAt);
  return branch;
}

/** What a rule has done, filed under what it read and the draws that go the same way. Nobody writes a key for it. */
export class Table<Entry extends Draws> {
  #root: Branch<Entry> | undefined;

  find(cast: readonly Piece[], draw: number): Entry | undefined {
    const whole = draw | 0;
    let branch = branchFor(this.#root, whole);
    while (branch !== undefined && branch.entry === undefined)
      branch = branchFor(branch.children[branch.see(cast)], whole);
    return branch?.entry;
  }

  /** Files an entry that `find` did not give, while the pieces are still as the rule found them. */
  add(cast: readonly Piece[], draw: number, reads: readonly Read[], entry: Entry, projector: Projector): void {
    let unseen = reads;
    let parent: Branch<Entry> | undefined;
    while (true) {
      const seen = parent?.see(cast) ?? 0;
      const siblings: Branch<Entry> | undefined = parent ? parent.children[seen] : this.#root;
      const known = branchFor(siblings, draw | 0);
      const branch: Branch<Entry> = known ?? (unseen.length > 0 ? lookAt(unseen, projector) : new Branch(entry, entry));
      if (!known && parent) parent.children[seen] = joined(siblings, branch);
      else if (!known) this.#root = joined(siblings, branch);
      if (branch.entry) return;
      unseen = unseen.filter(({ role, what }) => role !== branch.role || !branch.looksAt.includes(what));
      parent = branch;
    }
  }
}
