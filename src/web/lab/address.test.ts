import { expect, test } from "vitest";
import { loadSystems } from "../../systems/registry.ts";
import { firstAsking, makeAddress, readAddress } from "./address.ts";
import { findingsFor } from "./findings.ts";
import studies from "./studies.ts";

const systems = await loadSystems();
const procedures = systems.flatMap((system) => system.procedures);
const NO_RULES = { on: [], modules: [] };

test.each(procedures)("every example of $name survives the address, and the first has a chart", (procedure) => {
  for (const input of procedure.examples) {
    const asking = { ...firstAsking(procedure), input, rules: [], vs: "a,b", with: ["a=1&2"], trials: 10_000 };
    expect(readAddress(makeAddress(asking), procedures)).toEqual(asking);
  }
  expect(findingsFor(firstAsking(procedure), NO_RULES, systems).charts[0].points.length).toBeGreaterThan(0);
});

test.each(studies)("the study $title has an answer", ({ address }) => {
  const { charts } = findingsFor(readAddress(address.slice("/lab".length), procedures), NO_RULES, systems);
  expect(charts[0].points.length).toBeGreaterThan(5);
});
