import { z } from "zod";
import { sum } from "../../../chance/lists.ts";
import { refuse, suggestion } from "../../../chance/refusal.ts";
import { plural, verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { type Award, awards } from "../awards.ts";
import { gainBennies, startingBennies } from "../bennies.ts";
import { earn } from "../derived.ts";
import { renewResources } from "../resources.ts";
import { gmBenniesPerHero } from "../vocabulary/parameters.ts";
import { nightEnds, nightStarts, runHooks } from "./hooks.ts";
import { command, figureOf, heroesOf, pieceOf, sheetOf } from "./pieces.ts";
import { giveSheet } from "./roster.ts";
import { idSchema, idsSchema, nameSchema, type Piece, type SwadeState } from "./state.ts";

const ticked = z
  .record(idSchema, z.array(nameSchema).max(50))
  .default({})
  .describe("By hero, the names of the awards earned");

function awardNamed({ rules }: Sitting, name: string): Award {
  const known = rules.entries(awards).map((award) => award.name);
  const hint = known.length > 0 ? suggestion(name, known) : "Switch on Game Night, or a rule file with awards.";
  return rules.find(awards, name) ?? refuse(`There is no award "${name}". ${hint}`);
}

function giveAdvances(table: Sitting, state: SwadeState, piece: Piece, count: number): void {
  const sheet = sheetOf(state, piece);
  const advanced = earn(sheet, count);
  const { rank } = advanced;
  giveSheet(table, state, [piece], advanced);
  table.story.tell(
    figureOf(state, table.rules, piece),
    "earns",
    verdict(plural(count, "Advance"), "great"),
    rank !== (sheet.rank ?? "novice") && `and is now ${rank}`,
  );
}

export const startNight = command({
  input: z.strictObject({ awards: ticked }),
  run(table, state, input) {
    for (const id of Object.keys(input.awards)) pieceOf(state, id);
    state.nights += 1;
    state.playing = true;
    table.story.tell(verdict(`Game night ${state.nights}`), "begins");
    for (const piece of state.figures) {
      const self = figureOf(state, table.rules, piece);
      const owed = (state.owed[piece.id] ?? []).flatMap((name) => table.rules.find(awards, name) ?? []);
      const earned = [...new Set([...owed, ...(input.awards[piece.id] ?? []).map((name) => awardNamed(table, name))])];
      self.state.bennies = earned.some((award) => award.noStartingBennies) ? 0 : startingBennies(self, piece.hero);
      if (piece.hero) table.story.tell(self, `starts with ${plural(self.state.bennies, "Benny", "Bennies")}`);
      for (const award of earned) gainBennies(table, self, award.bennies ?? 0, award.name);
      renewResources(self, "night");
      const advances = sum(earned.map((award) => award.advances ?? 0));
      if (advances > 0) giveAdvances(table, state, piece, advances);
    }
    state.owed = {};
    state.gm.bennies = heroesOf(state).length * table.rules.get(gmBenniesPerHero);
    table.story.tell(`The GM starts with ${plural(state.gm.bennies, "Benny", "Bennies")}`);
    runHooks(nightStarts, table, state);
  },
});

/** Discards every Benny. The awards are paid as the next night starts. */
export const endNight = command({
  input: z.strictObject({
    awards: ticked,
    advance: z.boolean().default(false).describe("Every hero earns an Advance"),
  }),
  run(table, state, input) {
    table.story.tell("The game night ends, and unspent Bennies are discarded");
    for (const [id, names] of Object.entries(input.awards))
      state.owed[pieceOf(state, id).id] = names.map((name) => awardNamed(table, name).name);
    if (input.advance) for (const piece of heroesOf(state)) giveAdvances(table, state, piece, 1);
    runHooks(nightEnds, table, state);
    for (const piece of state.figures) piece.state.bennies = 0;
    state.gm.bennies = 0;
    state.playing = false;
  },
});

export const advance = command({
  input: z.strictObject({ figures: idsSchema }),
  run(table, state, { figures }) {
    for (const id of new Set(figures)) giveAdvances(table, state, pieceOf(state, id), 1);
  },
});
