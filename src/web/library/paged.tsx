import { type ReactNode, useState } from "react";
import { Button } from "../kit/index.ts";

const PAGE = 40;

interface PagedProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** Gives an `<li>` with a key. */
  children(item: Item): ReactNode;
}

/** A list that draws only its first rows until more are asked for, so that a whole bestiary stays quick. */
export function Paged<Item>({ label, items, children }: PagedProps<Item>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className="plain-list roster" aria-label={label}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + 5 * PAGE)}>
          Show more ({items.length - shown} left)
        </Button>
      )}
    </>
  );
}
