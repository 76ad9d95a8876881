import { expect, test } from "vitest";
import { usualRules } from "../src/rulebook/rules.ts";
import { articlesOf, searchArticles } from "../src/rulebook/search.ts";
import { loadSystems } from "../src/systems/registry.ts";

const articles = articlesOf(await loadSystems(), usualRules);

test.each([
  ["initiative", "Action Cards"],
  ["unshake", "Shaken"],
  ["golden hour", "Healing Wounds"],
  ["armour", "Armor"],
  ["falling", "Falling"],
])("a player who looks up %s finds %s first", (words, name) => {
  expect(searchArticles(articles, words)[0].name).toBe(name);
});

test("gear is found with its numbers", () => {
  expect(searchArticles(articles, "great axe")[0].about).toMatch(/Str\+d10, AP 3, Parry -1.*Cost 20, Weight 12/);
});

test("no rule is listed twice", () => {
  const names = articles.filter(({ kind }) => kind === "rule").map(({ system, name }) => `${system} ${name}`);
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});
