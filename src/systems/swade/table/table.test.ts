import { describe, expect, test } from "vitest";
import { fightTable, PISTOL, sheet } from "../../../../tests/kit/swade.ts";

function melee(count = 4, given = {}) {
  const kit = fightTable();
  const hero = kit.addHero("Hero", { parry: 12, ...given });
  const orcs = kit.addAll({ name: "Orc" }, { count });
  const gangUps = () =>
    kit.t.log().flatMap((line) => (/attacks/.test(line) ? (/\+(\d) Gang Up/.exec(line)?.[1] ?? "0") : []));
  return { ...kit, hero, orcs, orc: orcs[0] as string, gangUps };
}

describe("a group's attack", () => {
  test("counts four copies of one sheet as +3 for each", () => {
    const { g, hero, orcs, gangUps } = melee();
    g.send("act", { actors: orcs, targets: [hero] }, { dice: [2, 2, 2, 2] });
    expect(gangUps()).toEqual(["3", "3", "3", "3"]);
  });

  test("counts only those on that target, and neither the fallen nor the Stunned", () => {
    const { g, hero, orcs, orc, addHero, gangUps } = melee(6);
    g.send("act", { actors: orcs, targets: [hero, addHero("Other", { parry: 12 })] }, { dice: [2, 2, 2, 2, 2, 2] });
    g.send("damage", { figures: [orcs[2] as string], damage: "20" });
    g.send("act", { actors: [orc] }, { dice: [2] });
    g.send("condition", { figures: [orcs[4] as string], condition: "stunned" });
    g.send("act", { actors: [orc] }, { dice: [2] });
    expect(gangUps().slice(-3)).toEqual(["2", "1", "0"]);
  });

  test("does not count those who shoot", () => {
    const { g, hero, orc, add, gangUps } = melee(1);
    g.send(
      "act",
      { actors: [add({ weapons: [PISTOL] })], targets: [hero], options: { weapon: "Pistol" } },
      { dice: [2] },
    );
    g.send("act", { actors: [orc], targets: [hero] }, { dice: [2] });
    expect(gangUps()).toEqual(["0", "0"]);
  });

  test("passes over the Shaken, and stops when the target falls", () => {
    const { g, orcs, orc, add, stateOf } = melee();
    const victim = add({}, { side: "heroes" });
    g.send("condition", { figures: [orc], condition: "shaken" });
    g.send("act", { actors: orcs, targets: [victim] }, { dice: [4, 5, 5] });
    expect(stateOf(victim).incapacitated).toBe(true);
  });

  test("meets a shield with half of the attackers, rounded up", () => {
    const { t, g, hero, orcs } = melee(3, { shield: { name: "Shield", parry: 2 } });
    g.send("act", { actors: orcs, targets: [hero] }, { dice: [2, 2, 2] });
    expect(t.log().flatMap((line) => /vs Parry (\d+)/.exec(line)?.[1] ?? [])).toEqual(["12", "10", "12"]);
  });
});

