import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { suggestion } from "../src/chance/refusal.ts";
import { table } from "../src/cli/layout.ts";
import type { Figure } from "./kit/measure.ts";

const areas = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => file.slice(0, -".ts".length));
const wanted = process.argv.slice(2);
const unknown = wanted.find((area) => !areas.includes(area));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". ${suggestion(unknown, areas)}`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const area of wanted.length > 0 ? wanted : areas) {
  const { measure } = (await import(`./${area}.ts`)) as { measure(): Promise<readonly Figure[]> | readonly Figure[] };
  const rows = (await measure()).map(({ work, figure, target = "", met }) => {
    if (met === false) process.exitCode = 1;
    return [work, figure, target, met === undefined ? "" : met ? "met" : "NOT MET"];
  });
  console.log(`\n${table(rows, [area, "figure", "target", ""]).join("\n")}`);
}
