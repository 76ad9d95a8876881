import type { System } from "../../rulebook/system.ts";

export const saga: System = { id: "saga", name: "Dragonlance SAGA", procedures: [] };
