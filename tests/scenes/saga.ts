import type { State } from "../../src/systems/saga/state.ts";
import { type Scene, SECRET } from "./scene.ts";

const ABILITIES = ["agility", "dexterity", "endurance", "strength", "reason", "perception", "spirit", "presence"];

export const scenes: Record<string, Scene> = {
  saga: {
    game: "saga",
    system: "saga",
    often: ["play", "play", "play", "foe", "foe", "shift", "next-turn", "ask"],
    words: {
      what: ["Climb"],
      weapon: [undefined],
      hero: ({ heroes }: State) => heroes.map(({ id }) => id),
      foe: ({ npcs }: State) => npcs.map(({ id }) => id),
      card: ({ heroes }: State, { hero }: { hero: string }) => heroes.find(({ id }) => id === hero)?.hand ?? [],
      call: ({ calls }: State) => calls.map(({ id }) => id),
    },
    // A draft is dealt face up, from a deck of its own.
    unseen: ({ heroes, deck, drafts }: State) =>
      [...deck, ...heroes.slice(1).flatMap(({ hand }) => hand)].filter(
        (card) => !drafts.some(({ cards }) => cards.includes(card)),
      ),
    open({ send, secret, idOf, table }) {
      const scores = Object.fromEntries(ABILITIES.map((ability) => [ability, "6A"]));
      send("saga/add-hero", { name: "Ash", ...scores, quests: 4 });
      send("saga/add-hero", {
        name: "Bryn",
        ...scores,
        quests: 4,
        nature: secret(`${SECRET} pride`, `${SECRET} greed`),
      });
      const { deck, heroes } = table.state.games.saga as State;
      send("saga/set-hand", { hero: idOf("Bryn"), cards: heroes[1]?.hand.with(0, secret(deck[0], deck[1]) as string) });
      const npc = () => ({
        coordination: secret(5, 6),
        physique: secret(8, 9),
        intellect: secret(4, 5),
        essence: secret(4, 5),
      });
      send("saga/add-npc", { name: "Ogre", ...npc(), open: false, damage: secret(3, 4), defence: secret(1, 2) });
      send("saga/add-npc", { name: secret(`${SECRET} wolf`, `${SECRET} worg`), ...npc() });
      send("saga/start-fight", { range: 1, foes: [idOf("Ogre")] });
    },
  },
};
