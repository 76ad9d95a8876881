import { refuse } from "../chance/refusal.ts";
import { checkModules } from "../rulebook/rule-file/read.ts";
import { alike, asJson, isTree, type Path, valueAt, withChanges } from "./changes.ts";
import type { Move } from "./move.ts";
import type { PlayOf } from "./plays.ts";

const shown = (value: unknown): string => JSON.stringify(value).slice(0, 120);

/** A path in a game's state, with a figure's name in place of its id or its place in a list. */
function pathWords({ house, state }: Move, game: string, path: Path): string {
  const cast = house.castOf(state.games);
  const words = path.map((key, place) => {
    const value = valueAt(state.games[game], path.slice(0, place + 1));
    return cast.get(String(isTree(value) ? (value.id ?? key) : key))?.name ?? key;
  });
  return words.join(" › ");
}

export function overrule(move: Move, { game, path, value }: PlayOf<"overrule">): void {
  const { house, state } = move;
  const whole = [house.game(game).id, ...path];
  const [from, holder] = [valueAt(state.games, whole), valueAt(state.games, whole.slice(0, -1))];
  if (from === undefined || (Array.isArray(holder) && path.at(-1) === "length"))
    refuse(`There is no value at ${path.join(" › ")} to overrule.`);
  const games = house.checked(withChanges(state.games, [{ path: whole, from, to: value }]), state.games);
  if (games === state.games) return;
  move.note(`Overruled ${pathWords(move, game, path)}: ${shown(from)} → ${shown(value)}`, "overrule");
  move.change({ games, recent: {} });
}

export function changeRules(move: Move, { on, modules }: PlayOf<"rules">): void {
  const { house, state } = move;
  const own = modules ? asJson(checkModules(modules, house.fittings.systems)) : state.rules.modules;
  const rules = { on: [...new Set(on)], modules: own };
  if (alike(rules, state.rules)) return;
  const names = house.rulesOf(rules).modules.map(({ name }) => name);
  move.note(names.length > 0 ? `Rules in force: ${names.join(", ")}.` : "No house rules are in force.");
  move.change({ rules, recent: {} });
}

export function changeSettings(move: Move, { type: _, ...settings }: PlayOf<"settings">): void {
  move.label = "Table settings";
  move.change({ settings: { ...move.state.settings, ...settings } });
}
