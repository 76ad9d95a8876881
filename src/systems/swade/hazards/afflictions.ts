import { z } from "zod";
import { ruleSchema } from "../../../rulebook/module.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";

const afflictionSchema = z.strictObject({
  name: z.string().min(1).max(60),
  about: z.string().max(500).optional(),
  rules: z.array(ruleSchema).max(50),
});

export const afflictions: Section<z.output<typeof afflictionSchema>> = {
  name: "afflictions",
  about: "Lasting effects that the GM can put a figure under",
  schema: afflictionSchema,
  usual: [
    {
      name: "Encumbered",
      about: "−2 to Pace, to Agility and its skills, and to Vigor against Fatigue.",
      rules: [
        { add: { pace: -2 } },
        { when: { linked: "agility" }, add: { roll: -2 } },
        { when: { not: { tag: "poison" } }, add: { hazard: -2 } },
      ],
    },
    {
      name: "On fire",
      about: "1d6 damage as each turn starts.",
      rules: [{ on: "turnStart", do: [{ damage: "1d6" }] }],
    },
  ],
};
