import { z } from "zod";
import { sum, times } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { GM_ONLY, plural, secretOf } from "../../../chance/story.ts";
import { dealTwelve, SLOTS, sheetFromCards } from "../creation.ts";
import { fullHand, reputationOf, sheetOf } from "../hero.ts";
import { idSchema } from "../intents.ts";
import { figureOf, heroOf, isHero, isStanding, npcOf, type Play } from "../scene.ts";
import { type HeroSheet, heroFrom, heroSheetSchema, npcFrom, npcSheetSchema, outfitSchema } from "../sheets.ts";
import type { Hero } from "../state.ts";
import { nameSchema } from "../vocabulary.ts";
import { drawCards } from "../wounds.ts";
import { command, type Session } from "./command.ts";

/** What is left of the 82 is needed for trumps. */
export const MOST_CARDS_HELD = 72;
export const MOST_NPCS = 500;
const MOST_DRAFTS = 12;

function checkRoom({ state, setting }: Play): void {
  const held = sum(state.heroes.filter(({ dead }) => !dead).map((hero) => fullHand(setting, hero)));
  if (held > MOST_CARDS_HELD)
    refuse(`The heroes' hands would take ${held} of the Fate Deck's 82 cards, past the limit of ${MOST_CARDS_HELD}.`);
}

export function addHero(play: Play, id: string, sheet: HeroSheet): void {
  const hero = heroFrom(play.setting, id, sheet);
  play.state.heroes.push(hero);
  checkRoom(play);
  const { name, cards } = reputationOf(play.setting, hero.quests);
  drawCards(play, hero, cards);
  play.use.story?.tell(hero, `joins the heroes (${name}), with a hand of ${cards}.`);
}

/** Gives a hero a new sheet. Their wounds stay, so their hand grows or shrinks with their reputation. */
function rewrite(play: Play, hero: Hero, sheet: HeroSheet): void {
  const { setting, state } = play;
  const before = fullHand(setting, hero);
  const { hand, spent, harm, dead, tended, rested, place } = hero;
  Object.assign(hero, heroFrom(setting, hero.id, sheet), { hand, spent, harm, dead, tended, rested, place });
  checkRoom(play);
  const after = fullHand(setting, hero);
  state.discards.push(...hero.hand.splice(after));
  if (isStanding(hero)) drawCards(play, hero, after - before);
}

export const npcEntrySchema = npcSheetSchema.extend({ count: z.int().min(1).max(MOST_NPCS).default(1) });

export function addNpcs({ state, newId }: Session, { count, ...sheet }: z.output<typeof npcEntrySchema>): void {
  if (state.npcs.length + count > MOST_NPCS) refuse(`That is past the limit of ${MOST_NPCS} NPCs.`);
  const names = new Set(state.npcs.map(({ name }) => name));
  let number = 0;
  const nextName = (): string => {
    if (count === 1 && !names.has(sheet.name)) return sheet.name;
    if (number === 0 && names.has(sheet.name)) number++;
    while (names.has(`${sheet.name} ${++number}`));
    return `${sheet.name} ${number}`;
  };
  state.npcs.push(...times(count, () => npcFrom(newId(), { ...sheet, name: nextName() })));
}

function remove({ use, state }: Play, id: string): void {
  const figure = state.drafts.find((draft) => draft.id === id) ?? figureOf(state, id);
  if ("place" in figure && figure.place) refuse(`Take ${figure.name} out of the fight first.`);
  if (state.calls.some((call) => Object.values(call).flat().includes(id)))
    refuse(`Something is waiting on ${figure.name}. Settle it, or dismiss it.`);
  if ("place" in figure && isHero(figure)) state.discards.push(...figure.hand);
  use.story?.tell(figure, "leaves the table.");
  state.drafts = state.drafts.filter((each) => each !== figure);
  state.heroes = state.heroes.filter((each) => each !== figure);
  state.npcs = state.npcs.filter((each) => each !== figure);
}

export const rosterCommands = {
  deal: command(z.strictObject({ name: nameSchema }), ({ use, state, newId }, { name }) => {
    if (state.drafts.length >= MOST_DRAFTS) refuse(`${MOST_DRAFTS} heroes are half made. Finish or remove one first.`);
    const who = { id: newId(), name };
    state.drafts.push({ ...who, cards: dealTwelve(use, who) });
  }),

  create: command(
    z.strictObject({
      draft: idSchema,
      name: nameSchema.optional(),
      cards: z.record(z.enum(SLOTS), z.string().max(40)),
      outfit: outfitSchema.optional(),
    }),
    (session, { draft: id, name, cards, outfit }) => {
      const { state } = session;
      const draft = state.drafts.find((each) => each.id === id) ?? refuse("That hero has been made already.");
      state.drafts = state.drafts.filter((each) => each !== draft);
      addHero(session, id, { ...sheetFromCards(name ?? draft.name, draft.cards, cards), ...outfit });
    },
    ({ draft }) => draft,
  ),

  "add-hero": command(heroSheetSchema, (session, sheet) => addHero(session, session.newId(), sheet)),

  "edit-hero": command(z.strictObject({ hero: idSchema, sheet: heroSheetSchema }), (session, { hero: id, sheet }) => {
    const hero = heroOf(session.state, id);
    rewrite(session, hero, sheet);
    session.use.story?.tell(hero, "'s sheet is changed.");
  }),

  outfit: command(
    z.strictObject({ hero: idSchema, outfit: outfitSchema }),
    (session, { hero: id, outfit }) => {
      const hero = heroOf(session.state, id);
      rewrite(session, hero, { ...sheetOf(hero), ...outfit });
      const { role, weapons, offHand, armour, shield, spheres } = hero;
      const gear = [...weapons, offHand, armour, shield].flatMap((item) => (item ? `${item.name} ${item.rating}` : []));
      const names = role ? [`${role.name} (${role.trump}, not ${role.anathema})`, ...gear] : gear;
      session.use.story?.tell(hero, `now has: ${[...names, ...spheres].join(", ") || "no gear"}.`);
    },
    ({ hero }) => hero,
  ),

  "complete-quest": command(z.strictObject({}), (session) => {
    for (const hero of session.state.heroes.filter(({ dead }) => !dead)) {
      rewrite(session, hero, { ...sheetOf(hero), quests: hero.quests + 1 });
      const { name, cards } = reputationOf(session.setting, hero.quests);
      session.use.story?.tell(hero, `has completed ${plural(hero.quests, "quest")}: ${name}, with a hand of ${cards}.`);
    }
  }),

  "add-npc": command(npcEntrySchema, (session, entry) => {
    addNpcs(session, entry);
    const added = session.state.npcs.at(-1);
    session.use.story?.tell(added, entry.count > 1 ? `and ${entry.count - 1} more are ready.` : "is ready.");
  }),

  "edit-npc": command(
    z.strictObject({ npc: idSchema, sheet: npcSheetSchema }),
    ({ use, state }, { npc: id, sheet }) => {
      const npc = npcOf(state, id);
      const { harm, hidden, place } = npc;
      Object.assign(npc, npcFrom(id, sheet), { harm, hidden, place });
      use.story?.tell(secretOf([GM_ONLY], npc, "is changed."));
    },
  ),

  remove: command(z.strictObject({ figure: idSchema }), (session, { figure }) => remove(session, figure)),
};
