import type { Corrections } from "../rulebook/correctable.ts";
import { knowledgeOf, linesFor, masked } from "./audience.ts";
import { asJson } from "./changes.ts";
import { mayAnswer, mayCancel, modifiersOf } from "./plays.ts";
import type { CampaignRules, Correctable, FigureView, Offer, PendingView, Question, TableView } from "./protocol.ts";
import { stillOpen, tookChances } from "./recent.ts";
import { addressee, diceMode } from "./sitting.ts";
import type { Standing } from "./standing.ts";
import type { Pending, Run } from "./state.ts";

function questionFor(standing: Standing, action: Run, question: Question): Question {
  const { house, state, actor } = standing;
  const { id, who } = question;
  const mask = (text: string): string => masked(text, actor.viewer, house.castOf(state.games));
  if (question.kind === "card") return question;
  const asked = { id, who, what: mask(question.what), player: addressee(house, state.games, action, who)?.name };
  if (question.kind === "decision") {
    const options = question.options.map((option) => ({ id: option.id, label: mask(option.label) }));
    const { prompt, usual, prospects } = question;
    const knows = (id: string): boolean => knowledgeOf(actor.viewer, id, house.castOf(state.games).get(id)).numbers;
    const shown = prospects?.secret.every(knows) && { prospects: { chances: prospects.chances, secret: [] } };
    return { kind: "decision", ...asked, prompt: mask(prompt), options, usual, ...shown };
  }
  const { dice, call, facts } = question;
  const modifier = actor.viewer.role === "gm" ? question.modifier : undefined;
  return { kind: "roll", ...asked, dice, call, facts, modifier, mode: diceMode(house, state, action, who) };
}

function pendingFor(standing: Standing, action: Pending): PendingView[] {
  const { house, state, actor } = standing;
  const { question } = action.waiting;
  const cast = house.castOf(state.games);
  const own = actor.viewer.role === "gm" || action.actor.id === actor.id;
  const asked = mayAnswer(standing, action, question);
  const lines = own || asked || !action.secret ? linesFor(actor.viewer, action, cast) : [];
  const seat = question.kind === "card" ? undefined : addressee(house, state.games, action, question.who);
  if (!own && !asked && lines.length === 0 && (!seat || action.secret)) return [];
  return [
    {
      id: action.id,
      lines,
      question: asked ? questionFor(standing, action, question) : undefined,
      waitingFor: seat?.name ?? "the GM",
      cancellable: mayCancel(actor, action),
    },
  ];
}

function offersFor(standing: Standing, action: Run): Offer[] {
  return action.offers
    .filter(({ question }) => mayAnswer(standing, action, question))
    .map(({ question }) => ({ ...questionFor(standing, action, question), action: action.id }) as Offer);
}

function correctable(standing: Standing, action: Run): Correctable[] {
  if (standing.actor.viewer.role !== "gm" || !tookChances(action)) return [];
  const modifiers = modifiersOf(standing, action) as Corrections | undefined;
  if (!modifiers && action.rolled.length === 0) return [];
  return [{ action: action.id, label: action.label, modifiers, rolls: action.rolled }];
}

/** What is being asked and offered, and what can still be corrected. */
export function openBusiness(standing: Standing): Pick<TableView, "pending" | "offers" | "correctable"> {
  const open = stillOpen(standing.state);
  return asJson({
    pending: Object.values(standing.state.pending).flatMap((action) => pendingFor(standing, action)),
    offers: open.flatMap((action) => offersFor(standing, action)),
    correctable: open.flatMap((action) => correctable(standing, action)),
  });
}

export function figuresFor({ house, state, actor }: Standing): FigureView[] {
  return [...house.castOf(state.games).values()].flatMap((figure) => {
    const { id, name, game, claimable = false } = figure;
    const { seen, alias } = knowledgeOf(actor.viewer, id, figure);
    const player = house.seatOf(id, state.games)?.name;
    return seen ? [{ id, name: alias ?? name, game, claimable, ...(player && { player }) }] : [];
  });
}

/** Players are sent the rule files that are in force, and not the GM's drafts. */
export function rulesFor({ house, state: { rules }, actor }: Standing): CampaignRules {
  if (actor.viewer.role === "gm") return rules;
  const inForce = house.rulesOf(rules).modules;
  return { on: rules.on, modules: rules.modules.filter((module) => inForce.includes(module)) };
}
