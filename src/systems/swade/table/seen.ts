import type { Rules } from "../../../rulebook/rules.ts";
import { Figure } from "../figure.ts";
import { plainSheet } from "../stand-in.ts";
import type { FigureView, SwadeView } from "./view.ts";

/**
 * A figure rebuilt from a view, for `whyNot` and `actionOdds`. One whose numbers the viewer may not know (it has no
 * `sheet`) gets an average sheet: that serves for `whyNot`, but odds against it would be made up, so show none.
 */
export function seenFigure(view: SwadeView, figure: FigureView, rules: Rules): Figure {
  const sheet = (figure.sheet && view.sheets[figure.sheet]) || plainSheet(figure.name, { wildCard: figure.wildCard });
  return new Figure(figure, sheet, { ...figure.state }, rules);
}
