import type { System } from "../../rulebook/system.ts";

export const swade: System = { id: "swade", name: "Savage Worlds", procedures: [] };
