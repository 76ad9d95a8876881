import fc from "fast-check";
import { expect, test } from "vitest";
import { mage, named, spellTable, thug } from "../../../../tests/kit/spell-table.ts";
import { Refusal } from "../../../chance/refusal.ts";
import { powers } from "./power.ts";

const NAMES = ["Mage", "Friend", "Rival", "Thug"];
const POWERS = powers.usual.map(({ name }) => name);
const caster = mage(POWERS, {
  bennies: 2,
  powerPoints: 20,
  rank: "veteran",
  edges: named("Channeling", "Sustaining Focus", "Wild Magic Mastery"),
});

const move = fc.record({
  by: fc.constantFrom("Mage", "Rival"),
  power: fc.constantFrom(...POWERS),
  on: fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 2 }),
  picks: fc.array(fc.nat(), { maxLength: 2 }),
  extra: fc.nat(),
  next: fc.constantFrom("turn", "turn", "blow", "drop", "nothing"),
});

test("random castings leave no points below zero, no effect without its caster, and nothing that undo misses", () => {
  const rules = fc.constantFrom([], ["no-power-points"], ["drain"], ["astral-shallows"]);
  const property = fc.property(
    fc.nat(),
    rules,
    fc.array(move, { minLength: 8, maxLength: 8 }),
    (seed, modules, moves) => {
      const t = spellTable({
        heroes: [caster, thug("Friend")],
        foes: [{ ...caster, name: "Rival" }, thug()],
        rules: modules,
        seed,
      });
      const before = JSON.stringify(t.game.state);
      t.fight();
      const attempt = (deed: () => void) => {
        try {
          deed();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        t.table.settle();
      };
      for (const { by, power, on, picks, extra, next } of moves) {
        const { modifiers, extras } = t.game.query("casting", { figure: t.id(by), options: { power } });
        const chosen = picks.map((pick) => [modifiers[pick % modifiers.length]?.name, 1]);
        const offered = extras[extra % (2 * extras.length)];
        attempt(() =>
          t.act(by, "cast", on, {
            power,
            with: Object.fromEntries(chosen),
            extras: offered ? { [offered.name]: 1 } : {},
          }),
        );
        if (next === "turn") attempt(() => t.game.send("next", {}));
        if (next === "blow") attempt(() => t.act("Thug", "attack", [by]));
        if (next === "drop") attempt(() => t.act(by, "drop-power"));
        const { figures } = t.game.state;
        for (const { state } of figures) {
          expect(state.spent.powerpoints ?? 0).toBeLessThanOrEqual(20);
          expect(state.keptWounds).toBeLessThanOrEqual(state.wounds);
          if (state.incapacitated) expect(state.powers).toEqual([]);
          for (const { from } of state.lasting)
            if (from)
              expect(figures.find(({ id }) => id === from.caster)?.state.powers.map(({ key }) => key)).toContain(
                from.key,
              );
        }
      }
      while (t.game.state.fight) t.table.undo();
      expect(JSON.parse(JSON.stringify(t.game.state))).toEqual(JSON.parse(before));
    },
  );
  fc.assert(property, { seed: 8, numRuns: 20 });
});
