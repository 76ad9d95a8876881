export type Path = readonly (string | number)[];

/** One value replaced, added (no `from`) or removed (no `to`). Swapping `from` and `to` gives its inverse. */
export interface Change {
  readonly path: Path;
  readonly from?: unknown;
  readonly to?: unknown;
  /** Where an added or removed key stands among its object's keys, whose order can be a turn order. */
  readonly place?: number;
}

type Tree = Record<string | number, unknown>;

export const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

export const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((tree, key) => (isTree(tree) && Object.hasOwn(tree, key) ? tree[key] : undefined), root);

/** Whether two JSON values are the same, in the order of their keys too. */
export function alike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isTree(one) || !isTree(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  const [keys, otherKeys] = [Object.keys(one), Object.keys(other)];
  return (
    keys.length === otherKeys.length &&
    keys.every((key, place) => key === otherKeys[place] && alike(one[key], other[key]))
  );
}

/** What turns one JSON object into another. Parts that the two share are not looked into. */
export function changesBetween(from: object, to: object): Change[] {
  const changes: Change[] = [];
  compare(from, to, [], changes);
  return changes;
}

function compare(from: unknown, to: unknown, path: (string | number)[], changes: Change[]): void {
  if (!isTree(from) || !isTree(to) || Array.isArray(from) !== Array.isArray(to)) {
    changes.push({ path: [...path], from, to });
    return;
  }
  const within = (key: string | number): void => {
    if (from[key] === to[key]) return;
    path.push(key);
    compare(from[key], to[key], path, changes);
    path.pop();
  };
  if (Array.isArray(from) && Array.isArray(to)) {
    let [start, fromEnd, toEnd] = [0, from.length, to.length];
    while (fromEnd !== toEnd && fromEnd > 0 && toEnd > 0 && alike(from[fromEnd - 1], to[toEnd - 1])) {
      fromEnd--;
      toEnd--;
    }
    for (; start < fromEnd && start < toEnd; start++) within(start);
    for (let at = fromEnd - 1; at >= start; at--) changes.push({ path: [...path, at], from: from[at] });
    for (let at = start; at < toEnd; at++) changes.push({ path: [...path, at], to: to[at] });
    return;
  }
  const [fromKeys, toKeys] = [Object.keys(from), Object.keys(to)];
  if (fromKeys.length === toKeys.length && fromKeys.every((key, place) => key === toKeys[place])) {
    fromKeys.forEach(within);
    return;
  }
  const kept = fromKeys.filter((key) => Object.hasOwn(to, key));
  const inOrder = toKeys.filter((key) => Object.hasOwn(from, key)).every((key, place) => key === kept[place]);
  const stays = (key: string, other: Tree): boolean => inOrder && Object.hasOwn(other, key);
  for (const [place, key] of [...fromKeys.entries()].reverse())
    if (!stays(key, to)) changes.push({ path: [...path, key], from: from[key], place });
  for (const [place, key] of toKeys.entries())
    if (!stays(key, from)) changes.push({ path: [...path, key], to: to[key], place });
  if (inOrder) kept.forEach(within);
}

export const inverse = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, from: change.to, to: change.from })).reverse();

/** Defined, not assigned, so that a key named "__proto__" stays a key. */
function put(tree: Tree, key: string | number, value: unknown): void {
  Object.defineProperty(tree, key, { value, writable: true, enumerable: true, configurable: true });
}

/** A copy with the changes made, which shares with `root` all that they leave alone. */
export function withChanges<T extends object>(root: T, changes: readonly Change[]): T {
  const copies = new Set<unknown>();
  const own = (tree: unknown): Tree => {
    if (!isTree(tree)) throw new RangeError("A change does not fit the state that it is applied to");
    const copy = copies.has(tree) ? tree : Array.isArray(tree) ? [...tree] : { ...tree };
    copies.add(copy);
    return copy as Tree;
  };
  const result = changes.length > 0 ? own(root) : (root as Tree);
  for (const { path, from, to, place } of changes) {
    let tree = result;
    for (const key of path.slice(0, -1)) {
      const inner = own(valueAt(tree, [key]));
      put(tree, key, inner);
      tree = inner;
    }
    const key = path.at(-1) as string | number;
    if (Array.isArray(tree)) tree.splice(Number(key), from === undefined ? 0 : 1, ...(to === undefined ? [] : [to]));
    else if (to === undefined) delete tree[key];
    else {
      const later = place === undefined ? [] : Object.keys(tree).slice(place);
      put(tree, key, to);
      for (const moved of later) {
        const value = tree[moved];
        delete tree[moved];
        put(tree, moved, value);
      }
    }
  }
  return result as T;
}