describe("an attack at the table", () => {
  test("leaves damage pending until the Soak is settled, then rolls for Incapacitation", () => {
    const { t, g, hero, orc, stateOf } = melee(1, { parry: 5 });
    g.send("set", { figures: [hero], values: { wounds: 3 } });
    g.send("act", { actors: [orc], targets: [hero] }, { dice: [5, 5, 5] });
    expect(stateOf(hero).incapacitated).toBe(false);
    t.answer("take", { dice: [5, 2, 1, 1] });
    expect(stateOf(hero)).toMatchObject({ incapacitated: true, bleeding: true, falling: false });
  });

  test("is undone whole", () => {
    const { t, g, hero, orc, stateOf } = melee(1);
    g.send("act", { actors: [hero], targets: [orc] }, { dice: [5, 2, 5, 4] });
    t.undo();
    expect(stateOf(orc)).toMatchObject({ shaken: false, incapacitated: false });
  });

  test("can be corrected from a hit to a raise, which asks for one more die", () => {
    const { t, g, hero, orc, stateOf } = melee(1);
    g.send("act", { actors: [hero], targets: [orc] }, { dice: [7, 2, 2, 2] });
    t.correct([{ label: "high ground", value: 2 }], { dice: [5] });
    expect(stateOf(orc).incapacitated).toBe(true);
  });

  test("the GM's pool pays for an Extra's Soak, when it is offered", () => {
    const { g, hero, orc, stateOf } = melee(1);
    g.send("bennies", { to: "gm", amount: 1 });
    g.send("act", { actors: [hero], targets: [orc] }, { dice: [5, 2, 5, 4, 5], answers: { soak: "soak" } });
    expect([stateOf(orc).incapacitated, g.state.gm.bennies]).toEqual([false, 0]);
  });

  test("Aim is lost on another target", () => {
    const { t, g, hero, orcs } = melee(2, { weapons: [PISTOL] });
    g.send("act", { action: "aim", actors: [hero], targets: orcs.slice(0, 1) });
    g.send("act", { actors: [hero], targets: orcs.slice(1), options: { weapon: "Pistol" } }, { dice: [2, 2] });
    expect(t.log().at(-1)).not.toMatch(/Aim/);
  });

  test("a stray shot hits whoever is in melee with the target", () => {
    const { g, hero, orc, add, stateOf } = melee(1, { weapons: [PISTOL] });
    const ally = add({}, { side: "heroes" });
    g.send("act", { actors: [ally], targets: [orc] }, { dice: [2] });
    g.send(
      "act",
      { actors: [hero], targets: [orc], options: { weapon: "Pistol", bystanders: true } },
      { dice: [1, 2, 3, 3] },
    );
    expect(stateOf(ally).shaken).toBe(true);
  });

  test("Withdrawing finds those who last attacked, and ends their Gang Up", () => {
    const { g, hero, orcs, orc, gangUps } = melee(2);
    g.send("act", { actors: orcs, targets: [hero] }, { dice: [2, 2] });
    g.send("act", { action: "withdraw", actors: [hero] }, { dice: [2, 2] });
    g.send("act", { actors: [orc] }, { dice: [2] });
    expect(gangUps()).toEqual(["1", "1", "1", "1", "0"]);
  });

  test("a Stunned grappler lets go", () => {
    const { g, hero, orc, stateOf } = melee(1);
    g.send("act", { action: "grapple", actors: [hero], targets: [orc] }, { dice: [7, 2, 2] });
    g.send("condition", { figures: [hero], condition: "stunned" });
    expect([stateOf(hero).grip, stateOf(orc).grip]).toEqual(["free", "free"]);
  });

  test("a hero on paper is asked for each number once", () => {
    const { t, g, add } = fightTable();
    const orc = add({});
    g.send("addHero", { name: "Pat" });
    const pat = g.state.figures[1]?.id as string;
    g.send("act", { actors: [orc], targets: [pat] }, { dice: [6], answers: { "paper parry": "7" } });
    g.send("act", { actors: [orc] }, { dice: [6] });
    g.send("roll", { figure: pat, trait: "Notice" }, { dice: [9, 2], answers: { "paper notice": "d10" } });
    expect(t.log().join("\n")).toMatch(/Parry 7: miss[\s\S]*Parry 7: miss[\s\S]*d10 \[9\]/);
  });
});

test("Conviction can be spent once the dice are seen, and outside a fight lasts for that roll", () => {
  const { t, g, hero, stateOf } = melee(1);
  t.rules(["conviction"]);
  g.send("act", { action: "award-conviction", actors: [hero] });
  g.send("roll", { figure: hero, trait: "Fighting" }, { dice: [3, 2, 4], answers: { conviction: "spend" } });
  expect(t.log().join("\n")).toMatch(/d8 \[3\].*\+4 Conviction = 7/);
  expect(stateOf(hero)).toMatchObject({ conviction: 0, lasting: [] });
});

test("the GM's damage can be evaded, if the GM says so", () => {
  const { g, orcs, stateOf } = melee(2);
  g.send("damage", { figures: orcs, damage: "9", evadable: true }, { dice: [6, 1, 5] });
  expect(orcs.map((id) => stateOf(id).incapacitated)).toEqual([false, true]);
});

