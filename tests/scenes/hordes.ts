import { readyArmies } from "../../src/systems/hordes/stands/army.ts";
import type { HordesState, Stand } from "../../src/systems/hordes/table/state.ts";
import { type Scene, SECRET } from "./scene.ts";
import { cast } from "./swade.ts";

const standsOf = ({ battle }: HordesState): Stand[] => battle?.stands ?? [];

/** Pairs of stands from the two armies, most of them with a hero. */
function meetings(state: HordesState): unknown[] {
  const [ours = [], theirs = []] = [0, 1].map((side) =>
    standsOf(state)
      .filter((stand) => stand.side === side && stand.status === "fighting")
      .slice(0, 3),
  );
  return ours.flatMap((one) => theirs.map((other) => [{ stand: one.id }, { stand: other.id }]));
}

export const scenes: Record<string, Scene> = {
  hordes: {
    game: "hordes",
    system: "swade",
    often: ["engage", "engage", "engage", "clash", "clash", "clash", "nextBound", "rollPips", "spendPips", "dare"],
    words: {
      troop: ["Blades", "Magician", "Dragon", "Hordes"],
      skill: ["Fighting", "Athletics"],
      kind: ["close"],
      armies: [readyArmies().slice(0, 2)],
      sides: meetings,
      stand: (state: HordesState) => standsOf(state).map(({ id }) => id),
      command: ({ battle }: HordesState) => battle?.commands.map(({ id }) => id) ?? [],
    },
    open(stage) {
      const { send, table, idOf } = stage;
      stage.play({ type: "rules", on: ["hordes-rash", "hordes-shaken", "hordes-rank"] });
      const { party, chief } = cast(stage);
      send("hordes/start", { name: "The ford", armies: readyArmies().slice(0, 2) });
      const state = table.state.games.hordes as HordesState;
      const [ours, theirs] = [0, 1].map((side) => standsOf(state).filter((stand) => stand.side === side));
      send("hordes/place", { who: party[0], side: 0, stand: ours?.[0]?.id, leading: true });
      send("hordes/place", { who: party[1], side: 0, stand: ours?.[1]?.id, advises: ours?.[0]?.command });
      send("hordes/place", { who: chief, side: 1, stand: theirs?.[0]?.id, leading: true });
      send("hordes/place", { who: idOf(SECRET), side: 1, stand: theirs?.[1]?.id, advises: theirs?.[0]?.command });
      send("hordes/nextBound");
    },
  },
};
