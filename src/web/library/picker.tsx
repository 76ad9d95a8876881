import { type ReactNode, useState } from "react";
import { Badge, TextField } from "../kit/index.ts";
import { type Entry, gist, search } from "./entries.ts";
import { Paged } from "./paged.tsx";

interface PickerProps {
  readonly entries: readonly Entry[];
  /** The id of the one that is on show. */
  readonly current?: string;
  onPick(entry: Entry): void;
}

/** The library as a list to search. Enter takes the first that matches. */
export function Picker({ entries, current, onPick }: PickerProps): ReactNode {
  const [query, setQuery] = useState("");
  const found = search(entries, query);
  return (
    <>
      <TextField
        type="search"
        label="Search the library"
        hideLabel
        placeholder="Name, Edge, weapon…"
        value={query}
        onChange={setQuery}
        onKeyDown={({ key }) => key === "Enter" && found[0] && onPick(found[0])}
      />
      {found.length === 0 && <p className="muted">Nobody matches. Try fewer words, or paste a stat block.</p>}
      <div className="roster-scroll">
        <Paged label="Characters" items={found}>
          {(entry) => (
            <li key={entry.id}>
              <button
                type="button"
                className="roster-entry"
                aria-current={entry.id === current}
                onClick={() => onPick(entry)}
              >
                <span className="grow">
                  <b>{entry.sheet.name}</b> {entry.starter && <Badge>Starter</Badge>}
                  <small>{gist(entry.sheet)}</small>
                </span>
              </button>
            </li>
          )}
        </Paged>
      </div>
    </>
  );
}