describe("a rider", () => {
  function riding() {
    const kit = fightTable();
    const [rider, horse] = [
      kit.addHero("Rider", { skills: { Fighting: "d10", Riding: "d6" } }),
      kit.add({ name: "Horse" }),
    ];
    kit.g.send("mount", { rider, mount: horse });
    return { ...kit, rider, horse };
  }

  test("shares a card with the mount, and fights with the lower skill", () => {
    const { t, g, rider, add } = riding();
    const orc = add({});
    g.send("startFight", {}, { cards: ["9-clubs", "2-clubs"] });
    g.send("act", { actors: [rider], targets: [orc] }, { dice: [2, 2] });
    expect(t.log().at(-1)).toMatch(/: d6 \[2\]/);
  });

  test("rolls Riding when either is Shaken, and takes 2d4 from a fall at a run", () => {
    const { g, rider, horse, stateOf, piece } = riding();
    g.send("condition", { figures: [horse], condition: "shaken" }, { dice: [4, 2] });
    g.send("set", { figures: [horse], values: { running: true } }, { dice: [] });
    g.send("condition", { figures: [rider], condition: "shaken" }, { dice: [3, 2, 1, 1] });
    expect([stateOf(rider).prone, piece(horse).ridden]).toEqual([true, undefined]);
  });
});

