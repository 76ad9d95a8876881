import { usualRules } from "../../src/rulebook/rules.ts";
import { actionsOf } from "../../src/systems/swade/actions/list.ts";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";
import type { SwadeState } from "../../src/systems/swade/table/state.ts";
import { claimable, type Scene, SECRET, type Stage } from "./scene.ts";

const SKILLS = ["Notice", "Fighting", "Athletics", "Persuasion"];

const words = {
  trait: SKILLS,
  skill: SKILLS,
  resist: ["Spirit"],
  die: ["d6"],
  damage: ["2d6", "3d6+2"],
  side: ["heroes", "foes"],
  alias: ["A stranger"],
  sheet: [starterNamed("Goblin")],
  sheets: [[starterNamed("Goblin")]],
  values: [{ wounds: 1 }],
  action: actionsOf(usualRules).flatMap(({ id }) => [id, "attack"]),
  actors: ({ figures }: SwadeState) => [...figures, ...figures.filter(({ hero }) => hero)].map(({ id }) => [id]),
  options: [{}, {}, {}, { wild: true }, { range: "short" }, { power: "Bolt" }, { power: "Protection" }],
};

function foe({ secret }: Stage, starter: string, name = starter): unknown {
  const sheet = starterNamed(starter);
  return {
    ...sheet,
    name,
    attributes: {
      ...sheet.attributes,
      spirit: secret("d6", "d8"),
      vigor: secret("d6", "d8"),
      agility: secret("d6", "d8"),
    },
    skills: {
      ...sheet.skills,
      Fighting: secret("d8", "d10"),
      Athletics: secret("d6", "d8"),
      Battle: secret("d6", "d8"),
    },
    parry: secret(5, 6),
    toughness: secret(7, 8),
    edges: [...sheet.edges, { name: secret(`${SECRET} oath`, `${SECRET} debt`) }],
    notes: [secret(`${SECRET}: a coward`, `${SECRET}: a spy`)],
  };
}

/** Two heroes, a named foe, a mob, one under an alias, one hidden, and one kept for later. */
export function cast(stage: Stage): { party: string[]; chief: string } {
  const { send, idOf, secret, table } = stage;
  send("swade/add", { sheets: ["Ysolde Marsh", "Brenna Holt"].map(starterNamed), hero: true });
  send("swade/add", { sheets: [foe(stage, "Bandit Chief")] });
  send("swade/add", { sheets: [foe(stage, "Goblin")], count: 2 });
  send("swade/add", { sheets: [foe(stage, "Ash Priest", secret(`${SECRET} heir`, `${SECRET} king`))] });
  send("swade/arrange", { figures: [idOf(SECRET)], alias: "A hooded man" });
  send("swade/add", { sheets: [foe(stage, "Hill Ogre", secret(`${SECRET} ogre`, `${SECRET} troll`))], hidden: true });
  send("swade/add", { sheets: [foe(stage, "Cave Bear", secret(`${SECRET} bear`, `${SECRET} boar`))], benched: true });
  send("swade/set", { figures: [idOf("Bandit Chief")], values: { bennies: secret(2, 3) } });
  return { party: claimable(table), chief: idOf("Bandit Chief") };
}

const fight = (rules: string[], inRounds = true): Scene => ({
  game: "swade",
  system: "swade",
  words,
  often: ["act", "act", "act", "act", "act", "act", "next", "next", "ask"],
  open(stage) {
    const draft = { id: "draft", name: stage.secret(`${SECRET} rule`, `${SECRET} ruling`) };
    stage.play({ type: "rules", on: [...rules, "grit"], modules: [draft, { id: "grit", name: "Grit" }] });
    cast(stage);
    if (inRounds) stage.send("swade/startFight");
  },
});

const scene = (often: string[], open: (stage: Stage, figures: ReturnType<typeof cast>) => void): Scene => ({
  game: "scenes",
  system: "swade",
  words: { skill: SKILLS, die: words.die },
  often,
  open: (stage) => open(stage, cast(stage)),
});

export const scenes: Record<string, Scene> = {
  fight: fight([]),
  "brawl-with-drain": fight(["drain", "gritty-damage", "creative-combat"], false),
  task: scene(["attempt", "support", "pass"], ({ send }, { party }) =>
    send("scenes/startTask", { party, rounds: 5, stages: [{ tokens: 12 }] }),
  ),
  "quick-encounter": scene(["rollQuick"], ({ send }, { party }) =>
    send("scenes/startQuick", { party, dangerous: true }),
  ),
  "social-conflict": scene(["speak", "backUp"], ({ send, secret }, { party }) =>
    send("scenes/startSocial", { party, opponent: { name: "The Abbot", die: secret("d6", "d8") } }),
  ),
  chase: scene(["changePosition", "oppose", "faceComplication", "endTurn", "flee"], (stage, { party, chief }) => {
    const [handling, toughness] = [stage.secret(0, 1), stage.secret(10, 11)];
    const runners = [
      { side: "pursuer", at: 1, members: party },
      { side: "quarry", at: 2, members: [chief], handling, toughness },
      { side: "quarry", at: 2, members: [stage.idOf(SECRET)] },
    ];
    stage.send("scenes/startChase", { runners, travel: "driving" });
  }),
  "mass-battle": scene(["fight", "clashArmies"], ({ send, secret }, { party, chief }) =>
    send("scenes/startBattle", {
      forces: [
        { name: "The town", tokens: 10, commander: party[0] },
        { name: "The horde", tokens: 10, commander: chief, advantage: secret(0, 1), resolve: secret(0, 1) },
      ],
    }),
  ),
};
