import { plural } from "../../../chance/story.ts";
import { EXPENDITURE_WORDS } from "../quick/words.ts";
import type { Chase, QuickPart } from "./state.ts";
import type { FifthView } from "./view.ts";

export function isOver(scene: NonNullable<FifthView["scene"]>): boolean {
  if (scene.kind === "task") return scene.over;
  return (scene.kind === "chase" ? scene.ending : scene.degree) !== undefined;
}

/** Who is on a runner now: its crew, less those who have boarded another, and its own boarders. */
export function aboard({ crews, boarders }: Pick<Chase, "crews" | "boarders">, runner: string | undefined): string[] {
  const members = crews.find((crew) => crew.runner === runner)?.members ?? [];
  return [
    ...members.filter((id) => !boarders.some(({ character }) => character === id)),
    ...boarders.filter(({ on }) => on === runner).map(({ character }) => character),
  ];
}

export function expendedWords({ kind, note, damage }: QuickPart["expended"][number]): string {
  return `${damage === undefined ? EXPENDITURE_WORDS[kind].name : plural(damage, "hit point")}${note && ` (${note})`}`;
}
