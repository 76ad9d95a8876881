import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { gamble as playHour } from "../trades/gambling.ts";
import { command, figureOf, figuresOf, pieceOf } from "./pieces.ts";
import { idSchema, idsSchema } from "./state.ts";
import { settle } from "./turns.ts";

export const gamble = command({
  input: z
    .strictObject({
      figures: idsSchema.meta({ title: "Gamblers" }),
      stake: z.int().min(1).max(1_000_000).default(10).describe("What each point of difference is worth"),
      cheats: z.array(idSchema).max(500).default([]).describe("+2, and caught on a Critical Failure"),
    })
    .meta({ title: "Gamble" })
    .describe("An hour at the tables: the lowest total pays the highest the difference times the stake."),
  run(table, state, { figures, stake, cheats }) {
    const gamblers = figuresOf(state, table.rules, [...figures, ...cheats]);
    if (gamblers.length < 2) refuse("Gambling takes at least two. Choose another figure.");
    playHour(
      table,
      gamblers.map((self) => ({ self, cheats: cheats.includes(self.id) })),
      stake,
    );
    settle(table, state);
  },
});

export const mount = command({
  input: z
    .strictObject({ rider: idSchema, mount: idSchema.optional().describe("None, to dismount") })
    .meta({ title: "Mount or dismount" })
    .describe("A mount acts on its rider's card, and the rider fights with the lower of Fighting and Riding."),
  run(table, state, input) {
    const rider = pieceOf(state, input.rider);
    const steed = input.mount === undefined ? undefined : pieceOf(state, input.mount);
    if (steed === rider || (steed && state.figures.some(({ runBy }) => runBy === steed.id)))
      refuse("That figure cannot be this one's mount. Choose another.");
    for (const piece of state.figures) if (piece.runBy === rider.id) delete piece.ridden;
    if (steed) Object.assign(steed, { runBy: rider.id, ridden: true, side: rider.side });
    table.story.tell(
      figureOf(state, table.rules, rider),
      steed ? ["mounts", figureOf(state, table.rules, steed)] : "dismounts",
    );
    settle(table, state);
  },
});
