import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Word } from "../../rulebook/vocabulary.ts";
import { Button, IconButton, Select, titleOf } from "../kit/index.ts";
import { type Fields, optionsOf, replaced } from "./editing.ts";

export interface Edited<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

interface WordRowsProps<W extends Word> extends Edited<Fields> {
  /** What one row is called, such as "Condition". */
  readonly noun: string;
  readonly words: readonly W[];
  /** The words on the button that adds a row. Without them, there is always exactly one. */
  readonly more?: string;
  first(word: W): unknown;
  editor(word: W, edited: Edited<unknown>): ReactNode;
}

/** Fields whose keys are words: a row for each, with the word to pick and its value to edit. */
export function WordRows<W extends Word>({
  noun,
  words,
  value,
  onChange,
  more,
  first,
  editor,
}: WordRowsProps<W>): ReactNode {
  const unused = words.filter(({ name }) => !(name in value));
  const [next] = unused;
  const put = (key: string, word: W | undefined): void =>
    word && onChange(replaced(value, key, first(word), word.name));
  return (
    <>
      {Object.keys(value).map((key, place) => {
        const word = words.find(({ name }) => name === key);
        return (
          <div key={place} className="word-row">
            <Select
              label={noun}
              hideLabel
              options={word ? optionsOf(words.filter((each) => each === word || unused.includes(each))) : [key]}
              value={key}
              onChange={(name) =>
                put(
                  key,
                  words.find((each) => each.name === name),
                )
              }
            />
            <div key={key} className="word-value">
              {word &&
                editor(word, {
                  value: value[key],
                  onChange: (edited) => onChange(replaced(value, key, edited ?? first(word))),
                })}
            </div>
            {more && (
              <IconButton
                icon={X}
                label={`Remove ${titleOf(key)}`}
                onClick={() => onChange(replaced(value, key, undefined))}
              />
            )}
            <span className="word-about muted small">{word?.about}</span>
          </div>
        );
      })}
      {more && next && <AddButton onClick={() => put(next.name, next)}>{more}</AddButton>}
    </>
  );
}

export function AddButton({ onClick, children }: { onClick(): void; readonly children: string }): ReactNode {
  return (
    <Button size="small" variant="quiet" icon={Plus} className="add-row" onClick={onClick}>
      {children}
    </Button>
  );
}

interface ItemListProps<Item> extends Edited<readonly Item[]> {
  readonly noun: string;
  readonly more?: string;
  readonly className?: string;
  first(): Item;
  editor(edited: Edited<Item>): ReactNode;
}

/** A list whose items can be edited, added and removed. */
export function ItemList<Item>({
  noun,
  more,
  className,
  value,
  onChange,
  first,
  editor,
}: ItemListProps<Item>): ReactNode {
  return (
    <>
      {value.map((item, place) => (
        // Half-typed text belongs to an item, so the list starts afresh when one goes.
        <fieldset
          key={`${place} ${value.length}`}
          className={`list-item ${className ?? ""}`}
          aria-label={`${noun} ${place + 1}`}
        >
          <div className="stack grow">
            {editor({ value: item, onChange: (edited) => onChange(value.with(place, edited)) })}
          </div>
          <IconButton
            icon={X}
            label={`Remove ${noun} ${place + 1}`}
            onClick={() => onChange(value.toSpliced(place, 1))}
          />
        </fieldset>
      ))}
      {more && <AddButton onClick={() => onChange([...value, first()])}>{more}</AddButton>}
    </>
  );
}
