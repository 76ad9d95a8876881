import { describe, expect, test } from "vitest";
import { attack, extra, hero, PISTOL, play, RIFLE, take } from "../../../../tests/kit/swade.ts";
import { actionOdds } from "../actions/action.ts";
import { attackAction } from "../actions/attack.ts";
import type { Figure } from "../figure.ts";
import type { Weapon } from "../sheet.ts";
import { endTurn, startTurn } from "../turn.ts";
import { shotsOf } from "../weapons.ts";

const SHOTGUN: Weapon = { name: "Shotgun", damage: "3d6", range: [12, 24, 48], shotgun: true, shots: 2 };
const GRENADE: Weapon = { name: "Grenade", damage: "2d6", range: [5, 10, 20], skill: "Athletics", template: "medium" };

const shooter = (weapon = PISTOL, state = {}, has: string[] = []) => extra({ weapons: [weapon], has }, state);
const fire = (self: Figure, targets: Figure | Figure[], dice: number[], options = {}) =>
  attack(self, targets, dice, { weapon: self.sheet.weapons[0]?.name, ...options });
const shaken = (targets: Figure[]) => targets.map(({ state }) => state.shaken);

/** What is added to a shot whose die shows 1, and is no Critical Failure. */
const bonus = (self: Figure, target: Figure, options = {}) =>
  Number(/attacks.* = (-?\d+)/.exec(fire(self, target, [1, 2], options).log)?.[1]) - 1;

describe("a shot", () => {
  test("is against 4, with the Wild Die", () => {
    expect(fire(hero({ weapons: [PISTOL] }), extra({ parry: 9 }), [2, 5, 1, 1]).hit).toBe(true);
  });

  test.each([
    ["medium range", {}, { range: "medium" }, -2],
    ["long range", {}, { range: "long" }, -4],
    ["a prone target", { prone: true }, {}, -4],
    ["a prone target in cover", { prone: true }, { cover: 2 }, -4],
    ["a prone target close by", { prone: true }, { close: true }, 0],
    ["an Unstable Platform", {}, { mounted: true }, -2],
    ["Speed", {}, { speed: 4 }, -4],
  ])("%s", (_, state, options, expected) => expect(bonus(shooter(), extra({}, state), options)).toBe(expected));

  test("a shield is cover, and Minimum Strength is −1 a step", () => {
    expect(bonus(shooter(), extra({ shield: { name: "Shield", parry: 2, cover: 2 } }))).toBe(-2);
    expect(bonus(shooter({ ...PISTOL, minStrength: "d10" }), extra())).toBe(-2);
  });

  test("in melee it is against Parry, and needs one hand", () => {
    expect(fire(shooter(), extra({ parry: 7 }), [5], { inMelee: true }).hit).toBe(false);
    expect(() => fire(shooter(RIFLE), extra(), [], { inMelee: true })).toThrow(/one-handed/);
  });

  test("firing out of melee leaves the shooter Vulnerable", () => {
    const self = shooter();
    fire(self, extra(), [2], { engaged: true });
    expect(self.state.vulnerable).toBe(2);
  });

  test("a miss by cover alone goes through it, as Armor", () => {
    expect(fire(shooter(), extra(), [5, 4, 4], { cover: 4, obstacle: 4 })).toMatchObject({ hit: true, shaken: false });
    expect(fire(shooter(), extra(), [5, 4, 5], { cover: 4, obstacle: 4 }).shaken).toBe(true);
    expect(fire(shooter(), extra(), [3], { cover: 4, obstacle: 4 }).hit).toBe(false);
  });

  test("a stray shot needs a miss with a 1, or a 2 from a burst", () => {
    expect(fire(shooter(), extra(), [1, 3], { bystanders: true }).log).toMatch(/a bystander/);
    expect(fire(shooter(), extra(), [2], { bystanders: true }).log).not.toMatch(/bystander/);
    expect(fire(hero({ weapons: [PISTOL] }), extra(), [1, 5, 1, 1], { bystanders: true }).log).not.toMatch(/bystander/);
    expect(fire(shooter(RIFLE), extra(), [2, 3], { rof: 2, bystanders: true }).log).toMatch(/a bystander/);
  });

  test("a net Entangles", () => {
    const target = extra();
    fire(shooter({ name: "Net", range: [3, 6, 12], notes: "A hit Entangles" }), target, [4]);
    expect(target.state.grip).toBe("entangled");
  });
});

