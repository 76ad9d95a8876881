import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import { plural } from "../../../../chance/story.ts";
import { idSchema, nameSchema } from "../../table/state.ts";
import { given } from "../cast.ts";
import { spendSupplies } from "../harm.ts";
import { quickTerms, takePart } from "../quick.ts";
import { successesIn } from "./readings.ts";
import { clearStage } from "./records.ts";
import { able, cast, command, nameOf, running, type Stage } from "./stage.ts";
import { modifierSchema, type Quick } from "./state.ts";
import { partySchema, rollFields } from "./task-commands.ts";

function unrolled(stage: Stage, who: string): { quick: Quick; part: Quick["parts"][number] } {
  const quick = running(stage, "quick");
  const part = quick.parts.find((each) => each.who === who) ?? refuse("That character is not in this Quick Encounter.");
  return part.rolled ? refuse("That roll has been made. Undo it to change it.") : { quick, part };
}

const startQuick = command({
  input: z.strictObject({
    name: nameSchema.default("Quick Encounter"),
    party: partySchema,
    modifier: modifierSchema,
    dangerous: z.boolean().default(false),
  }),
  run(stage, { name, party, modifier, dangerous }) {
    clearStage(stage);
    const parts = cast(stage, party).map((who) => ({ who, modifier }));
    stage.state.scene = { kind: "quick", name, dangerous, parts, over: false };
    stage.table.story.tell(
      `${name} begins: one roll each, for ${plural(parts.length, "success", "successes")} or more`,
    );
  },
});

const setQuickModifier = command({
  input: z.strictObject({ who: idSchema, modifier: modifierSchema }),
  run(stage, { who, modifier }) {
    unrolled(stage, who).part.modifier = modifier;
    stage.table.story.tell("The GM rules on a plan");
  },
});

/** With no skill, the character takes no part and adds nothing. */
const rollQuick = command({
  input: z.strictObject({ ...rollFields, skill: nameSchema.optional() }),
  by: ({ who }) => who,
  run(stage, { who, skill, modifiers }) {
    const { table } = stage;
    const { quick, part } = unrolled(stage, who);
    part.rolled = { skill: skill ?? "", successes: 0, wounds: 0 };
    if (skill) {
      const [self, check] = [
        able(stage, who, true),
        { trait: skill, modifiers: [...given(part.modifier, "plan"), ...modifiers] },
      ];
      Object.assign(part.rolled, takePart(table, { self, check }, quick.dangerous));
      if (quick.dangerous) spendSupplies(table, self, skill);
    } else table.story.tell(nameOf(stage, who), "takes no part");
    quick.over = quick.parts.every(({ rolled }) => rolled);
    if (quick.over) table.story.tell(quickTerms(successesIn(quick), quick.parts.length));
  },
});

export const quickCommands = { startQuick, setQuickModifier, rollQuick };
