import type { System } from "../../rulebook/system.ts";

export const fifth: System = { id: "5e", name: "Savage Toolkit for 5e", procedures: [] };
