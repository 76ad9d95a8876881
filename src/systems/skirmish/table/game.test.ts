import { expect, test } from "vitest";
import { testTable } from "../../../table/testing.ts";
import { swadeGame } from "../../swade/table/game.ts";
import { memberOf, unitOf } from "../muster.ts";
import { skirmishGame } from "./game.ts";

async function mustered() {
  const table = await testTable(1);
  const [force, fight] = [table.game(skirmishGame), table.game(swadeGame)];
  force.send("addWildCard", { name: "Vera", rank: "Lt." });
  force.send("addUnit", { name: "Alpha", names: ["Ames", "Boyd", "Cole"], leader: "Vera" });
  force.send("addUnit", { name: "Bravo", names: ["Dunn"] });
  fight.send("addExtra", { name: "Raider" });
  const soldier = (name) => memberOf(force.state, name).soldier;
  const piece = (name) => fight.state.figures.find((each) => each.name.endsWith(name));
  const hurt = (name, wounds = 1) =>
    fight.send("act", { action: "wounds", actors: [piece(name).id], options: { wounds } });
  return { table, force, fight, soldier, piece, hurt };
}

test("part of the force goes into a fight, and its result comes back as the fight ends", async () => {
  const { table, force, fight, soldier, piece, hurt } = await mustered();
  force.send("editUnit", { unit: "Vera", fatigue: { supply: 1 } });
  force.send("deploy", { units: ["Vera"], soldiers: ["Ames", "Boyd"] });
  expect(fight.state.figures.map(({ name }) => name)).toEqual(["Raider", "Lt. Vera", "Ames", "Boyd"]);
  expect(piece("Vera")).toMatchObject({ id: soldier("Vera").id, hero: true, state: { fatigue: 1, bennies: 3 } });
  expect(piece("Ames").runBy).toBe(soldier("Vera").id);
  fight.send("startFight", {});
  hurt("Ames");
  hurt("Vera", 2);
  expect(() => force.send("result", {})).toThrow("on the table");
  fight.send("endFight", {});
  expect(fight.state.figures.map(({ name }) => name)).toEqual(["Raider"]);
  expect(["Ames", "Boyd", "Cole"].map((name) => soldier(name).status)).toEqual(["down", "fighting", "fit"]);
  expect(soldier("Vera").state).toMatchObject({ wounds: 2, fatigue: 0, lasting: [] });
  expect(force.state.battle).toMatchObject({ onTable: false, lost: false });
  table.undo();
  expect([fight.state.figures.length, force.state.battle.onTable]).toEqual([4, true]);
});

test("a wipe-out is a defeat with everyone left behind, and a fallen Extra can be checked on in the fight", async () => {
  const { force, fight, soldier, piece, hurt } = await mustered();
  force.send("deploy", { soldiers: ["Ames", "Boyd"] });
  fight.send("startFight", {});
  for (const name of ["Ames", "Boyd"]) hurt(name);
  force.send("check", { soldier: "Ames" }, { dice: [1, 3] });
  expect(piece("Ames").state.dead).toBe(true);
  fight.send("endFight", {});
  expect(force.state.battle).toMatchObject({ lost: true, left: [soldier("Boyd").id] });
});

test("at Out there is nothing to shoot, and each grenade can be thrown once", async () => {
  const { table, force, fight, piece } = await mustered();
  for (const unit of ["Vera", "Alpha"]) force.send("editUnit", { unit, ammo: "out", grenades: 2 });
  const { sheet } = unitOf(force.state, "Vera");
  force.send("deploy", {});
  expect(fight.state.sheets[piece("Ames").sheet].weapons.map(({ name }) => name)).toEqual(["Bayonet", "Grenade"]);
  const lob = (name) => {
    fight.send("act", {
      action: "attack",
      actors: [piece(name).id],
      targets: [piece("Raider").id],
      options: { weapon: "Grenade" },
    });
    table.settle();
  };
  expect(() => lob("Cole")).toThrow("Cole has no Grenade left.");
  lob("Ames");
  expect(() => fight.send("act", { action: "reload", actors: [piece("Ames").id] })).toThrow();
  force.send("recall", {});
  expect(["Vera", "Alpha"].map((name) => unitOf(force.state, name).grenades)).toEqual([2, 1]);
  expect(unitOf(force.state, "Vera").sheet).toEqual(sheet);
});

test("a player gives orders for their own command alone", async () => {
  const { table, force, soldier } = await mustered();
  const as = [soldier("Vera").id];
  table.seat(as);
  force.send("editForce", { ammo: 2 });
  force.send("resupply", { unit: unitOf(force.state, "Alpha").id }, { as });
  expect(() => force.send("resupply", { unit: unitOf(force.state, "Bravo").id }, { as })).toThrow();
  expect(() => force.send("send", {}, { as })).toThrow();
  expect(force.view(as).units.map(({ mine, ammo }) => [mine, ammo])).toEqual([
    [true, "high"],
    [true, "very-high"],
    [false, "high"],
  ]);
});

test("a hero from the table joins the roster with her id and her Wounds", async () => {
  const { force, fight, soldier, piece, hurt } = await mustered();
  fight.send("addExtra", { name: "Ida", hero: true });
  const { id } = piece("Ida");
  hurt("Ida");
  force.send("enlist", { figure: id, rank: "Sgt." });
  expect([piece("Ida"), soldier("Ida")]).toMatchObject([undefined, { id, rank: "Sgt.", state: { wounds: 1 } }]);
});
