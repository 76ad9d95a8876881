import { z } from "zod";
import { nearest, suggestion } from "../../chance/refusal.ts";
import { numberIn, truthIn } from "../../chance/typed.ts";
import { type Fault, faultsIn, type Path, quoted } from "../input.ts";
import { conditionSchema, deedSchema, ruleSchema } from "../module.ts";
import type { Fact, Word } from "../vocabulary.ts";
import { conform, isFields, type Marked, spelling } from "./conform.ts";
import { settingsSchema } from "./file-schema.ts";
import type { Lexicon } from "./lexicon.ts";

/** A use of a name that content may define, which is checked once every file has been read. */
export interface Mention extends Pick<Fact, "words" | "names"> {
  readonly path: Path;
  readonly name: string;
}

type Fields = Readonly<Record<string, unknown>>;

const LOGIC: readonly Word[] = ["not", "any", "all"].map((name) => ({ name, about: "" }));
const LOGIC_ALIASES = new Map([
  ["or", "any"],
  ["and", "all"],
]);

const amount = z.int().min(-100).max(100);
export const rangeSchema = z.strictObject({ atLeast: z.number().optional(), atMost: z.number().optional() });
const wordsSchema = z.array(z.string().min(1).max(200)).min(1).max(200);
const ruleFields = (ruleSchema as z.ZodObject).extend({ add: z.unknown().optional(), set: z.unknown().optional() });

/** Checks the words of one rule file against the vocabulary, and gives each in its known spelling. */
export class WordChecker {
  readonly faults: Fault[] = [];
  readonly mentions: Mention[] = [];
  readonly #lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  /** The value in the form that the schema wants. Its mistakes are added to `faults`. */
  fit(schema: z.ZodType, value: unknown, path: Path): unknown {
    const earlier = this.faults.length;
    const tidy = conform(schema, value, path, this.#marked);
    const result = schema.safeParse(tidy, { reportInput: true });
    if (result.success) return result.data;
    if (this.faults.length === earlier)
      for (const fault of faultsIn(result.error, schema)) this.#fault([...path, ...fault.path], fault.message);
    return tidy;
  }

  #fault(path: Path, message: string): void {
    this.faults.push({ path, message });
  }

