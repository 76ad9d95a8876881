import { type Rules, switchOn } from "../rulebook/rules.ts";
import { loadSystems } from "../systems/registry.ts";

export async function rulesFrom(wanted: readonly string[], _folder: string): Promise<Rules> {
  return switchOn(
    wanted,
    (await loadSystems()).flatMap(({ modules = [] }) => modules),
  );
}
