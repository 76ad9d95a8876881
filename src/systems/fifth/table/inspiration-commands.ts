import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { secretOf, verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { peerAwards } from "../settings.ts";
import { command, findCharacter, idSchema, named } from "./characters.ts";
import type { Character } from "./state.ts";

const why = z.string().trim().max(200).default("");

function isApproved(table: Sitting, prompt: string): boolean {
  if (table.actor.role === "gm") return true;
  const answer = table.choices.choose({
    what: "approval",
    options: ["yes", "no"],
    usual: "yes",
    describe: () => ({ prompt, labels: { yes: "Grant it", no: "Not this time" } }),
  });
  if (answer === "no") table.story.tell(prompt, verdict("Not this time"));
  return answer === "yes";
}

function takeToken(character: Character): void {
  if (character.inspiration < 1)
    refuse(`${character.sheet.name} has no Inspiration. It comes back with a long rest, or as an award.`);
  character.inspiration--;
}

/** From the DM it is an award. From a player it is a request, for their own hero or for another's. */
const inspire = command({
  input: z.strictObject({ who: idSchema, from: idSchema.optional(), why }),
  by: ({ who, from }) => from ?? who,
  run(table, state, { who, from = who, why }) {
    const [character, asker] = [findCharacter(state, who), findCharacter(state, from)];
    const forOther = asker !== character;
    if (character.sheet.npc && table.actor.role !== "gm") refuse("Only the DM can give an NPC Inspiration.");
    const request = `${asker.sheet.name} asks for Inspiration${forOther ? ` for ${character.sheet.name}` : ""}${why && `: ${why}`}.`;
    if (!(forOther && table.rules.get(peerAwards)) && !isApproved(table, request)) return;
    character.inspiration++;
    table.story.tell(secretOf([who], named(character), verdict("gains Inspiration", "good"), why && `: ${why}`));
  },
});

const passInspiration = command({
  input: z.strictObject({ who: idSchema, to: idSchema }),
  by: ({ who }) => who,
  run({ story }, state, { who, to }) {
    const [giver, taker] = [findCharacter(state, who), findCharacter(state, to)];
    if (giver === taker || giver.sheet.npc || taker.sheet.npc)
      refuse("Inspiration passes only from one hero to another. An NPC's tokens are its own.");
    takeToken(giver);
    taker.inspiration++;
    story.tell(named(giver), "passes Inspiration to", named(taker));
  },
});

export const INSPIRED_USES = {
  attack: "reroll an attack",
  save: "reroll a saving throw",
  check: "reroll a check",
  damage: "reroll damage",
  story: "change a detail of the story",
} as const;

/** For the story, or for a roll that was made away from the app. */
const spendInspiration = command({
  input: z.strictObject({ who: idSchema, on: z.enum(["attack", "save", "check", "damage", "story"]), why }),
  by: ({ who }) => who,
  run(table, state, { who, on, why }) {
    const character = findCharacter(state, who);
    const purpose = `${INSPIRED_USES[on]}${why && `: ${why}`}`;
    takeToken(character);
    if (on === "story" && !isApproved(table, `${character.sheet.name} would spend Inspiration to ${purpose}.`))
      character.inspiration++;
    else table.story.tell(named(character), `spends Inspiration to ${purpose}`);
  },
});

export const inspirationCommands = { inspire, passInspiration, spendInspiration };
