import { z } from "zod";
import type { Fact, Word } from "../vocabulary.ts";
import { fileSchema } from "./file-schema.ts";
import type { Lexicon } from "./lexicon.ts";
import { rangeSchema } from "./words.ts";

type Json = Record<string, unknown>;

const ref = (name: string): Json => ({ $ref: `#/$defs/${name}` });
const oneOrMore = (item: Json): Json => ({ anyOf: [item, { type: "array", items: item }] });
const fields = (properties: Json): Json => ({ type: "object", properties, additionalProperties: false });

function keyed<W extends Word>(words: readonly W[], shape: (word: W) => Json): Json {
  return Object.fromEntries(words.map((word) => [word.name, { ...shape(word), description: word.about }]));
}

/** The JSON Schema of a rule file, for editors. */
export function ruleFileJsonSchema(lexicon: Lexicon): Json {
  const $defs: Json = {};
  const convert = (schema: z.ZodType): Json => {
    const {
      $schema: _,
      $defs: inner,
      ...rest
    } = z.toJSONSchema(schema, {
      io: "input",
      unrepresentable: "any",
      override({ jsonSchema }) {
        // Hints for our own forms and checks are not JSON Schema.
        for (const hint of ["names", "words", "rare", "figure"]) delete jsonSchema[hint];
        // One item may stand for a list of one.
        if (jsonSchema.type === "array" && jsonSchema.items && !jsonSchema.prefixItems) {
          const { description: _, ...list } = jsonSchema;
          for (const key of Object.keys(list)) delete jsonSchema[key];
          Object.assign(jsonSchema, { anyOf: [list, ...(isSmall(list.items as Json) ? [list.items] : [])] });
        }
      },
    });
    Object.assign($defs, inner);
    return rest;
  };
  const test = ({ type, words, names }: Fact): Json => {
    if (type === "flag") return { type: "boolean" };
    if (type === "count") return { anyOf: [{ type: ["number", "boolean"] }, convert(rangeSchema)] };
    const word = { type: "string", ...(words && { [names ? "examples" : "enum"]: words }) };
    return { anyOf: [{ type: "boolean" }, word, { type: "array", items: word }] };
  };

  const { parameters, stats, moments, facts, scopes, effects } = lexicon;
  const file = convert(fileSchema(lexicon));
  const conditions = { anyOf: [{ type: "array", items: ref("condition") }, ref("condition")] };
  const words = {
    settings: fields(
      keyed(parameters, ({ schema, usual }) => ({
        ...convert(schema),
        ...(typeof usual !== "object" && { default: usual }),
      })),
    ),
    condition: fields({
      ...keyed(facts, test),
      ...keyed(scopes, () => ref("condition")),
      not: ref("condition"),
      any: conditions,
      all: conditions,
      or: conditions,
      and: conditions,
    }),
    deed: fields({
      ...keyed(effects, ({ schema }) => convert(schema)),
      ...keyed(scopes, () => oneOrMore(ref("deed"))),
    }),
    rule: {
      ...fields({
        label: { type: "string", description: "Its name in the log" },
        when: ref("condition"),
        add: fields(keyed(stats, () => ({ type: "integer", minimum: -100, maximum: 100 }))),
        set: fields(
          keyed(
            parameters.filter(({ situational }) => situational),
            ({ name }) => ref(`settings/properties/${name}`),
          ),
        ),
        on: { oneOf: moments.map(({ name, about }) => ({ const: name, description: about })) },
        do: oneOrMore(ref("deed")),
      }),
      dependentRequired: { on: ["do"], do: ["on"] },
    },
  };
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "A Wild Die rule file",
    ...file,
    $defs: { ...$defs, ...words },
  };
}

const isSmall = (item: Json): boolean => item.type === "string" || "$ref" in item;
