import { z } from "zod";
import { nameKey } from "../../rulebook/condition.ts";
import type { Section } from "../../rulebook/vocabulary.ts";
import type { Figure } from "./figure.ts";

const resourceSchema = z.strictObject({
  name: z.string().min(1).max(60),
  about: z.string().optional(),
  amount: z.int().min(1).max(100).describe("How much each figure has when it is full"),
  who: z.enum(["wildCards", "extras", "everyone"]).optional().describe("Wild Cards, when not given"),
  renews: z.enum(["night", "fight", "never"]).optional().describe("At the start of each game night, when not given"),
});

export type Resource = z.output<typeof resourceSchema>;

export const resources: Section<Resource> = {
  name: "resources",
  about: "Points that figures hold and spend, beside Bennies",
  schema: resourceSchema,
  usual: [],
};

export const holds = ({ sheet }: Figure, { who = "wildCards" }: Resource): boolean =>
  who === "everyone" || sheet.wildCard === (who === "wildCards");

export function resourceLeft(self: Figure, name: string): number {
  const resource = self.rules.find(resources, name);
  return resource && holds(self, resource) ? Math.max(0, resource.amount - self.spent(nameKey(name))) : 0;
}

export function renewResources(self: Figure, moment: "night" | "fight"): void {
  for (const { name, amount, renews = "night" } of self.rules.entries(resources))
    if (renews === moment || (renews === "fight" && moment === "night"))
      self.spend(nameKey(name), -Math.max(amount, self.spent(nameKey(name))));
}
