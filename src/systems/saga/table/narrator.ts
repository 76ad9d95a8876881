import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { plural, secretOf, type Tone, verdict } from "../../../chance/story.ts";
import { type Aura, auraOf, cardName, cardOf, cardTerm, distinctCards } from "../cards.ts";
import { type Piles, reshuffle, turnCard } from "../deck.ts";
import { listed } from "../fight/movement.ts";
import { fullHand } from "../hero.ts";
import { abilitySchema, freeActionSchema, idSchema } from "../intents.ts";
import { callFor, figureOf, heroOf, isHero, isStanding, type Play } from "../scene.ts";
import { amount } from "../vocabulary.ts";
import { heal, rest, woundHero, woundNpc } from "../wounds.ts";
import { command, takeCall } from "./command.ts";

const OMENS: Readonly<Record<Aura, readonly [string, Tone | undefined]>> = {
  white: ["a white aura, for good", "good"],
  red: ["a red aura, for neither good nor ill", undefined],
  black: ["a black aura, for ill", "bad"],
};

/** Turns a card for the Narrator, who reads its aura. */
export function consultOracle({ use, state }: Pick<Play, "use"> & { state: Piles }): string {
  const card = turnCard(use, state, { what: "an omen" }) ?? refuse("Every card is in someone's hand.");
  state.discards.push(card);
  use.story?.tell("The Narrator turns", cardTerm(card), ":", verdict(...OMENS[auraOf(cardOf(card))]));
  return card;
}

/** Makes a hand match the real one that its player is holding. */
function setHand({ use, state, setting }: Play, id: string, texts: readonly string[]): void {
  const hero = heroOf(state, id);
  const cards = distinctCards(texts);
  if (cards.length > fullHand(setting, hero)) refuse(`${hero.name} holds at most ${fullHand(setting, hero)} cards.`);
  const others = state.heroes.filter((other) => other !== hero);
  for (const card of cards) {
    const holder = others.find(({ hand }) => hand.includes(card));
    if (holder) refuse(`The ${cardName(card)} is in ${holder.name}'s hand. Set that hand first.`);
  }
  const isFree = (card: string): boolean => !cards.includes(card);
  state.deck = [...state.deck, ...hero.hand].filter(isFree);
  state.discards = state.discards.filter(isFree);
  hero.hand = cards;
  if (isStanding(hero)) Object.assign(hero, { dead: false, harm: 0 });
  use.story?.tell("The Narrator sets", hero, `'s hand: ${plural(cards.length, "card")}.`);
}

export const narratorCommands = {
  ask: command(
    z.strictObject({ heroes: z.array(idSchema).min(1, "choose whom to ask.").max(50), action: freeActionSchema }),
    ({ use, state }, { heroes: ids, action }) => {
      const heroes = [...new Set(ids)].map((id) => heroOf(state, id));
      for (const hero of heroes) {
        if (!isStanding(hero)) refuse(`${hero.name} has no card to play.`);
        callFor(state, { kind: "action", hero: hero.id, action });
      }
      use.story?.tell("The Narrator asks", listed(heroes), `for an action: ${action.what ?? action.ability}.`);
    },
  ),

  dismiss: command(z.strictObject({ call: z.int() }), (session, { call }) => {
    takeCall(session, call);
    session.use.story?.tell("The Narrator lets that pass.");
  }),

  wound: command(
    z.strictObject({ figure: idSchema, damage: amount.min(1), trump: abilitySchema.optional() }),
    (session, { figure: id, damage, trump }) => {
      const figure = figureOf(session.state, id);
      session.use.story?.tell(figure, `is dealt ${damage} damage.`);
      if (isHero(figure)) woundHero(session, figure, damage, trump ?? null);
      else woundNpc(session, figure, damage);
    },
  ),

  heal: command(z.strictObject({ figure: idSchema, amount: amount.min(1) }), (session, { figure: id, amount }) => {
    const figure = figureOf(session.state, id);
    if (isHero(figure)) {
      if (figure.dead) refuse(`${figure.name} is dead. Setting their hand brings them back.`);
      if (figure.hand.length >= fullHand(session.setting, figure)) refuse(`${figure.name} has no wounds.`);
      return heal(session, figure, amount);
    }
    figure.harm = Math.max(0, figure.harm - amount);
    session.use.story?.tell(figure, "is healed", secretOf([id], `, and now has ${figure.harm} damage`));
  }),

  rest: command(z.strictObject({ hours: z.int().min(1).max(10_000) }), (session, { hours }) => {
    if (session.state.fight) refuse("End the fight before resting.");
    session.use.story?.tell(`The heroes rest for ${plural(hours, "hour")}.`);
    for (const hero of session.state.heroes) rest(session, hero, hours);
  }),

  oracle: command(z.strictObject({}), consultOracle),

  reshuffle: command(z.strictObject({}), ({ use, state }) => reshuffle(use, state)),

  "set-hand": command(
    z.strictObject({ hero: idSchema, cards: z.array(z.string().max(40)).max(20) }),
    (session, { hero, cards }) => setHand(session, hero, cards),
  ),
};
