import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import { callOn } from "../calls.ts";
import { fightOf, freshPlace, placeOf, sideOf } from "../fight/field.ts";
import { settleShift } from "../fight/manoeuvre.ts";
import { endFight, nextTurn, startFight } from "../fight/turns.ts";
import { abilitySchema, foeMoveSchema, idSchema, intentSchema, sideSchema, waySchema } from "../intents.ts";
import { moveFoe, planFor, playPlan } from "../play.ts";
import { figureOf, heroOf, isHero, isStanding, npcOf } from "../scene.ts";
import { spreadDamage } from "../wounds.ts";
import { command, SETTLED, takeCall } from "./command.ts";

export const rangeSchema = z.int().min(0).max(5);
const ids = z.array(idSchema).max(500);

export const fightCommands = {
  play: command(
    z.strictObject({
      hero: idSchema,
      card: z.string().max(40),
      intent: intentSchema.optional(),
      /** The call that the card is meant for, so that it cannot land on a later one. */
      call: z.int().optional(),
      ability: abilitySchema.optional(),
      modifiers: correctable,
    }),
    (session, { hero: id, card, intent, call, ability, modifiers }) => {
      const hero = heroOf(session.state, id);
      if (call !== undefined && callOn(session.state, hero)?.id !== call) refuse(SETTLED);
      const plan = planFor({ scene: session.state, setting: session.setting, hero, ability }, intent);
      playPlan(session, hero, plan, card, modifiers);
    },
    ({ hero }) => hero,
  ),

  spread: command(
    z.strictObject({ call: z.int(), shares: z.array(z.int().min(0)).max(50) }),
    (session, { call, shares }) => spreadDamage(session, takeCall(session, call, "spread"), shares),
    ({ call }, { calls }) => calls.flatMap((each) => (each.id === call && each.kind === "spread" ? each.hero : []))[0],
  ),

  foe: command(z.strictObject({ foe: idSchema, move: foeMoveSchema }), (session, { foe, move }) =>
    moveFoe(session, npcOf(session.state, foe), move),
  ),

  shift: command(z.strictObject({ call: z.int(), way: waySchema.optional() }), (session, { call, way }) =>
    settleShift(session, takeCall(session, call, "shift"), way),
  ),

  "start-fight": command(
    z.strictObject({ heroes: ids.optional(), foes: ids.optional(), range: rangeSchema, ambush: sideSchema.optional() }),
    (session, { heroes, foes, range, ambush }) => {
      const { state } = session;
      startFight(session, {
        heroes: heroes?.map((id) => heroOf(state, id)) ?? state.heroes.filter(isStanding),
        foes: foes?.map((id) => npcOf(state, id)) ?? state.npcs.filter(isStanding),
        range,
        ambush,
      });
    },
  ),

  "next-turn": command(z.strictObject({}), nextTurn),

  "end-fight": command(z.strictObject({}), endFight),

  /** The Narrator brings someone into the fight, moves them by fiat, or takes them out of it. */
  place: command(
    z.strictObject({ figure: idSchema, band: z.int().min(-50).max(50).nullable() }),
    ({ use, state }, { figure: id, band }) => {
      fightOf(state);
      const figure = figureOf(state, id);
      const entering = figure.place === null;
      figure.place = band === null ? null : { ...(figure.place ?? freshPlace(band)), band };
      if (band !== null && !isHero(figure)) figure.hidden = false;
      use.story?.tell(
        figure,
        band === null ? "leaves the fight." : entering ? "enters the fight." : "is moved by the Narrator.",
      );
    },
  ),

  appoint: command(
    z.strictObject({ figure: idSchema, office: z.enum(["Leader", "Scout"]) }),
    ({ use, state }, { figure: id, office }) => {
      const figure = figureOf(state, id);
      placeOf(figure);
      fightOf(state)[office === "Leader" ? "leaders" : "scouts"][sideOf(figure)] = id;
      use.story?.tell(figure, `is now the ${office}.`);
    },
  ),

  surprise: command(z.strictObject({ side: sideSchema.nullable() }), ({ use, state }, { side }) => {
    const fight = fightOf(state);
    if (fight.stage !== "approach") refuse("Surprise is settled before the fight begins.");
    fight.surprise = side;
    use.story?.tell(side ? `The Narrator gives the ${side} surprise.` : "Neither side has surprise.");
  }),
};