describe("a player", () => {
  test("acts only for her own figures, on their turn, and makes no hazards", () => {
    const { g, hero, orc, add } = melee(1);
    const [as, ally] = [[hero], add({}, { runBy: hero })];
    g.send("startFight", {}, { cards: ["2-clubs", "9-clubs"] });
    expect(() => g.send("act", { actors: [hero], targets: [orc] }, { as })).toThrow(/not that figure's turn/);
    expect(() => g.send("act", { actors: [orc], targets: [hero] }, { as })).toThrow();
    expect(() => g.send("next", { figure: hero }, { as })).toThrow(/not the current/);
    g.send("next", {});
    g.send("act", { actors: [ally], targets: [orc] }, { as, dice: [2] });
    expect(() => g.send("act", { action: "wounds", actors: [hero], options: { wounds: -1 } }, { as })).toThrow(
      /Only the GM/,
    );
  });

  test("sees no foe's numbers, no hidden figure, and only an alias", () => {
    const { t, g, hero, add } = melee(1);
    const lich = add({ name: "Lich", wildCard: true, parry: 17, toughness: 23, has: ["Dodge"] });
    const lurker = add({ name: "Lurker" }, { hidden: true });
    add({ name: "Reserve" }, { benched: true });
    g.send("arrange", { figures: [lich], alias: "Old man" });
    g.send("startFight", {}, { cards: ["A-clubs", "2-clubs", "3-clubs", "4-clubs"] });
    expect(() => g.send("act", { actors: [hero], targets: [lurker] }, { as: [hero] })).toThrow(/not at the table/);
    g.send("act", { actors: [hero], targets: [lich] }, { as: [hero], dice: [2, 2] });
    const seen = JSON.stringify([g.view([hero]), t.log([hero]).slice(3)]);
    for (const secret of [/Lich/, /Lurker/, /Reserve/, /\b17\b/, /\b23\b/, /Dodge/, new RegExp(lurker)])
      expect(seen).not.toMatch(secret);
    expect(
      g.query("odds", { acts: [{ action: "free-attack", actors: [hero], targets: [lich] }] }, [hero])[0]?.odds,
    ).toBeUndefined();
  });

  test("is asked a roll along with the others", () => {
    const { t, g, hero, addHero } = melee(1);
    for (const id of [hero, addHero("Other")]) t.seat([id]);
    g.send("ask", { trait: "Notice" });
    expect([t.questions().length, t.questions([hero]).length]).toEqual([2, 1]);
  });
});

describe("the odds before a roll", () => {
  test("count a group's Gang Up, and say why an action is not allowed", () => {
    const { g, hero, orcs } = melee(3, { parry: 7 });
    const [attack, crush] = g.query("odds", {
      acts: ["attack", "crush"].map((action) => ({ action, actors: orcs, targets: [hero] })),
    });
    expect(attack?.prefilled).toEqual({ gangUp: 2 });
    expect(attack?.odds?.hit).toBeCloseTo(0.5);
    expect(crush?.whyNot).toMatch(/Grapple it first/);
  });

  test("are sampled for a blast over a crowd", () => {
    const { g, hero, orcs } = melee(12, { weapons: [{ ...PISTOL, template: "large" }] });
    const [preview] = g.query("odds", { acts: [{ actors: [hero], targets: orcs, options: { weapon: "Pistol" } }] });
    expect(preview?.sampled).toBe(true);
    expect(preview?.odds?.hit).toBeCloseTo(0.8125, 1);
  });
});

describe("a game night", () => {
  test("deals Bennies by Edges and awards, and fills the GM's pool", () => {
    const { t, g, addHero, add } = fightTable();
    t.rules(["game-night"]);
    const [lucky, late, hat] = [
      addHero("Lucky", { has: ["Luck"] }),
      addHero("Late"),
      addHero("Hat", { advances: 3 }),
    ] as [string, string, string];
    add({ wildCard: true });
    const bennies = () => [...g.state.figures.map(({ state }) => state.bennies), g.state.gm.bennies];
    g.send("startNight", { awards: { [late]: ["Late"], [hat]: ["Hat"] } });
    expect(bennies()).toEqual([4, 0, 4, 2, 3]);
    expect(Object.values(g.state.sheets).find(({ name }) => name === "Hat")).toMatchObject({
      advances: 4,
      rank: "seasoned",
    });
    g.send("endNight", { awards: { [lucky]: ["Write-up"] } });
    expect(bennies()).toEqual([0, 0, 0, 0, 0]);
    g.send("startNight", {});
    expect(bennies()).toEqual([5, 3, 3, 2, 3]);
  });

  test("a Benny ends Shaken at any moment, or changes the story", () => {
    const { g, hero, stateOf } = melee(1);
    g.send("condition", { figures: [hero], condition: "shaken" });
    for (const on of ["unshake", "story"] as const) g.send("spend", { figure: hero, on }, { as: [hero] });
    expect(stateOf(hero)).toMatchObject({ shaken: false, bennies: 1 });
  });

  test("time passes only between fights", () => {
    const { g, hero, stateOf } = melee(1);
    g.send("act", { action: "fatigue", actors: [hero] });
    g.send("wait", { hours: 1 });
    expect([stateOf(hero).fatigue, g.state.clock]).toEqual([0, 3600]);
    g.send("startFight", {});
    expect(() => g.send("wait", { days: 1 })).toThrow(/End the fight/);
  });
});

describe("the roster", () => {
  test("numbers copies, shares their sheet, and drops it with the last of them", () => {
    const { g, orcs, orc, add } = melee(2);
    const third = add({ name: "Orc" });
    expect(g.state.figures.map(({ name }) => name)).toEqual(["Hero", "Orc 1", "Orc 2", "Orc 3"]);
    g.send("replaceSheet", { figures: [orc], sheet: sheet({ name: "Chief", parry: 8 }) });
    expect(g.view().figures.map(({ numbers }) => numbers?.parry)).toEqual([12, 8, 5, 5]);
    g.send("remove", { figures: [...orcs, third] });
    expect(Object.keys(g.state.sheets)).toHaveLength(1);
  });

  test("refuses a crowd past the limit, and a value that a state cannot hold", () => {
    const { g, hero } = melee(1);
    expect(() => g.send("addExtra", { count: 499 })).toThrow(/limit of 500/);
    expect(() => g.send("set", { figures: [hero], values: { wounds: -1 } })).toThrow(/wounds/);
  });

  test("Follow Me! brings one ally for each Leadership Edge, once", () => {
    const { t, g, addHero } = fightTable();
    t.rules(["follow-me"]);
    addHero("Captain", { has: ["Command", "Fervor", "Luck"] });
    const [captain, first] = g.state.figures.map(({ id }) => id);
    g.send("remove", { figures: [first as string] });
    expect(g.state.figures.map(({ runBy }) => runBy)).toEqual([undefined, captain]);
  });
});

test("the Rate of Fire on offer is the weapon's, and one more with Rapid Fire", () => {
  const highest = (has: string[]) => {
    const { g, hero, orc } = melee(1, { weapons: [{ ...PISTOL, rof: 2 }], has });
    return g.query("odds", { acts: [{ actors: [hero], targets: [orc], options: { weapon: "Pistol" } }] })[0]?.highest;
  };
  expect([highest([]), highest(["Rapid Fire"])]).toEqual([{ rof: 2 }, { rof: 3 }]);
});

test("Counterattack answers the die of a Frenzy that misses", () => {
  const { t, g, add, addHero } = fightTable();
  const hero = addHero("Hero", { has: ["Counterattack"], toughness: 20, bennies: 0 });
  const orc = add({ name: "Orc", has: ["Frenzy"] });
  g.send("act", { actors: [orc], targets: [hero], options: { frenzy: true } }, { dice: [6, 2, 2, 2, 2, 2] });
  expect(t.log()).toContain("Hero uses Counterattack");
});

test.each([
  ["heal", { skills: { Healing: "d8" } }, [5, 2], 20 * 60],
  ["craft", { skills: { Survival: "d8" } }, [5, 2, 3], 3 * 3600],
])("the GM is offered the time that %s takes", (action, given, dice, seconds) => {
  const { t, g, addHero } = fightTable();
  const hero = addHero("Hero", { ...given, bennies: 0 });
  const patient = addHero("Patient");
  g.send("set", { figures: [patient], values: { wounds: 2 } });
  g.send("act", { action, actors: [hero], targets: [patient] }, { dice, as: [hero] });
  expect([g.state.clock, t.view([hero]).offers]).toEqual([0, []]);
  t.play({ type: "answer", question: t.view().offers[0]?.id ?? "", answer: { option: "move" } });
  expect(g.state.clock).toBe(seconds);
});

test("a load over the limit takes 2 from Pace, running, Agility skills and Vigor against Fatigue", () => {
  const carrying = (axes: number, encumbrance = true) => {
    const { t, g, addHero } = fightTable();
    t.rules(["loads"], [{ id: "loads", name: "Loads", rules: [{ set: { encumbrance } }] }]);
    const hero = addHero("Hero", { weapons: [], gear: Array(axes).fill("Maul") });
    for (const trait of ["Athletics", "Smarts"]) g.send("roll", { figure: hero, trait }, { dice: [5, 2] });
    g.send("act", { action: "fatigue", actors: [hero], options: { resisted: true } }, { dice: [5, 2] });
    g.send("act", { action: "run", actors: [hero] }, { dice: [3] });
    return t.log().flatMap((line) => / = (\d+)/.exec(line)?.[1] ?? []);
  };
  expect(carrying(4)).toEqual(["5", "5", "5", "9"]);
  expect(carrying(5)).toEqual(["3", "5", "3", "5"]);
  expect(carrying(5, false)).toEqual(carrying(4));
});

test("an attack with real dice marks them in the log, and is one step to undo", () => {
  const { t, g, hero, orc } = melee(1, { bennies: 0 });
  t.play({ type: "settings", dice: "hand" });
  const before = t.table.state;
  g.send("act", { actors: [hero], targets: [orc] });
  t.answer({ faces: [7, 2] });
  t.answer({ auto: true }, { dice: [5, 5] });
  const [log, after] = [t.log(), t.table.state];
  expect(log.filter((line) => line.endsWith("(real dice)"))).toEqual([expect.stringContaining("Hero attacks")]);
  t.undo();
  expect(t.table.state).toEqual(before);
  t.redo();
  expect([t.table.state, t.log().slice(0, -2)]).toEqual([after, log]);
});

test("a Soak is asked with its odds", () => {
  const { t, g, hero } = melee(1);
  g.send("damage", { figures: [hero], damage: "13" });
  t.seat([hero]);
  expect(t.questions([hero])[0]?.prospects.chances).toEqual([
    { label: "Soaks one or more", chance: expect.closeTo(3 / 4) },
    { label: "Soaks all", chance: expect.closeTo(1 - (31 / 36) ** 2) },
  ]);
});

test("a reroll has odds for those who may know the foe's numbers", () => {
  const { t, g, hero, orc } = melee(1);
  t.seat([hero]);
  g.send("act", { actors: [hero], targets: [orc] }, { dice: [2, 2], as: [hero] });
  const chances = (as?: string[]) => t.questions(as)[0]?.prospects?.chances;
  const odds = [{ label: "A reroll succeeds", chance: expect.closeTo(1 - (4 / 8) * (4 / 6)) }];
  expect([chances(), chances([hero])]).toEqual([odds, undefined]);
  g.send("arrange", { figures: [orc], open: true });
  expect(chances([hero])).toEqual(odds);
});
