import { z } from "zod";
import type { Module } from "../rulebook/module.ts";

const id = z.string().regex(/^[^\0]{1,200}$/, "Give from 1 to 200 characters.");
const name = z.string().trim().min(1, "Give a name.").max(80, "A name can have at most 80 characters.");
const numbers = z.array(z.number()).max(5000);
const diceMode = z.enum(["app", "hand"]);

export const settingsSchema = z.strictObject({
  /** Which of the GM's rolls are typed in: none, the heroes', or all. A player with a seat chooses for themself. */
  dice: z.enum(["app", "heroes", "hand"]),
  cards: diceMode,
  /** Off hides the odds from every player. */
  playerOdds: z.boolean(),
});

const rollAnswer = z.union([
  /** Each face in order, an Ace followed by its next face. */
  z.strictObject({ faces: numbers }),
  /** One number for each die, Aces included. */
  z.strictObject({ totals: numbers }),
  /** What the dice came to before modifiers, and which of the question's `facts` held for the trait die. */
  z.strictObject({
    total: z.number(),
    facts: z
      .array(z.enum(["aces", "ones", "twos"]))
      .max(3)
      .optional(),
  }),
  /** The app rolls, draws or takes the usual option. */
  z.strictObject({ auto: z.literal(true) }),
]);

const answer = z.union([...rollAnswer.options, z.strictObject({ card: id }), z.strictObject({ option: z.string() })]);

const how = {
  /** Keeps it out of the other players' logs. */
  secret: z.boolean().optional(),
  /** Overrides, for this once, how the sender's own dice are rolled. */
  dice: diceMode.optional(),
};

const message = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

/** What can be said to a campaign. Each is one step of undo, but for undo and redo themselves. */
export const playSchema = z.discriminatedUnion("type", [
  message("command", {
    command: id,
    input: z.unknown().optional(),
    /** The view's `versions` when this was sent. */
    seen: z.record(id, id).optional(),
    ...how,
  }),
  message("roll", { notation: z.string(), ...how }),
  /** Answers a question or takes an offer. Its id is also its version: it changes when the question does. */
  message("answer", { question: id, answer }),
  message("cancel", { action: id }),
  message("correct", {
    action: id,
    /** Replaces the action's list of modifiers. */
    modifiers: z.array(z.unknown()).optional(),
    /** New results for rolls, by their ids. */
    rolls: z.record(id, rollAnswer).optional(),
  }),
  message("overrule", {
    game: id,
    path: z
      .array(z.union([z.string(), z.int()]))
      .min(1)
      .max(32),
    value: z.json(),
  }),
  message("rules", { on: z.array(id).max(200), modules: z.array(z.custom<Module>()).max(200).optional() }),
  message("settings", settingsSchema.partial().shape),
  message("undo", {}),
  message("redo", {}),
]);

/** What can be said about seats, links, campaigns and the shelf. */
export const hostSchema = z.discriminatedUnion("type", [
  message("query", { query: id, input: z.unknown().optional() }),
  message("more-log", {}),
  message("claim", { name, figures: z.array(id).max(20) }),
  message("my-dice", { dice: diceMode }),
  message("inspect", {}),
  message("invite", { open: z.boolean() }),
  message("seat", { seat: id, figures: z.array(id).max(20) }),
  message("unseat", { seat: id }),
  message("renew-link", { link: z.enum(["join", "tv"]) }),
  message("new-campaign", { name, system: id }),
  message("demo-campaign", {}),
  message("open-campaign", { campaign: id }),
  message("rename-campaign", { campaign: id, name }),
  message("duplicate-campaign", { campaign: id }),
  message("delete-campaign", { campaign: id }),
  message("undelete-campaign", { campaign: id }),
  message("backups", { campaign: id }),
  message("restore-backup", { campaign: id, backup: id }),
  message("shelf", { kind: id }),
  message("shelve", { kind: id, items: z.array(z.strictObject({ id, value: z.json() })) }),
  message("unshelve", { kind: id, ids: z.array(id) }),
]);

export const messageSchema = z.discriminatedUnion("type", [...playSchema.options, ...hostSchema.options]);

/** Sending the same id again applies the message once. */
export const envelopeSchema = z.strictObject({
  id: z.string().min(1).max(64),
  /** The campaign that its sender was looking at. */
  campaign: id.optional(),
  message: z.unknown(),
});

/** The first thing said on a connection. `device` is a phone's own secret, by which its seat knows it. */
export const helloSchema = z.strictObject({ key: z.string().max(200), device: z.string().min(16).max(200) });

export type Settings = z.output<typeof settingsSchema>;
export type DiceMode = z.output<typeof diceMode>;
export type RollAnswer = z.output<typeof rollAnswer>;
export type Answer = z.output<typeof answer>;
export type Play = z.output<typeof playSchema>;
export type HostMessage = z.output<typeof hostSchema>;
export type Message = Play | HostMessage;
export type Envelope = z.output<typeof envelopeSchema>;
export type Hello = z.output<typeof helloSchema>;

const PLAYS = new Set<string>(playSchema.options.map(({ shape }) => shape.type.value));

export const isPlay = (message: Message): message is Play => PLAYS.has(message.type);
