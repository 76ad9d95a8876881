import type { Force } from "../../src/systems/skirmish/state.ts";
import { type Scene, SECRET } from "./scene.ts";

const soldiers = ({ units }: Force): string[] => units.flatMap((unit) => unit.soldiers.map(({ id }) => id));
const units = (force: Force): string[] => force.units.map(({ id }) => id);

export const scenes: Record<string, Scene> = {
  skirmish: {
    game: "skirmish",
    system: "swade",
    often: [
      "next",
      "next",
      "next",
      "send",
      "deploy",
      "recall",
      "mark",
      "check",
      "result",
      "recruit",
      "resupply",
      "spend",
    ],
    words: {
      unit: units,
      units,
      soldier: soldiers,
      soldiers,
      leader: soldiers,
      down: soldiers,
      left: soldiers,
      step: [undefined],
      take: ["Shooting", "Notice", "Vigor", "Dodge"],
    },
    open({ send, secret }) {
      send("swade/addExtra", {
        name: secret(`${SECRET} sniper`, `${SECRET} spotter`),
        die: secret("d6", "d8"),
        hidden: true,
      });
      send("skirmish/addWildCard", { name: "Volkova", rank: "Lt." });
      send("skirmish/addWildCard", { name: "Dorosh", rank: "Sgt.", leader: "Volkova" });
      send("skirmish/addUnit", { name: "1st Squad", names: ["Belik", "Danko", "Fomin", "Gusev"], leader: "Dorosh" });
      send("skirmish/addUnit", { name: "Gun Team", size: 2, leader: "Volkova" });
      send("skirmish/send", { name: "The ford" });
      send("skirmish/result", { lost: true, down: ["Belik", "Danko"], left: ["Danko"], wounds: { Dorosh: 2 } });
      send("skirmish/next");
    },
  },
};
