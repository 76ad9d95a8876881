import { z } from "zod";
import { parameter } from "../../rulebook/vocabulary.ts";

const words = z.array(z.string().min(1).max(200)).min(1).max(1000);

export const secondEngagementHours = parameter({
  name: "secondEngagementHours",
  about: "A second engagement within so many hours calls for a Fatigue check",
  schema: z.int().min(0).max(1000),
  usual: 6,
});

export const actionsPerLevelUp = parameter({
  name: "actionsPerLevelUp",
  about: "The actions that a unit of Extras takes part in for each level-up",
  schema: z.int().min(1).max(100),
  usual: 2,
});

export const levelUpEdges = parameter({
  name: "levelUpEdges",
  about: "The Edges that a unit of Extras can take as a level-up",
  schema: words,
  usual: [
    "Alertness",
    "Block",
    "Brawny",
    "Combat Reflexes",
    "Dodge",
    "First Strike",
    "Fleet-Footed",
    "Frenzy",
    "Level Headed",
    "Marksman",
    "Rock and Roll!",
    "Steady Hands",
  ],
});

export const reservesSpendAmmo = parameter({
  name: "reservesSpendAmmo",
  about: "Those who stayed out of a game drop an ammunition level too",
  schema: z.boolean(),
  usual: false,
});

export const creditsKeep = parameter({
  name: "creditsKeep",
  about: "Replacement and ammunition credits that are not spent are kept past the next game",
  schema: z.boolean(),
  usual: true,
});

const SURNAMES =
  "Abel Baran Costa Dunn Egan Falk Gorin Haas Ilic Joris Kovac Lenz Marek Novak Orlov Pratt Quinn Rusu Sokol Tamm " +
  "Ulric Varga Weiss Yates Zeman Adler Bodnar Crane Dorn Engel Frey Gale Horvat Ivers Jung Kroll Lasko Moss Nagy " +
  "Oakes Petrov Rask Stahl Toth Urban Voss Wolny Young Zorin Ames Blum Cerny Drake Ekman Finch Grau Hale Imre Janda Kerr";

export const recruitNames = parameter({
  name: "recruitNames",
  about: "The names for Extras who join a skirmish roster without one",
  schema: words,
  usual: SURNAMES.split(" "),
});

export const parameters = [
  secondEngagementHours,
  actionsPerLevelUp,
  levelUpEdges,
  reservesSpendAmmo,
  creditsKeep,
  recruitNames,
];
