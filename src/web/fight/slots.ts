import { type ComponentType, lazy } from "react";
import type { Corrections } from "../../rulebook/correctable.ts";
import type { FormValues } from "../kit/index.ts";
import type { FigureView } from "./game.ts";

export interface OptionPanelProps {
  readonly actor: FigureView;
  readonly targets: readonly FigureView[];
  readonly options: FormValues;
  /** The bonus or penalty that has been set for the roll. */
  readonly modifiers: Corrections;
  onChange(options: FormValues): void;
}

/** By action id, lazy components that are drawn in place of the form generated from its options. */
export const OPTION_PANELS: Readonly<Record<string, ComponentType<OptionPanelProps>>> = {
  cast: lazy(() => import("../casting/panel.tsx")),
};

/** Lazy components that are drawn under the acting figure and on a sheet. Each draws nothing where it has no business. */
export const FIGURE_PANELS: readonly ComponentType<{ readonly figure: FigureView }>[] = [
  lazy(() => import("../casting/going.tsx")),
];
