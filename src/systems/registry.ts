import type { System } from "../rulebook/system.ts";

/** Every system, under the word that its commands start with. Each loads on demand, so that one roll pays for one system. */
export const SYSTEMS: Readonly<Record<string, () => Promise<System>>> = {
  swade: async () => (await import("./swade/index.ts")).swade,
  drain: async () => (await import("./drain/index.ts")).drain,
  skirmish: async () => (await import("./skirmish/index.ts")).skirmish,
  hordes: async () => (await import("./hordes/index.ts")).hordes,
  "5e": async () => (await import("./fifth/index.ts")).fifth,
  saga: async () => (await import("./saga/index.ts")).saga,
};

export const loadSystems = (): Promise<System[]> => Promise.all(Object.values(SYSTEMS).map((load) => load()));