  readonly #marked: Marked = (schema, value, path) => {
    const { names, words } = (schema.meta() ?? {}) as Pick<Mention, "names" | "words">;
    if (names && typeof value === "string") this.mentions.push({ path, name: value, names, words });
    if (!isFields(value)) return undefined;
    if (schema.def === ruleSchema.def) return this.#rule(value, path);
    if (schema.def === conditionSchema.def) return this.#condition(value, path);
    if (schema.def === deedSchema.def) return this.#deed(value, path);
    return schema.def === settingsSchema.def ? this.#settings(value, path, false) : undefined;
  };

  #find<W extends Word>(typed: string, known: readonly W[], kind: string, path: Path): W | undefined {
    const names = known.map(({ name }) => name);
    const name = spelling(typed, names);
    if (name) return known[names.indexOf(name)];
    const { parameters, stats, moments, facts, effects } = this.#lexicon;
    const homes = Object.entries({ set: parameters, add: stats, on: moments, when: facts, do: effects });
    const home = homes.find(([, words]) => words.some((word) => word.name === typed))?.[0];
    const guess =
      names.length > 24 && !nearest(typed, names) ? "`wilddie rules --words` lists them." : suggestion(typed, names);
    this.#fault(path, `${quoted(typed)} is not ${kind}. ${home ? `It belongs under "${home}".` : guess}`);
    return undefined;
  }

  /** Fields whose keys are words of one kind. */
  #keyed<W extends Word>(
    given: unknown,
    path: Path,
    [known, kind]: readonly [readonly W[], string],
    read: (word: W, value: unknown, path: Path) => unknown,
  ): Fields {
    const fields: Record<string, unknown> = {};
    if (!isFields(given)) this.#fault(path, `expected fields, each as name: value, not ${quoted(given)}.`);
    for (const [typed, value] of Object.entries(isFields(given) ? given : {})) {
      if (this.faults.length > 20) break;
      const word = this.#find(LOGIC_ALIASES.get(typed) ?? typed, known, kind, [...path, typed]);
      if (word && Object.hasOwn(fields, word.name)) this.#fault([...path, typed], `"${word.name}" is given twice.`);
      else if (word) fields[word.name] = read(word, value, [...path, typed]);
    }
    return fields;
  }

  #settings(given: unknown, path: Path, inRule: boolean): Fields {
    return this.#keyed(given, path, [this.#lexicon.parameters, "a setting"], (parameter, value, at) => {
      if (inRule && !parameter.situational)
        this.#fault(at, 'this setting is the same for everyone. Move it to "set" at the top of the file.');
      return this.fit(parameter.schema, value, at);
    });
  }

  #rule(given: Fields, path: Path): Fields {
    const rule = { ...(this.fit(ruleFields, given, path) as Fields) };
    const { stats, moments } = this.#lexicon;
    if (rule.add !== undefined)
      rule.add = this.#keyed(rule.add, [...path, "add"], [stats, "a number to add to"], (_, value, at) =>
        this.fit(amount, value, at),
      );
    if (rule.set !== undefined) rule.set = this.#settings(rule.set, [...path, "set"], true);
    if (typeof rule.on === "string")
      rule.on = this.#find(rule.on, moments, "a moment", [...path, "on"])?.name ?? rule.on;
    const problem = this.faults.length === 0 && ruleProblem(rule);
    if (problem) this.#fault(path, problem);
    return rule;
  }

  #condition(given: unknown, path: Path): Fields {
    const { facts, scopes } = this.#lexicon;
    return this.#keyed<Word | Fact>(
      given,
      path,
      [[...facts, ...scopes, ...LOGIC], "a fact to test"],
      (word, value, at) => {
        if ("type" in word) return this.#test(word, value, at);
        if (word.name !== "any" && word.name !== "all") return this.#condition(value, at);
        const parts = isFields(value) ? Object.entries(value).map(([key, test]) => ({ [key]: test })) : value;
        return this.fit(z.array(conditionSchema).min(1).max(100), parts, at);
      },
    );
  }

  #test({ type, words, names }: Fact, given: unknown, path: Path): unknown {
    const value = typeof given === "string" && type !== "word" ? (truthIn(given) ?? numberIn(given) ?? given) : given;
    if (typeof value === "boolean" || (type === "count" && typeof value === "number")) return value;
    if (type === "flag") return this.fit(z.boolean(), value, path);
    if (type === "count") {
      if (isFields(value)) return this.fit(rangeSchema, value, path);
      return this.#fault(path, `expected a number, or a range such as { atLeast: 2 }, not ${quoted(value)}.`);
    }
    const list = this.fit(wordsSchema, value, path);
    if (!Array.isArray(list)) return list;
    if (words || names) for (const name of list) this.mentions.push({ path, name: String(name), words, names });
    return Array.isArray(value) ? list : list[0];
  }

  #deed(given: unknown, path: Path): Fields {
    const { effects, scopes } = this.#lexicon;
    return this.#keyed(given, path, [[...effects, ...scopes], "something that a rule can do"], (word, value, at) =>
      this.fit("schema" in word ? word.schema : z.array(deedSchema).min(1).max(100), value, at),
    );
  }
}

function ruleProblem({ on, do: deeds, add, set }: Fields): string | false {
  if (deeds && !on) return '"do" needs a moment. Add one, such as "on: joker".';
  if (on && (add || set))
    return '"add" and "set" hold for as long as "when" does, and take no "on". For a bonus that starts at a moment, do "lasting".';
  if (on && !deeds) return '"on" needs something to "do".';
  return !(on || add || set) && 'this rule does nothing. Give it "add", "set", or "on" with "do".';
}
