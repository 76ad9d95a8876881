import type { Sitting } from "../../../rulebook/game.ts";
import { type Module, provide } from "../../../rulebook/module.ts";
import { matchFeatures } from "../features/matching.ts";
import type { Sheet } from "../sheet.ts";
import { genericExtra } from "../stand-in.ts";
import { inTally, withTally } from "../state.ts";
import { settles } from "../table/hooks.ts";
import { heroesOf, sheetOf } from "../table/pieces.ts";
import { addFigures } from "../table/roster.ts";
import type { SwadeState } from "../table/state.ts";

function soldier(name: string): Sheet {
  const sheet = genericExtra(name, { die: "d6" });
  return {
    ...sheet,
    attributes: { ...sheet.attributes, smarts: "d4" },
    skills: { ...sheet.skills, "Common Knowledge": "d4", Persuasion: "d4", Stealth: "d4" },
  };
}

/** Each Edge brings its follower once. One who falls or leaves is not replaced. */
function attractFollowers(table: Sitting, state: SwadeState): void {
  for (const hero of heroesOf(state)) {
    const edges = matchFeatures(sheetOf(state, hero), table.rules).filter(({ known }) => known?.group === "Leadership");
    const count = edges.length - inTally(hero.state.marks, "followers");
    if (count <= 0) continue;
    hero.state.marks = withTally(hero.state.marks, "followers", edges.length);
    addFigures(table, state, soldier(`${hero.name.slice(0, 150)}'s follower`), { count, runBy: hero.id });
  }
}

export const followMe: Module = {
  id: "follow-me",
  name: "Follow Me!",
  about: "Each Leadership Edge brings a hero one soldier, who acts on that hero's card.",
  hooks: [provide(settles, attractFollowers)],
};
