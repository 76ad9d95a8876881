import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";

export const GROUPS = ["Play", "Prepare", "Lab", "Campaign"] as const;

/** The default export of `src/web/NAME/screen.ts`. The screen is served at `/NAME`, and owns the paths below that. */
export interface Screen {
  readonly title: string;
  readonly icon: LucideIcon;
  readonly group: (typeof GROUPS)[number];
  /** Its place in its group: the lower comes first. */
  readonly order?: number;
  /** It is shown only in a campaign that has one of these systems; in every campaign, when absent. */
  readonly systems?: readonly string[];
  /** Each is a `lazy` component. The shell puts the log, the dice bar and the prompts beside those of "Play". */
  readonly gm?: ComponentType;
  readonly phone?: ComponentType;
  readonly tv?: ComponentType;
}

export interface FoundScreen extends Screen {
  readonly path: string;
}

const found = import.meta.glob<Screen>("../*/screen.ts", { eager: true, import: "default" });

const place = ({ group, order = 50 }: Screen): number => GROUPS.indexOf(group) * 1000 + order;

const screens: readonly FoundScreen[] = Object.entries(found)
  .map(([file, screen]) => ({ ...screen, path: `/${file.split("/")[1]}` }))
  .sort((one, other) => place(one) - place(other));

export function screensFor(device: "gm" | "phone" | "tv", inPlay: readonly string[]): FoundScreen[] {
  return screens.filter((screen) => screen[device] && (screen.systems?.some((id) => inPlay.includes(id)) ?? true));
}
