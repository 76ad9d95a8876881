import { type ReactNode, Suspense } from "react";
import { Badge } from "../../kit/index.ts";
import type { FigureView } from "../game.ts";
import { FIGURE_PANELS } from "../slots.ts";

/** What a figure can run out of, beside Bennies: shots, a house rule's resources, Power Points. It goes in a row. */
export function Supplies({ figure }: { readonly figure: FigureView }): ReactNode {
  return (
    <>
      {figure.numbers?.supplies.map(({ name, left, of }) => (
        <Badge key={name} tone={left === 0 ? "bad" : "plain"}>
          {name}: {left} of {of}
        </Badge>
      ))}
      {FIGURE_PANELS.map((Panel, place) => (
        <Suspense key={place}>
          <Panel figure={figure} />
        </Suspense>
      ))}
    </>
  );
}
