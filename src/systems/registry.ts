import type { System } from "../rulebook/system.ts";

/** Every system, under the word that its commands start with. Each loads on demand, so that one roll pays for one system. */
export const SYSTEMS: Readonly<Record<string, () => Promise<System>>> = {
  swade: async () => (await import("./swade/index.ts")).swade,
};

export const loadSystems = (): Promise<System[]> => Promise.all(Object.values(SYSTEMS).map((load) => load()));