describe("Aim", () => {
  function aimed() {
    const self = shooter();
    take("aim", self, extra(), []);
    play([], (use) => [endTurn(use, self), startTurn(use, self)]);
    return self;
  }

  test.each([
    [{}, 2],
    [{ range: "medium" }, 0],
    [{ range: "long", cover: 2 }, -2],
    [{ calledShot: "head" }, 0],
    [{ light: "dark" }, -2],
    [{ range: "extreme" }, -8],
  ])("with %o", (options, expected) => expect(bonus(aimed(), extra(), options)).toBe(expected));

  test("is needed at Extreme Range, and lapses with the turn", () => {
    const self = aimed();
    play([], (use) => endTurn(use, self));
    expect(() => fire(self, extra(), [], { range: "extreme" })).toThrow(/needs a turn of Aim/);
  });

  test("Marksman has half of it, standing still", () => {
    const marksman = () => shooter(PISTOL, {}, ["Marksman"]);
    expect([{}, { range: "long" }, { moved: true }].map((options) => bonus(marksman(), extra(), options))).toEqual([
      1, -2, 0,
    ]);
  });
});

describe("Rate of Fire", () => {
  test("has Recoil, and the Wild Die adds no result", () => {
    expect(fire(hero({ weapons: [RIFLE] }), hero(), [5, 7, 3, 1, 1], { rof: 2 }).log).toMatch(
      /= 5, 3 vs TN 4: hit, miss/,
    );
  });

  test("each hit has its own damage and its own raise", () => {
    const { log } = fire(hero({ weapons: [RIFLE] }), hero(), [5, 8, 1, 2, 1, 1, 1, 1, 1], { rof: 2, braced: true });
    expect(log).toMatch(/= 9, 5 vs TN 4: hit with a raise, hit/);
    expect(log.match(/Damage to/g)).toHaveLength(2);
  });

  test("one target's Dodge protects that one alone", () => {
    const targets = [extra(), extra({ has: ["Dodge"] }), extra()];
    fire(shooter(RIFLE), targets, [5, 5, 5, 3, 3, 3, 3], { rof: 3, braced: true });
    expect(shaken(targets)).toEqual([true, false, true]);
  });

  test("the results are given out so that the most shots hit", () => {
    const targets = [extra(), extra()];
    fire(shooter(RIFLE), targets, [7, 4, 3, 3, 3, 3], { rof: 2, braced: true, coverEach: [0, 2] });
    expect(shaken(targets)).toEqual([true, true]);
  });

  test("odds against unlike targets agree with those against each", () => {
    const hit = (targets: Figure[], options: object) =>
      actionOdds(attackAction, {
        actor: shooter(RIFLE),
        targets,
        options: attackAction.options.parse({ rof: 2, ...options }),
        modifiers: [],
      }).hit;
    expect(hit([extra(), extra()], { coverEach: [0, 2] })).toBeCloseTo(hit([extra()], {}) as number, 9);
  });

  test("is limited by the weapon, and limits the targets", () => {
    expect(() => fire(shooter(), extra(), [], { rof: 2 })).toThrow(/Rate of Fire of 1/);
    expect(() => fire(shooter(RIFLE), [extra(), extra(), extra()], [], { rof: 2 })).toThrow(/at most 2/);
  });
});

