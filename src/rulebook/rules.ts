import { refuse, suggestion } from "../chance/refusal.ts";
import { nameKey } from "./condition.ts";
import { refuseConflicts } from "./conflicts.ts";
import type { Module } from "./module.ts";
import type { Entry, Hook, Parameter, Section } from "./vocabulary.ts";

/** The rules in force: the usual ones, changed by modules in order. */
export class Rules {
  readonly modules: readonly Module[];
  /** Told the name of each rule as it comes into play. */
  witness: ((label: string) => void) | undefined;
  readonly #settings = new Map<string, { readonly value: unknown; readonly module: Module }>();
  readonly #sections = new Map<string, ReadonlyMap<string, Entry>>();

  /** Each module must come after those that it extends, as `switchOn` lists them. */
  constructor(modules: readonly Module[] = []) {
    this.modules = modules;
    for (const module of modules) {
      for (const [name, value] of Object.entries(module.set ?? {})) this.#settings.set(name, { value, module });
    }
  }

  has(id: string): boolean {
    return this.modules.some((module) => module.id === id);
  }

  /** The name of the module that set a parameter, if one did. */
  setter({ name }: Parameter): string | undefined {
    return this.#settings.get(name)?.module.name;
  }

  /** A parameter's value, without counting it as having come into play. */
  peek<T>(parameter: Parameter<T>): T {
    const setting = this.#settings.get(parameter.name);
    return setting ? (setting.value as T) : parameter.usual;
  }

  get<T>(parameter: Parameter<T>): T {
    const setter = this.witness && this.setter(parameter);
    if (setter) this.witness?.(setter);
    return this.peek(parameter);
  }

  entries<E extends Entry>(section: Section<E>): E[] {
    return [...this.#index(section).values()];
  }

  find<E extends Entry>(section: Section<E>, name: string): E | undefined {
    return this.#index(section).get(nameKey(name));
  }

  /** The code that modules have put in a hook, in their order. */
  hooks<Code>(wanted: Hook<Code>): Code[] {
    return this.modules.flatMap(({ hooks = [] }) =>
      hooks.filter(({ hook }) => hook === wanted).map(({ code }) => code as Code),
    );
  }

  #index<E extends Entry>(section: Section<E>): ReadonlyMap<string, E> {
    let index = this.#sections.get(section.name);
    if (!index) {
      const entries = [...section.usual, ...this.modules.flatMap(({ content }) => content?.[section.name] ?? [])];
      index = new Map(entries.map((entry) => [nameKey(entry.name), entry]));
      this.#sections.set(section.name, index);
    }
    return index as ReadonlyMap<string, E>;
  }
}

export const usualRules: Rules = new Rules();

/** The rules with these modules on, each after those that it extends. Ids are looked up among them, then in `shipped`. */
export function switchOn(wanted: readonly (string | Module)[], shipped: readonly Module[]): Rules {
  const known = [...wanted.filter((module) => typeof module !== "string"), ...shipped];
  const ancestors = new Map<Module, Set<Module>>();

  const visit = (given: string | Module, path: readonly Module[]): Module => {
    const module =
      typeof given === "string"
        ? (known.find((each) => each.id === given && each !== path.at(-1)) ??
          refuse(
            `There is no rule module "${given}". ${suggestion(
              given,
              known.map(({ id }) => id),
            )}`,
          ))
        : given;
    if (path.includes(module))
      refuse(`Rule modules extend each other in a circle: ${[...path, module].map(({ id }) => id).join(" → ")}.`);
    if (!ancestors.has(module)) {
      const parents = (module.extends ?? []).map((id) => visit(id, [...path, module]));
      ancestors.set(module, new Set(parents.flatMap((parent) => [parent, ...(ancestors.get(parent) ?? [])])));
    }
    return module;
  };
  for (const module of wanted) visit(module, []);

  refuseConflicts(ancestors);
  return new Rules([...ancestors.keys()]);
}
