import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../chance/refusal.ts";
import { Rules } from "../../rulebook/rules.ts";
import { Campaign } from "./index.ts";
import { memberOf, membersOf, serves } from "./muster.ts";
import { forceSchema } from "./state.ts";
import { statusesFor } from "./terms.ts";

const ROSTER = `Unit,Name,Rank,Wild Card,Leader,Survival
,Vera,Lt.,yes,,d6
Alpha,Ames,,,Vera,
Alpha,Boyd,,,,
Alpha,Cole,,,,
Bravo,Dunn,Cpl.,,,
Bravo,Egan,,,,`;

const platoon = (set?, seed = 1) =>
  Campaign.fromCsv(ROSTER, { seed, rules: set && new Rules([{ id: "ours", name: "Ours", set }]) });
const soldier = (campaign, name) => memberOf(campaign.force, name).soldier;

/** Plays a game and all that follows it. Only the steps in `dice` matter, and no one is lost or tired in the others. */
function game(campaign, { result = {}, conditions = {}, dice = {}, until = undefined, send = {} } = {}) {
  if (send) {
    campaign.order("send", send);
    campaign.order("result", result);
  } else campaign.order("rest");
  while (campaign.force.step !== until) {
    const { step } = campaign.force;
    const leaders = membersOf(campaign.force, ({ rank, status }) => rank && ["fit", "light"].includes(status));
    const usual = step === "replacements" ? leaders.map(() => 3) : undefined;
    campaign.order("next", step === "conditions" ? { conditions } : {}, { dice: dice[step] ?? usual });
  }
  return campaign;
}

describe("wounded Extras", () => {
  test("the Knocked Out miss no game, the Lightly Wounded one, and the dead all", () => {
    const campaign = game(platoon(), {
      result: { down: ["Ames", "Boyd", "Cole"] },
      dice: { casualties: [6, 2, 4, 1, 3] },
    });
    expect(["Ames", "Boyd", "Cole"].map((name) => soldier(campaign, name).status)).toEqual(["fit", "light", "killed"]);
    expect(() => campaign.order("send", { soldiers: ["Boyd"] })).toThrow("Boyd cannot be sent: Lightly Wounded.");
    game(campaign);
    expect(["Boyd", "Cole"].map((name) => soldier(campaign, name).status)).toEqual(["fit", "killed"]);
  });

  test.each([
    [{}, [1, 2], "killed"],
    [{}, [3], "serious"],
    [{}, [4], "light"],
    [{}, [6, 2], "fit"],
    [{ moving: true }, [5], "serious"],
    [{ harsh: true, care: "none" }, [5], "killed"],
    [{ care: "modern" }, [3], "light"],
    [{ care: "advanced" }, [2], "light"],
    [{ modifier: -1 }, [4], "serious"],
  ])("the Seriously Wounded roll again after the next game: %j, %j", (conditions, wounded, status) => {
    const campaign = game(platoon(), { result: { down: ["Ames"] }, dice: { casualties: [2] } });
    expect(soldier(campaign, "Ames").status).toBe("serious");
    expect(soldier(game(campaign, { conditions, dice: { wounded } }), "Ames").status).toBe(status);
  });

  test("those who are left behind evade only if the enemy holds the field, even if unhurt", () => {
    const result = { down: ["Ames"], left: ["Ames", "Boyd"] };
    expect(soldier(game(platoon(), { result, dice: { casualties: [5] } }), "Ames").status).toBe("serious");
    const campaign = game(platoon(), { result: { ...result, enemyHolds: true }, dice: { casualties: [5, 6, 2, 3] } });
    expect(["Ames", "Boyd"].map((name) => soldier(campaign, name).status)).toEqual(["serious", "captured"]);
  });

  test("a roll made during the game stands, and is not made again", () => {
    const campaign = platoon();
    campaign.order("send");
    expect(() => campaign.order("check", { soldier: "Ames" })).toThrow("no casualty roll");
    campaign.order("mark", { soldier: "Ames", down: true });
    campaign.order("check", { soldier: "Ames" }, { dice: [6, 2] });
    expect(() => campaign.order("mark", { soldier: "Ames", down: false })).toThrow("which stands");
    campaign.order("result", { lost: true, down: ["Ames"] });
    campaign.order("next", {}, { dice: [] });
    expect(soldier(campaign, "Ames").status).toBe("fit");
  });
});

