import type { Section } from "../../../rulebook/vocabulary.ts";
import { powerModifiers, powers } from "./power.ts";

export { noPowerPoints } from "./no-power-points.ts";
export { cast } from "./procedure.ts";

export const powerSections: readonly Section[] = [powers, powerModifiers];
export { powerTopics } from "./topics.ts";
