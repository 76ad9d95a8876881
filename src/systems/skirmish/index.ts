import type { System } from "../../rulebook/system.ts";

export const skirmish: System = { id: "skirmish", name: "Skirmish campaign", procedures: [] };
