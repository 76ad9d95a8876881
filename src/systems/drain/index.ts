import type { System } from "../../rulebook/system.ts";

export const drain: System = { id: "drain", name: "Drain magic", procedures: [] };
