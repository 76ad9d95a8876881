import type { System } from "../../rulebook/system.ts";

export const hordes: System = { id: "hordes", name: "Hordes of the Things", procedures: [] };
