import { z } from "zod";
import type { Modifier } from "../../chance/modifier.ts";
import { halvesDarkness } from "./features/words.ts";
import type { Figure } from "./figure.ts";
import { type Context, tagged } from "./situation.ts";
import { DARKNESS_IGNORED } from "./vocabulary/stats.ts";

const PENALTIES = { dim: 2, dark: 4, pitch: 6 } as const;
export type Light = keyof typeof PENALTIES;

export const lightSchema = z
  .enum(["dim", "dark", "pitch"])
  .optional()
  .meta({ title: "Darkness", rare: true, labels: { dim: "Dim −2", dark: "Dark −4", pitch: "Pitch dark −6" } })
  .describe("Poor Illumination");

export function lightModifiers(self: Figure, light: Light | undefined, context: Context = {}): Modifier[] {
  if (!light) return [];
  const ignored = self.sum(DARKNESS_IGNORED, tagged(context, light));
  const penalty = PENALTIES[light] / (self.setting(halvesDarkness, context) ? 2 : 1);
  return [{ label: light === "pitch" ? "pitch dark" : light, value: Math.min(0, ignored - penalty) }];
}
