import "./campaigns.css";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { isTree, type Path } from "../../table/changes.ts";
import { say, useTable } from "../connection/index.ts";
import { Dialog, Segmented, TextField, titleOf } from "../kit/index.ts";

const MOST_SHOWN = 40;

const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

interface Leaf {
  readonly path: Path;
  /** Whose value it is, and what. */
  readonly words: readonly string[];
  readonly value: string | number | boolean;
}

/** Every number, word and switch in the games' states but for ids, with figures and sheets under their names. */
function leavesOf(value: unknown, path: Path, words: readonly string[], names: ReadonlyMap<string, string>): Leaf[] {
  if (!isTree(value)) {
    const isId = typeof value === "string" && /^x[0-9a-f]{15}$/.test(value);
    return value === null || isId ? [] : [{ path, words, value: value as Leaf["value"] }];
  }
  return Object.entries(value).flatMap(([key, inner]) => {
    const own = isTree(inner) && typeof inner.name === "string" ? inner.name : names.get(key);
    const word = own ?? (Array.isArray(value) ? String(Number(key) + 1) : titleOf(key));
    return leavesOf(inner, [...path, key], path.length === 0 || key === "state" ? words : [...words, word], names);
  });
}

function Editor({ leaf: { path, words, value } }: { readonly leaf: Leaf }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const label = words.join(" › ");
  const set = (to: Leaf["value"]): Promise<unknown> =>
    say({ type: "overrule", game: String(path[0]), path: path.slice(1), value: to });
  const save = async (): Promise<void> => {
    if (typed === undefined) return;
    const number = Number(typed.replace("−", "-"));
    setTyped(undefined);
    await set(typeof value === "number" && typed.trim() && Number.isFinite(number) ? number : typed);
  };
  return (
    <div className="overrule-row">
      <span aria-hidden>{label}</span>
      {typeof value === "boolean" ? (
        <Segmented label={label} hideLabel options={YES_OR_NO} value={value} onChange={set} />
      ) : (
        <TextField
          label={label}
          hideLabel
          value={typed ?? String(value)}
          onChange={setTyped}
          onBlur={save}
          onKeyDown={({ key }) => key === "Enter" && save()}
        />
      )}
    </div>
  );
}

/** Lets the GM set any value that the campaign keeps, whatever the rules say. */
export default function Overrule({ onClose }: { onClose(): void }): ReactNode {
  const [log, figures] = [useTable("log"), useTable("figures")];
  const [games, setGames] = useState<unknown>();
  const [search, setSearch] = useState("");
  useEffect(() => {
    if (log) void say({ type: "inspect" }).then((reply) => reply.ok && setGames(reply.result));
  }, [log]);
  const leaves = useMemo(
    () =>
      games
        ? leavesOf(games, [], [], new Map(figures?.map(({ id, name }) => [id, name]))).sort(
            (one, other) => one.words.length - other.words.length,
          )
        : [],
    [games, figures],
  );
  const wanted = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found =
    wanted.length === 0
      ? []
      : leaves.filter(({ words }) => {
          const text = words.join(" ").toLowerCase();
          return wanted.every((word) => text.includes(word));
        });
  return (
    <Dialog title="Overrule a value" onClose={onClose} wide>
      <TextField
        label="Find a value"
        type="search"
        placeholder={
          figures?.[0] ? `A name, and what to change: ${figures[0].name.split(" ")[0]}…` : "Such as: bennies"
        }
        hint="Anything that the campaign keeps can be set. The log records it, and Undo takes it back."
        value={search}
        onChange={setSearch}
      />
      {found.slice(0, MOST_SHOWN).map((leaf) => (
        <Editor key={JSON.stringify(leaf.path)} leaf={leaf} />
      ))}
      <p className="muted small" role="status">
        {found.length > MOST_SHOWN && `${found.length - MOST_SHOWN} more match. Add a word to narrow them down.`}
        {wanted.length > 0 && found.length === 0 && "Nothing goes by that name. Try fewer words."}
      </p>
    </Dialog>
  );
}
