import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { GM_ONLY, secretOf } from "../../../chance/story.ts";
import { checked } from "../../../rulebook/input.ts";
import { applyCondition, CONDITIONS, clearCondition } from "../conditions.ts";
import { type State, stateSchema, withTally } from "../state.ts";
import { fatigueOfKind, KEPT_FATIGUE } from "../wounds.ts";
import { command, figureOf, figuresOf, pieceOf } from "./pieces.ts";
import { idSchema, idsSchema, nameSchema, type Piece, type SwadeState } from "./state.ts";
import { settle } from "./turns.ts";

export const condition = command({
  input: z.strictObject({ figures: idsSchema, condition: z.enum(CONDITIONS), on: z.boolean().default(true) }),
  run(table, state, { figures, condition: which, on }) {
    for (const self of figuresOf(state, table.rules, figures))
      (on ? applyCondition : clearCondition)(table, self, which, "the GM");
    settle(table, state);
  },
});

const shown = (value: unknown): string => (typeof value === "object" ? "changed" : String(value));

/** Sets any values of a figure's state. */
export const set = command({
  input: z.strictObject({
    figures: idsSchema,
    values: z.record(z.string(), z.unknown()) as z.ZodType<Partial<State>, Partial<State>>,
  }),
  run(table, state, { figures, values }) {
    for (const self of figuresOf(state, table.rules, figures)) {
      Object.assign(self.state, checked(stateSchema, { ...self.state, ...values }));
      if (self.state.dead && values.incapacitated === false) self.state.dead = false;
      if (self.state.dead) self.state.incapacitated = true;
      if (values.incapacitated !== undefined) self.state.felled = values.incapacitated;
      if (!self.state.incapacitated || self.state.dead) self.state.bleeding = false;
      // Harm that the GM takes away takes its kind with it.
      self.state.keptWounds = Math.min(self.state.keptWounds, self.state.wounds);
      for (const kind of KEPT_FATIGUE)
        self.state.keptFatigue = withTally(self.state.keptFatigue, kind, fatigueOfKind(self, kind));
      const changes = Object.entries(values).map(([field, value]) => `${field} ${shown(value)}`);
      table.story.tell("The GM overrules", self, secretOf([self.id], `: ${changes.join(", ")}`));
    }
    settle(table, state);
  },
});

function putUnder(state: SwadeState, piece: Piece, leaderId: string): void {
  const leader = pieceOf(state, leaderId);
  const top = leader.runBy ?? leader.id;
  if (top === piece.id) refuse("A figure cannot act on its own follower's card.");
  for (const each of state.figures) if (each === piece || each.runBy === piece.id) each.runBy = top;
}

/** Changes how figures stand at the table. `null` clears a field. */
export const arrange = command({
  input: z.strictObject({
    figures: idsSchema,
    name: nameSchema.optional(),
    alias: nameSchema.nullable().optional(),
    side: nameSchema.optional(),
    hero: z.boolean().optional(),
    hidden: z.boolean().optional(),
    open: z.boolean().optional(),
    benched: z.boolean().optional(),
    runBy: idSchema.nullable().optional(),
    ridden: z.boolean().optional().describe("It is the mount of the figure that runs it"),
    target: idSchema.nullable().optional(),
    regroup: z.boolean().optional().describe("They become a group of their own, with one card"),
  }),
  run(table, state, { figures, alias, runBy, target, regroup, ...plain }) {
    const group = regroup && table.newId();
    const changes = Object.entries(plain).filter(([, value]) => value !== undefined);
    for (const piece of figures.map((id) => pieceOf(state, id))) {
      Object.assign(piece, Object.fromEntries(changes));
      if (group) piece.group = group;
      if (alias) piece.alias = alias;
      if (runBy) putUnder(state, piece, runBy);
      if (target) piece.target = pieceOf(state, target).id;
      if (alias === null) delete piece.alias;
      if (runBy === null) delete piece.runBy;
      if (target === null) delete piece.target;
      if (!piece.runBy || !piece.ridden) delete piece.ridden;
      const words = changes.map(([field, value]) => `${field} ${value}`).join(", ");
      table.story.tell(
        secretOf([GM_ONLY], "The GM changes", figureOf(state, table.rules, piece), words && `: ${words}`),
      );
    }
    settle(table, state);
  },
});

export const prefer = command({
  input: z.strictObject({ extrasRecoverUnasked: z.boolean() }),
  run({ story }, state, { extrasRecoverUnasked }) {
    state.extrasRecoverUnasked = extrasRecoverUnasked;
    story.tell(
      secretOf([GM_ONLY], `Extras' recovery rolls are now ${extrasRecoverUnasked ? "made unasked" : "asked for"}`),
    );
  },
});
