import type { ComponentType } from "react";
import type { FormValues } from "../kit/index.ts";
import type { FigureView } from "./game.ts";

export interface OptionPanelProps {
  readonly actor: FigureView;
  readonly targets: readonly FigureView[];
  readonly options: FormValues;
  onChange(options: FormValues): void;
}

/** By action id, lazy components that are drawn in place of the form generated from its options. */
export const OPTION_PANELS: Readonly<Record<string, ComponentType<OptionPanelProps>>> = {};

/** Lazy components that are drawn under the acting figure and on a sheet. Each draws nothing where it has no business. */
export const FIGURE_PANELS: readonly ComponentType<{ readonly figure: FigureView }>[] = [];
