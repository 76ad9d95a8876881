import { makeReference } from "../src/rulebook/reference.ts";
import { ruleFileJsonSchema } from "../src/rulebook/rule-file/json-schema.ts";
import { lexiconOf } from "../src/rulebook/rule-file/lexicon.ts";
import { loadSystems } from "../src/systems/registry.ts";

/** The text of each file that is made from the systems' declarations. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const systems = await loadSystems();
  return {
    "rule-file.schema.json": `${JSON.stringify(ruleFileJsonSchema(lexiconOf(systems)), null, 2)}\n`,
    "docs/reference.md": makeReference(systems),
  };
}