describe("Wild Cards", () => {
  test.each([
    [{ days: 9 }, [6, 1, 2], 1],
    [{ days: 10 }, [6, 1, 2, 5, 2], 0],
    [{ days: 1, moving: true }, [6, 1, 2], 2],
  ])("with two Wounds and %j, %j leaves %i", (conditions, recovery, wounds) => {
    expect(
      soldier(game(platoon(), { result: { wounds: { Vera: 2 } }, conditions, dice: { recovery } }), "Vera").state
        .wounds,
    ).toBe(wounds);
  });

  test("there is one roll however little time passes", () => {
    const campaign = game(platoon(), {
      result: { wounds: { Vera: 1 } },
      conditions: { days: 0 },
      dice: { recovery: [5, 2] },
    });
    expect(soldier(campaign, "Vera").state.wounds).toBe(0);
  });

  test("three Wounds go to hospital, roll every five days, and return healed", () => {
    const campaign = game(platoon(), {
      result: { wounds: { Vera: 4 } },
      conditions: { days: 3 },
      dice: { recovery: [] },
    });
    expect(soldier(campaign, "Vera").status).toBe("evacuated");
    game(campaign, { conditions: { days: 3, harsh: true }, dice: { recovery: [6, 4, 2] } });
    expect(soldier(campaign, "Vera")).toMatchObject({ status: "evacuated", state: { wounds: 1 } });
    game(campaign, { send: null, conditions: { days: 4 }, dice: { recovery: [4, 2] } });
    expect(soldier(campaign, "Vera")).toMatchObject({ status: "fit", state: { wounds: 0, incapacitated: false } });
  });

  test("a force that is cut off evacuates no one", () => {
    const campaign = game(platoon(), {
      result: { wounds: { Vera: 4 } },
      conditions: { cutOff: true },
      dice: { recovery: [2, 2] },
    });
    expect(soldier(campaign, "Vera").status).toBe("down");
    expect(() => campaign.order("evacuate", { unit: "Vera" })).toThrow("cut off");
    expect(() => campaign.order("send", { units: ["Vera"] })).toThrow("no one who is fit");
  });
});

describe("level-ups", () => {
  const veterans = (actions) => {
    const campaign = platoon();
    campaign.order("editUnit", { unit: "Alpha", actions });
    return [campaign, (...take) => campaign.order("levelUp", { unit: "Alpha", take })];
  };

  test("one comes with every second action that the unit takes part in", () => {
    const campaign = game(game(platoon()), { send: { units: ["Alpha"] } });
    expect(campaign.order("levelUp", { unit: "Alpha", take: ["shooting"] })).toEqual(["Alpha levels up: Shooting d8"]);
    expect(() => campaign.order("levelUp", { unit: "Alpha", take: ["Notice"] })).toThrow("after 2 more actions");
    expect(() => campaign.order("levelUp", { unit: "Bravo", take: ["Notice"] })).toThrow("after 1 more action");
  });

  test("an attribute rises at every second one, and only once", () => {
    const [campaign, take] = veterans(8);
    expect(() => take("Vigor")).toThrow("every second level-up");
    take("Brawny");
    take("Vigor");
    take("Survival");
    expect(() => take("Vigor")).toThrow("raised Vigor once");
    take("Agility");
    expect(campaign.unit("Alpha").sheet).toMatchObject({
      attributes: { vigor: "d8", agility: "d8" },
      skills: { Survival: "d4" },
      toughness: 7,
    });
  });

  test("an Edge needs its Traits and no Rank, two skills must be cheap, and nothing passes d12", () => {
    const [campaign, take] = veterans(20);
    expect(() => take("Block")).toThrow("Block needs Fighting d8.");
    expect(() => take("Luck")).toThrow("no Edge that a level-up can buy");
    expect(() => take("Fighting", "Shooting")).toThrow("not below Agility");
    for (const name of ["Combat Reflexes", "Agility"]) take(name);
    expect(() => take("Combat Reflexes")).toThrow("only once");
    take("Fighting", "Shooting");
    for (const name of ["Block", "Fighting", "Fighting"]) take(name);
    expect(() => take("Fighting")).toThrow("past d12");
    expect(campaign.unit("Alpha").sheet.parry).toBe(9);
  });
});

