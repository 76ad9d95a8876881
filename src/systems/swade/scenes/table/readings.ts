import { sum } from "../../../../chance/lists.ts";
import type { Modifier } from "../../../../chance/modifier.ts";
import type { Rules } from "../../../../rulebook/rules.ts";
import { chaseResult } from "../../../../scenes/chase-table.ts";
import { taskWords } from "../../../../scenes/task-table.ts";
import { whoseTurn } from "../../../../scenes/turns.ts";
import { battleWords } from "../battle/army.ts";
import { omenFor } from "../omens.ts";
import { quickWords } from "../quick.ts";
import { ANSWER_WORDS, answerFor } from "../social.ts";
import type { Chase, Quick, Scene, Social } from "./state.ts";

export const successesIn = ({ parts }: Pick<Quick, "parts">): number =>
  sum(parts.map(({ rolled }) => rolled?.successes ?? 0));

export const influenceIn = ({ spoken }: Social): number => sum(spoken.map(({ tokens }) => tokens));

export const supportFor = ({ support }: { support: readonly { to: string; bonus: number }[] }, who: string): number =>
  sum(support.filter(({ to }) => to === who).map(({ bonus }) => bonus));

export function resultWords(scene: Scene, rules: Rules): string {
  if (!scene.over) return "Called off";
  if (scene.kind === "task") return taskWords(scene);
  if (scene.kind === "quick") return quickWords(successesIn(scene), scene.parts.length);
  if (scene.kind === "social") return ANSWER_WORDS[answerFor(influenceIn(scene), rules)];
  return scene.kind === "chase" ? chaseResult(scene) : battleWords(scene.armies);
}

export const NOTHING_USED = { declared: 1, actions: 0, moved: false, faced: false } as const;

export const mustFace = (chase: Chase): boolean =>
  omenFor(chase, whoseTurn(chase.turns)) === "club" && !chase.used.faced;

export const groundAt = ({ ground }: Chase, place: number): string => ground.find(({ at }) => at === place)?.card ?? "";

export const multiAction = ({ used }: Chase): Modifier[] => [{ label: "Multi-Action", value: 2 - 2 * used.declared }];
