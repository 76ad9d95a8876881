import { plays, type Viewer } from "../../../rulebook/game.ts";
import { callOn } from "../calls.ts";
import { FATE_DECK } from "../cards.ts";
import type { Outlook } from "../chain.ts";
import { fightingFoes, leaderOf, scoutOf } from "../fight/field.ts";
import type { Call } from "../intents.ts";
import { type Foe, isStanding, type Scene } from "../scene.ts";
import type { Setting } from "../setting.ts";
import type { Draft, Fight, Hero, Npc, State } from "../state.ts";

/** Stands in a hand for a card that the viewer may not see. */
export const FACE_DOWN = "";

export interface SagaView extends Scene {
  readonly setting: Setting;
  readonly deckSize: number;
  readonly discards: readonly string[];
  readonly drafts: readonly Draft[];
  /** The heroes and drafts that this viewer plays. */
  readonly mine: readonly string[];
  /** Something is asked of one of this player's heroes. */
  readonly called: boolean;
}

function heroFor(viewer: Viewer, hero: Hero): Hero {
  const { id, name, scores, codes, bonuses, quests, wealth, doubleTrumps, spent, harm, dead, tended, rested, place } =
    hero;
  const { role, weapons, offHand, armour, shield, spheres } = hero;
  const own = plays(viewer, id);
  return {
    ...{ id, name, scores, codes, bonuses, quests, wealth, doubleTrumps, spent, harm, dead, tended, rested, place },
    ...{ role, weapons, offHand, armour, shield, spheres, demeanour: hero.demeanour },
    nature: own ? hero.nature : "",
    allies: own ? hero.allies : [],
    enemies: own ? hero.enemies : [],
    hand: own ? hero.hand : hero.hand.map(() => FACE_DOWN),
  };
}

function npcForPlayers(npc: Npc): Foe {
  const { id, name, scores, weapon, armour, damage, defence, reach, harm, open, place } = npc;
  const known = { id, name, open, hidden: false, place };
  if (open) return { ...known, scores, weapon, armour, damage, defence, reach, harm };
  return {
    ...known,
    scores: { coordination: 0, physique: 0, intellect: 0, essence: 0 },
    ...{ weapon: "medium", armour: "none", damage: 0, defence: 0, reach: 0, harm: 0 },
    veiled: true,
    fallen: !isStanding(npc),
  } as const;
}

/** The foes' Leader and Scout are named outright, as players may not have the scores to work them out. */
function fightForPlayers(state: State, fight: Fight): Fight {
  const { stage, round, turn, surprise, scouted, holds, groups } = fight;
  const officers = (heroes: string | undefined, foe: Foe | undefined): Fight["leaders"] => ({
    ...(heroes && { heroes }),
    ...(foe && { foes: foe.id }),
  });
  const foes = fightingFoes(state);
  return {
    ...{ stage, round, turn, surprise, scouted, holds, groups },
    leaders: officers(fight.leaders.heroes, leaderOf(state, foes)),
    scouts: officers(fight.scouts.heroes, scoutOf(state, foes)),
  };
}

function callForPlayers(call: Call): Call {
  if (call.kind !== "resist-spell") return call;
  const { id, kind, hero, foe, art } = call;
  return { id, kind, hero, foe, art, damage: 0 };
}

export function viewOf(state: State, viewer: Viewer, setting: Setting): SagaView {
  const gm = viewer.role === "gm";
  const { fight } = state;
  return {
    setting,
    deckSize: state.deck.length,
    discards: state.discards,
    drafts: state.drafts.filter(({ id }) => plays(viewer, id)),
    mine: [...state.heroes, ...state.drafts].map(({ id }) => id).filter((id) => plays(viewer, id)),
    called: !gm && state.heroes.some((hero) => plays(viewer, hero.id) && callOn(state, hero)),
    heroes: state.heroes.map((hero) => heroFor(viewer, hero)),
    npcs: gm ? state.npcs : state.npcs.filter(({ hidden }) => !hidden).map(npcForPlayers),
    fight: gm || !fight ? fight : fightForPlayers(state, fight),
    calls: gm ? state.calls : state.calls.map(callForPlayers),
  };
}

/** The deck as someone who can see these hands knows it: any card that they cannot see might be in it. */
export function outlookOf(
  { deckSize, discards }: Pick<SagaView, "deckSize" | "discards">,
  hands: readonly Hero[],
): Outlook {
  const seen = new Set([...discards, ...hands.flatMap(({ hand }) => hand)]);
  return { unseen: FATE_DECK.filter((card) => !seen.has(card)), depth: deckSize, discards };
}