describe("credits", () => {
  test("leaders pool them, and a negative roll loses one of that leader's Extras", () => {
    const campaign = game(platoon(), { dice: { replacements: [6, 1] } });
    expect(campaign.force.credits.replacements).toBe(4);
    expect(membersOf(campaign.force, ({ status }) => status === "lost").map((lost) => lost.soldier.name)).toEqual([
      "Egan",
    ]);
  });

  test.each([
    [0, 1],
    [1, 1],
    [2, 2],
    [6, 4],
  ])("after %i actions a replacement costs %i", (actions, price) => {
    const campaign = platoon();
    campaign.order("editUnit", { unit: "Alpha", actions, strength: 4 });
    campaign.order("editForce", { replacements: price - 1 });
    expect(() => campaign.order("recruit", { unit: "Alpha" })).toThrow(`and the force has ${price - 1}.`);
    campaign.order("editForce", { replacements: price + 9 });
    campaign.order("recruit", { unit: "Alpha", names: ["Fox"] });
    expect([campaign.force.credits.replacements, soldier(campaign, "Fox").status]).toEqual([9, "fit"]);
    expect(() => campaign.order("recruit", { unit: "Alpha" })).toThrow("full strength");
  });

  test("ammunition drops for those who fought, and a credit buys a level or d4 grenades", () => {
    const campaign = game(platoon(), {
      send: { units: ["Alpha"] },
      conditions: { supply: "poor" },
      dice: { ammunition: [1, 4, 3] },
    });
    expect([campaign.force.units.map(({ ammo }) => ammo), campaign.force.credits.ammo]).toEqual([
      ["high", "low", "high"],
      3,
    ]);
    campaign.order("resupply", { unit: "Bravo" });
    expect(() => campaign.order("resupply", { unit: "Bravo" })).toThrow("Very High");
    campaign.order("resupply", { unit: "Alpha" });
    campaign.order("grenades", { unit: "Alpha" }, { dice: [4] });
    expect(campaign.unit("Alpha")).toMatchObject({ ammo: "high", grenades: 4 });
    expect(() => campaign.order("grenades", { unit: "Vera" })).toThrow(
      "costs 1 ammunition credit, and the force has 0.",
    );
  });

  test("settings make reserves spend ammunition, and credits lapse", () => {
    const campaign = game(platoon({ reservesSpendAmmo: true, creditsKeep: false }), { send: { units: ["Alpha"] } });
    expect([campaign.unit("Bravo").ammo, campaign.force.credits.replacements]).toEqual(["low", 2]);
    campaign.order("send");
    expect(campaign.force.credits).toEqual({ replacements: 0, ammo: 0 });
  });
});

describe("Fatigue", () => {
  const levels = (campaign) => campaign.force.units.map(({ fatigue }) => fatigue);

  test.each([
    [undefined, 6, true],
    [undefined, 7, false],
    [{ secondEngagementHours: 12 }, 12, true],
  ])("with %j, a second engagement in %i hours tires: %s", (set, hours, tires) => {
    const campaign = game(platoon(set), {
      send: { units: ["Alpha"] },
      conditions: { days: 0, hours },
      dice: { fatigue: [2, 3] },
    });
    expect(levels(campaign)).toEqual([{}, tires ? { engagement: 1 } : {}, {}]);
  });

  test("Survival spares the roller and one for each raise, and Fatigue lasts until its cause ends", () => {
    const conditions = { supply: "out" };
    const campaign = game(platoon(), { conditions, dice: { survival: [6, 2, 2] }, until: "fatigue" });
    expect(() => campaign.order("excuse", { units: ["Alpha", "Bravo"] })).toThrow("can excuse 1 other");
    campaign.order("excuse", { units: ["Bravo"] });
    campaign.order("next", {}, { dice: [2, 3] });
    expect(levels(campaign)).toEqual([{}, { supply: 1 }, {}]);
    game(campaign, {
      conditions: { ...conditions, sleepless: true },
      dice: { survival: [5, 2], fatigue: [4, 4, 4, 4, 4, 4, 5, 5, 4, 4, 4, 4] },
    });
    expect(levels(campaign)).toEqual([{}, { supply: 2, march: 1 }, {}]);
    expect(() => campaign.order("send", { units: ["Alpha"] })).toThrow("Incapacitated by Fatigue");
    expect(levels(game(campaign, { conditions, dice: { survival: [6, 6, 2, 2] } }))).toEqual([{}, { supply: 2 }, {}]);
    expect(levels(game(campaign))).toEqual([{}, {}, {}]);
  });
});

test("every order can be undone, and a refused one changes nothing", () => {
  const campaign = platoon();
  const before = structuredClone(campaign.force);
  game(campaign, { result: { lost: true, down: ["Ames"], wounds: { Vera: 2 } } });
  const after = structuredClone(campaign.force);
  expect(() => campaign.order("send", { soldiers: ["Cole", "Nobody"] })).toThrow('no soldier "Nobody"');
  expect(campaign.force).toEqual(after);
  while (campaign.force.games > 0) campaign.undo();
  expect(campaign.force).toEqual(before);
});

