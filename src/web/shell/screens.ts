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
  /** The campaigns that show it: "swade", "5e" or "saga". All do, when absent. */
  readonly systems?: readonly string[];
  /** It is reached from another screen, and has no place in the navigation. */
  readonly unlisted?: boolean;
  /** A phone has a tab for it only while it is live, or `inUse`. */
  readonly occasional?: boolean;
  inUse?(games: Readonly<Record<string, unknown>>): boolean;
  /** Whether something is going on here, or is calling on this viewer. Its link is marked, and phones turn to it. */
  live?(games: Readonly<Record<string, unknown>>): "going" | "calling" | undefined;
  /** Each is a `lazy` component. The shell puts the log, the dice bar and the prompts beside those of "Play". */
  readonly gm?: ComponentType;
  readonly phone?: ComponentType;
  readonly tv?: ComponentType;
}

export type Device = "gm" | "phone" | "tv";

export interface FoundScreen extends Screen {
  readonly path: string;
}

const found = import.meta.glob<Screen>("../*/screen.ts", { eager: true, import: "default" });

const place = ({ group, order = 50 }: Screen): number => GROUPS.indexOf(group) * 1000 + order;

const screens: readonly FoundScreen[] = Object.entries(found)
  .map(([file, screen]) => ({ ...screen, path: `/${file.split("/")[1]}` }))
  .sort((one, other) => place(one) - place(other));

/** The screens of a campaign in this system. With no campaign open, only those that need none. */
export function screensFor(device: Device, system: string | undefined): FoundScreen[] {
  return screens.filter((screen) => {
    if (!screen[device]) return false;
    return system ? (screen.systems?.includes(system) ?? true) : !screen.systems && screen.group !== "Play";
  });
}
