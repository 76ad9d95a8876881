import type { Line, Term } from "../chance/story.ts";
import type { Viewer } from "../rulebook/game.ts";
import type { Cast } from "./house.ts";
import type { LogEntry } from "./protocol.ts";
import type { Actor, Entry, Secrecy, Telling } from "./state.ts";

/** What a viewer may know of a figure. */
interface Knowledge {
  readonly seen: boolean;
  readonly numbers: boolean;
  readonly alias?: string;
}

/** A figure is as secret as it was then or is now, whichever is more. One that no game lists has a name and no numbers. */
export function knowledgeOf(viewer: Viewer, id: string, ...accounts: (Secrecy | undefined)[]): Knowledge {
  const known = accounts.filter((account) => account !== undefined);
  const plays = (figure = id): boolean => viewer.role === "gm" || viewer.figures.includes(figure);
  if (plays() || known.some(({ runBy }) => plays(runBy))) return { seen: true, numbers: true };
  const seen = !known.some(({ hidden }) => hidden);
  return {
    seen,
    numbers: seen && known.length > 0 && known.every(({ open }) => open),
    alias: known.find(({ alias }) => alias)?.alias,
  };
}

export function linesFor(viewer: Viewer, { lines, cast }: Telling, now: Cast): readonly Line[] {
  if (viewer.role === "gm") return lines;
  const of = (id: string): Knowledge =>
    knowledgeOf(viewer, id, Object.hasOwn(cast, id) ? cast[id] : undefined, now.get(id));
  const shown = ({ kind, text, figure, die, card, tone }: Term): Term => ({
    kind,
    text: figure === undefined ? text : (of(figure).alias ?? text),
    ...(figure !== undefined && { figure }),
    ...(die && { die }),
    ...(card && { card }),
    ...(tone && { tone }),
  });
  return lines
    .map((line) => line.filter(({ secret = [] }) => secret.every((id) => of(id).numbers)))
    .filter((line) => line.length > 0 && line.every(({ figure }) => figure === undefined || of(figure).seen))
    .map((line) => line.map(shown));
}

export function entryFor(actor: Actor, entry: Entry, now: Cast): LogEntry | null {
  const { id, action, at, kind, by, secret, corrected, struck } = entry;
  if (actor.viewer.role !== "gm" && (struck || (secret && entry.actor !== actor.id))) return null;
  const lines = linesFor(actor.viewer, entry, now);
  if (lines.length === 0) return null;
  return {
    ...{ id, at, kind, by, lines },
    ...(action && { action }),
    ...(secret && { secret }),
    ...(corrected && { corrected }),
    ...(struck && { struck }),
  };
}

/** A rule's own words, with what this viewer is shown in place of each name that they may not know. */
export function masked(text: string, viewer: Viewer, now: Cast, typed = ""): string {
  const unknown = [...now.values()]
    .map((figure) => ({ name: figure.name, ...knowledgeOf(viewer, figure.id, figure) }))
    // Masking a name that the player typed would tell them that it is one.
    .filter(({ name, seen, alias }) => seen && alias && text.includes(name) && !typed.includes(name))
    .sort((one, other) => other.name.length - one.name.length);
  return unknown.reduce((words, { name, alias }) => words.split(name).join(alias), text);
}
