import { claimable, type Scene, type Stage } from "./scene.ts";

const scene = (often: string[], open: (stage: Stage, party: string[]) => void): Scene => ({
  game: "5e",
  system: "5e",
  words: { skill: ["Athletics", "Stealth", "Arcana"], feature: ["Misty Step"], plan: ["Run"], dc: [10, 15] },
  often: [...often, "roll", "contest"],
  open(stage) {
    const { send, secret, table } = stage;
    for (const name of ["Ash", "Bryn"]) send("5e/addCharacter", { sheet: { name, level: 3 } });
    const abilities = { Strength: secret(12, 14), Dexterity: secret(12, 14), Intelligence: secret(8, 10) };
    send("5e/addCharacter", { sheet: { name: "Crow", npc: true, level: secret(4, 5), abilities } });
    send("5e/setCount", { who: stage.idOf("Crow"), count: "inspiration", to: secret(2, 3) });
    open(stage, claimable(table));
  },
});

export const scenes: Record<string, Scene> = {
  "5e-task": scene(["attempt", "help", "useFeature", "pass"], ({ send, secret }, party) =>
    send("5e/startTask", {
      party,
      rounds: 6,
      stages: [3, 6].map((tokens) => ({ tokens, dc: secret(12, 13) })),
      secretDc: true,
      complicatedRounds: secret([5], [6]),
    }),
  ),
  "5e-chase": scene(
    ["changePosition", "shove", "grapple", "face", "endTurn", "flee"],
    ({ send, secret, idOf }, party) => {
      const runners = [
        { side: "pursuer", at: 1, members: party },
        { side: "quarry", at: 3, members: [idOf("Crow")] },
        { side: "quarry", at: 3, name: "Thief", bonus: secret(2, 3) },
      ];
      const initiative = [...party, idOf("Crow")].map((who, place) => ({ who, total: 40 - place }));
      send("5e/startChase", { runners, initiative, hazard: 4, tiring: true });
      send("5e/adjustChase", {
        obstacle: { at: secret(7, 8), complication: { name: "A cart", setback: "back", dc: secret(10, 12) } },
      });
    },
  ),
  "5e-quick-encounter": scene(["propose", "rollQuick", "expend"], ({ send, secret }, party) =>
    send("5e/startQuick", { party: party.map((who) => ({ who, dc: secret(12, 13) })), secretDc: true }),
  ),
};