test("over long random campaigns every soldier is in exactly one state, and the credits balance", () => {
  const conditions = fc.record({
    days: fc.nat(12),
    supply: fc.constantFrom("good", "poor", "out"),
    cutOff: fc.boolean(),
    sleepless: fc.boolean(),
  });
  const move = fc.record({ kind: fc.nat(19), pick: fc.nat(99), flag: fc.boolean(), conditions });
  let games = 0;
  fc.assert(
    fc.property(fc.nat(), fc.array(move, { minLength: 400, maxLength: 400 }), (seed, moves) => {
      const campaign = platoon(undefined, seed);
      campaign.order("editUnit", { unit: "Alpha", add: 7 });
      const known = new Map();
      const ledger = { replacements: 0, ammo: 0 };
      for (const { kind, pick, flag, conditions } of moves) {
        const { units, step } = campaign.force;
        const all = membersOf(campaign.force);
        const [unit, one] = [units[pick % units.length].id, all[pick % all.length].soldier];
        const fighting = [
          ["mark", { soldier: one.id, left: flag, ...(one.state ? { wounds: pick % 5 } : { down: true }) }],
          ["check", { soldier: one.id }],
        ];
        const spending = [
          ["recruit", { unit }],
          ["resupply", { unit }],
          ["grenades", { unit }],
          ["evacuate", { unit }],
          ["spend", {}],
        ];
        const onward =
          step === "battle"
            ? ["result", { lost: flag }]
            : step
              ? [pick < 30 ? "finish" : "next", { conditions, auto: flag }]
              : pick < 15
                ? ["rest", {}]
                : ["send", {}];
        const [name, input] = step === "battle" && kind < 15 ? fighting[Number(kind > 11)] : (spending[kind] ?? onward);
        try {
          // The ledger is kept from what the log says, apart from the pools themselves.
          for (const line of campaign.order(name, input)) {
            const [, gained, credit] = /gains (\d+) (replacement|ammunition) credit/.exec(line) ?? [];
            if (gained) ledger[credit === "replacement" ? "replacements" : "ammo"] += Number(gained);
            ledger.replacements -= Number(/takes on .* for (\d+) credit/.exec(line)?.[1] ?? 0);
            ledger.ammo -= Number(/is resupplied|draws \d/.test(line));
          }
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        const { force } = campaign;
        const now = membersOf(force);
        const faults = now.filter(({ unit, soldier: { id, status, state } }) => {
          const inPlay = force.step === "battle" || force.step === "casualties";
          const allowed =
            statusesFor(unit.sheet.wildCard).includes(status) || (inPlay && force.battle.sent.includes(id));
          const was = known.get(id);
          known.set(id, status);
          return (
            !allowed ||
            (was && !serves({ status: was }) && was !== status) ||
            (state?.dead && status !== "killed") ||
            (status === "fit" && state?.incapacitated)
          );
        });
        expect([faults, now.length, force.credits]).toEqual([[], known.size, ledger]);
      }
      const { reports, credits, units } = forceSchema.parse(campaign.force);
      for (const credit of ["replacements", "ammo"])
        expect(reports.reduce((total, { earned, spent }) => total + earned[credit] - spent[credit], 0)).toBe(
          credits[credit],
        );
      for (const unit of units) expect(unit.soldiers.filter(serves).length).toBeLessThanOrEqual(unit.strength);
      games += reports.length;
    }),
    { seed: 9, numRuns: 12 },
  );
  expect(games).toBeGreaterThan(12 * 20);
});

describe("the forecast", () => {
  test("is repeatable, leaves the force alone, and withers as things get worse", () => {
    const campaign = platoon();
    const before = structuredClone(campaign.force);
    const at = (options) => campaign.forecast({ seed: 2, trials: 40, ...options });
    const [quiet, bloody] = [at({ casualties: 0 }), at({ casualties: 60, cutOff: true, supply: "out" })];
    expect([quiet.verdict, bloody.verdict, quiet.battles.length]).toEqual(["holds", "withers", 11]);
    expect(bloody.battles[10].outOfAmmo).toBeGreaterThan(quiet.battles[10].outOfAmmo);
    expect(at({ casualties: 0 })).toEqual(quiet);
    // Few die of hunger here, but few can fight.
    expect(at({ casualties: 0, supply: "out", sleepless: true }).verdict).toBe("withers");
    expect(campaign.force).toEqual(before);
  });

  test("agrees with the casualty table", () => {
    const campaign = new Campaign();
    campaign.order("addUnit", { name: "Company", size: 60 });
    const [, after] = campaign.forecast({ seed: 3, trials: 100, battles: 1, casualties: 50, defeats: 0 }).battles;
    // Of thirty who fall, a d6 kills one in six, and leaves five in thirty-six only Knocked Out.
    expect(after.gone).toBeCloseTo(5, 0);
    expect(Math.abs(after.fit.mean - (30 + (30 * 5) / 36))).toBeLessThan(1);
  });

  test("refuses what it cannot do", () => {
    expect(() => new Campaign().forecast()).toThrow("no one on the roster");
    expect(() => platoon().forecast({ trials: 100_000, battles: 100 })).toThrow("past the limit");
  });
});
