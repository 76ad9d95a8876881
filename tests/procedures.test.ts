import { describe, expect, test } from "vitest";
import { fieldsOf } from "../src/rulebook/fields.ts";
import { playProcedure, sampleProcedure, solveProcedure } from "../src/rulebook/procedure.ts";
import { loadSystems, SYSTEMS } from "../src/systems/registry.ts";

const systems = await loadSystems();
const TRIALS = 3000;

/** How far a count may stray from its mean before it is a fault, at odds of about a million to one. */
const allowed = (chance) => 5 * Math.sqrt((chance * Math.max(0, 1 - chance)) / TRIALS) + 4 / TRIALS;

describe.each(systems.flatMap(({ id, procedures }) => procedures.map((each) => [each.name, id, each])))(
  "%s",
  (name, id, procedure) => {
    test("is declared in full", () => {
      const [word] = name.split(" ");
      expect(Object.hasOwn(SYSTEMS, word) ? word : "swade").toBe(id);
      expect(procedure.examples.length).toBeGreaterThan(0);
      const reserved = [
        "json",
        "seed",
        "rules",
        "dice",
        "cards",
        "trials",
        "vs",
        "with",
        "vary",
        "measure",
        "chart",
        "csv",
        "svg",
        "ask",
      ];
      expect(fieldsOf(procedure).filter(({ key, about }) => !about || reserved.includes(key))).toEqual([]);
    });

    test.each(procedure.examples.map((input) => [JSON.stringify(input), input]))(
      "odds agree with play: %s",
      (_, input) => {
        const { odds, unresolved } = solveProcedure(procedure, input);
        const played = sampleProcedure(procedure, input, { trials: TRIALS, seed: 7 }).odds;
        expect(unresolved).toBeLessThan(1e-9);
        expect(Object.keys(played).sort()).toEqual(Object.keys(odds).sort());
        for (const [field, chances] of Object.entries(odds)) {
          expect(procedure.outcome).toHaveProperty(field.replace(/\d+$/, ""));
          expect(Object.values(chances).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 8);
          for (const value of new Set([...Object.keys(chances), ...Object.keys(played[field])])) {
            expect(chances[value], `${field} ${value} came up in play`).toBeGreaterThan(0);
            expect(Math.abs((played[field][value] ?? 0) - chances[value]), `${field} ${value}`).toBeLessThan(
              allowed(chances[value]),
            );
          }
        }
      },
    );

    test("a seed repeats a play, which explains itself", () => {
      const play = () => playProcedure(procedure, procedure.examples[0], { seed: 3 });
      expect(play()).toEqual(play());
      expect(play().explanation.length).toBeGreaterThan(0);
    });
  },
);
