import { parseNotation } from "../chance/notation/parse.ts";
import { refuse, suggestion } from "../chance/refusal.ts";
import { plays } from "../rulebook/game.ts";
import { checked } from "../rulebook/input.ts";
import { alike, isTree } from "./changes.ts";
import type { Answer, Play } from "./messages.ts";
import type { Move } from "./move.ts";
import type { DecisionQuestion, Question, SendOptions } from "./protocol.ts";
import { withDice } from "./recall.ts";
import { stillOpen } from "./recent.ts";
import { addressee } from "./sitting.ts";
import type { Standing } from "./standing.ts";
import { type Actor, type Answers, type Keyed, noAnswers, type Pending, type Run } from "./state.ts";
import { rolledAs } from "./typed-dice.ts";

export type PlayOf<Type> = Extract<Play, { type: Type }>;

const MOST_WAITING_FOR_A_PLAYER = 5;
const GONE = "That has been settled already, or has changed. Look again.";

export function mayAnswer({ house, state, actor }: Standing, action: Run, question: Question): boolean {
  if (actor.viewer.role === "gm") return true;
  return question.kind !== "card" && addressee(house, state.games, action, question.who)?.id === actor.id;
}

/** A player can back out only before any die or card is known. */
export const mayCancel = (actor: Actor, action: Pending): boolean =>
  actor.viewer.role === "gm" ||
  (action.actor.id === actor.id &&
    action.ancestors.length + action.rolled.length + Object.keys(action.answers.cards).length === 0);

/** The figure that a command is given for, after checking that this actor may give it. */
export function givenFor({ house, state, actor }: Move, name: string, input: unknown): string | undefined {
  if (name === "roll") refuse('Send a free roll as a "roll" message.');
  const { game, command } = house.command(name);
  if (!command.by && actor.viewer.role !== "gm") refuse("Only the GM can do that.");
  const figure = command.by?.(checked(command.input, input), game && state.games[game.id]);
  if (actor.viewer.role === "gm" || (figure !== undefined && plays(actor.viewer, figure))) return figure;
  return refuse("You can act only for your own characters.");
}

export function begin(move: Move, command: string, input: unknown, { secret, dice }: SendOptions): void {
  const { house, state, id, actor } = move;
  const waiting = Object.values(state.pending);
  const own = waiting.filter((action) => action.actor.id === actor.id && action.ancestors.length === 0);
  if (actor.viewer.role !== "gm" && own.length >= MOST_WAITING_FOR_A_PLAYER)
    refuse("Finish or cancel what you have started first.");
  if (command !== "roll" && own.some((action) => action.command === command && alike(action.input, input)))
    refuse("That has been started already, and is waiting for an answer.");
  const edition = house.editionOf(state.rules);
  move.action = id;
  move.play({ id, command, input, actor, secret, dice, edition, ancestors: [], answers: noAnswers() });
  if (move.state.games !== state.games) move.spare(waiting);
}

export function rollFreely(move: Move, { notation, secret, dice }: PlayOf<"roll">): void {
  begin(move, "roll", { notation }, { secret: secret || parseNotation(notation).hidden, dice });
}

function optionOf({ options, usual }: DecisionQuestion, answer: Answer): string {
  if ("auto" in answer) return usual;
  const ids = options.map(({ id }) => id);
  if (!("option" in answer)) return refuse(`This is a decision. Choose from ${ids.join(", ")}.`);
  return ids.includes(answer.option)
    ? answer.option
    : refuse(`That is not an option. ${suggestion(answer.option, ids)}`);
}

function withAnswer(move: Move, answers: Answers, { key, question }: Keyed<Question>, answer: Answer): Answers {
  if (question.kind === "decision")
    return { ...answers, choices: { ...answers.choices, [key]: optionOf(question, answer) } };
  const app = move.house.fittings.source();
  if (question.kind === "card") {
    const card = "auto" in answer ? app.draw(question) : "card" in answer ? answer.card : refuse("Name a card.");
    if (!question.from.includes(card)) refuse(`The card "${card}" is not in the deck now.`);
    return { ...answers, cards: { ...answers.cards, [key]: card } };
  }
  if ("card" in answer || "option" in answer) return refuse("This is a roll. Give what the dice showed.");
  const { what, who, dice, call } = question;
  const made = { id: key, what, who, dice, call, ...rolledAs(answer, question, app), typed: !("auto" in answer) };
  return { ...answers, rolls: { ...answers.rolls, [key]: withDice(answers.rolls[key], made) } };
}

export function answerQuestion(move: Move, { question: id, answer }: PlayOf<"answer">): void {
  const waiting = Object.values(move.state.pending).find((action) => action.waiting.question.id === id);
  const action = waiting ?? stillOpen(move.state).find(({ offers }) => offers.some(({ key }) => key === id));
  const asked = waiting?.waiting ?? action?.offers.find(({ key }) => key === id);
  if (!action || !asked || !mayAnswer(move, action, asked.question)) refuse(GONE);
  const answered = { ...action, answers: withAnswer(move, action.answers, asked, answer) };
  move.action = action.id;
  move.continues = action.id in move.state.pending;
  if (waiting) move.play(answered);
  else move.replay(action, answered);
}

export function cancel(move: Move, { action: id }: PlayOf<"cancel">): void {
  const action = Object.values(move.state.pending).find((each) => each.id === id);
  if (!action || !mayCancel(move.actor, action)) refuse(GONE);
  move.drop(action);
  move.note(`${move.actor.name} cancelled "${action.label}".`);
}

/** The list of modifiers in an action's input, if its command takes one. */
export function modifiersOf({ house }: Standing, action: Run): unknown[] | undefined {
  const input = house.command(action.command).command.input.safeParse(action.input).data;
  return isTree(input) && Array.isArray(input.modifiers) ? input.modifiers : undefined;
}

export function correct(move: Move, { action: id, modifiers, rolls = {} }: PlayOf<"correct">): void {
  const action =
    stillOpen(move.state).find((each) => each.id === id) ??
    refuse("Only the latest action can be corrected. Undo back to this one, or overrule its result.");
  if (modifiers && !modifiersOf(move, action)) refuse("This action takes no modifiers.");
  const changed = Object.entries(rolls).map(([key, answer]) => {
    const { called: _, ...roll } = action.rolled.find((each) => each.id === key) ?? refuse(GONE);
    return [key, { ...roll, ...rolledAs(answer, roll, move.house.fittings.source()), typed: !("auto" in answer) }];
  });
  move.action = action.id;
  move.label = `Correction of ${action.label}`;
  move.replay(action, {
    ...action,
    input: modifiers ? { ...(action.input as object), modifiers } : action.input,
    answers: { ...action.answers, rolls: { ...action.answers.rolls, ...Object.fromEntries(changed) } },
    corrected: true,
  });
}