describe("ammunition", () => {
  test("runs out, and is reloaded", () => {
    const self = shooter({ ...RIFLE, shots: 12 }, { extraActions: 2 });
    fire(self, extra(), [2, 2, 2], { rof: 3 });
    expect(() => fire(self, extra(), [], { rof: 2 })).toThrow(/takes 5 shots, and Rifle has 2/);
    take("reload", self, [], []);
    expect(self.spent(shotsOf(RIFLE))).toBe(0);
  });

  test("Reload 2 takes two actions", () => {
    const self = shooter({ ...PISTOL, shots: undefined, reload: 2 }, { extraActions: 5 });
    fire(self, extra(), [2]);
    take("reload", self, [], []);
    expect(() => fire(self, extra(), [])).toThrow(/empty/);
    take("reload", self, [], []);
    expect(fire(self, extra(), [2]).hit).toBe(false);
  });

  test("reloading on the run needs Agility at −2", () => {
    const spent = (face: number[]) => {
      const self = shooter(PISTOL, { running: true, spent: { [shotsOf(PISTOL)]: 3 } });
      take("reload", self, [], face, { loose: true });
      return self.spent(shotsOf(PISTOL));
    };
    expect([spent([5]), spent([6, 1])]).toEqual([3, 2]);
  });

  test("a bow is never counted", () => {
    const self = shooter({ ...PISTOL, shots: undefined });
    fire(self, extra(), [2]);
    expect(self.state.spent).toEqual({});
  });
});

describe("a shotgun", () => {
  test.each([
    [{}, [2, 1, 1, 1], /\+2 shot[\s\S]*: (d6 \[1\] ){3}=/],
    [{ range: "long" }, [6, 1], /: d6 \[1\] =/],
    [{ bothBarrels: true }, [2, 1, 1, 1], /\+4 both barrels = 7/],
    [{ slugs: true }, [4, 1, 1], /\[4\] = 4[\s\S]*d10 \[1\] d10 \[1\]/],
  ])("with %o", (options, dice, words) => expect(fire(shooter(SHOTGUN), hero(), dice, options).log).toMatch(words));

  test("cannot reach Extreme Range", () => {
    expect(() => fire(shooter(SHOTGUN, { stance: "aimed" }), extra(), [], { range: "extreme" })).toThrow(/slugs/);
  });
});

describe("Suppressive Fire", () => {
  test("Distracts on a success, and hits as many as the Rate of Fire on a raise", () => {
    const [self, targets] = [shooter(RIFLE), [hero(), hero(), hero(), hero(), hero()]];
    take("suppress", self, targets, [8, 3, 3, 3, 3, 3], { rof: 2, coverEach: [0, 2, 0, 0, 6] });
    expect(targets.map(({ state }) => state.distracted > 0)).toEqual([true, true, true, true, false]);
    expect(shaken(targets)).toEqual([true, false, true, false, false]);
    expect(self.spent(shotsOf(RIFLE))).toBe(15);
  });

  test("has Recoil even from a revolver", () => {
    expect(take("suppress", shooter(), extra(), [5]).distracted).toBe(false);
  });
});

describe("an area attack", () => {
  test("rolls damage for each target, and ignores Dodge", () => {
    const targets = [hero(), hero({ has: ["Dodge"] })];
    fire(shooter(GRENADE), targets, [4, 1, 2, 5, 4]);
    expect(targets.map(({ state }) => state.wounds)).toEqual([0, 1]);
    expect(shaken(targets)).toEqual([false, true]);
  });

  test("deals 4 less to the prone", () => {
    expect(fire(shooter(GRENADE), extra({}, { prone: true }), [4, 4, 4]).shaken).toBe(false);
  });

  test("deviates on a miss, further at range, unless it is a cone", () => {
    expect(fire(shooter(GRENADE), extra(), [5, 3, 9], { range: "medium" }).log).toMatch(/6″ off, towards 9 o'clock/);
    expect(fire(shooter({ ...GRENADE, template: "cone" }), extra(), [3]).hit).toBe(false);
  });

  test("can still catch its targets, if the GM says so", () => {
    const target = extra();
    attack(shooter(GRENADE), target, [3, 1, 1, 3, 3], { weapon: "Grenade" }, { deviation: ["caught"] });
    expect(target.state.shaken).toBe(true);
  });

  test("can be evaded with Agility at −2, if it says so", () => {
    const targets = [extra({ agility: "d8" }), extra()];
    fire(shooter({ ...GRENADE, evadable: true }), targets, [4, 6, 5, 3, 3]);
    expect(shaken(targets)).toEqual([false, true]);
  });
});
