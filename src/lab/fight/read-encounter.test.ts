import { expect, test } from "vitest";
import { example, exampleText } from "../../../tests/kit/encounters.ts";
import { exportCharacters } from "../../import/index.ts";
import { starterNamed } from "../../systems/swade/starters/index.ts";
import { readEncounter } from "./read-encounter.ts";

const against = (member) =>
  `sides:\n  - name: A\n    members: [{ starter: Goblin }]\n  - name: B\n    members:\n      - ${member}\n`;
const pack = ["Bandit", "Goblin"].map((name) => exportCharacters([starterNamed(name)], "text")).join("\n\n");
const foesOf = async (member) =>
  (await readEncounter(against(member), { open: () => pack })).sides[1].members.map(({ sheet }) => sheet.name);

test("a file of several characters gives them all, or the one that is named", async () => {
  expect(await foesOf("file: pack.txt")).toEqual(["Bandit", "Goblin"]);
  expect(await foesOf("{ file: pack.txt, name: goblin }")).toEqual(["Goblin"]);
});

test("a byte-order mark and Windows line ends change nothing", async () => {
  expect(await readEncounter(`\uFEFF${exampleText("melee").replaceAll("\n", "\r\n")}`)).toEqual(await example("melee"));
});

test.each([
  ["{ starter: Goblin, count: 500 }", /501 figures are past the limit of 500/],
  ["{ starter: Goblin, count: 1e9 }", /line 6.*limit of 500/],
  ["{ starter: Gobiln }", /line 6, sides\[1\].members\[0\].starter: .*Did you mean "Goblin"/],
  ["{ starter: Goblin, cuont: 2 }", /Did you mean "count"/],
  ["{ count: 2 }", /exactly one of file, statblock/],
  ["{ statblock: just words }", /line 6.*statblock: .*Attributes/is],
  ["{ file: pack.txt, name: Troll }", /2 characters here/],
])("%s is refused", (member, message) => expect(foesOf(member)).rejects.toThrow(message));
