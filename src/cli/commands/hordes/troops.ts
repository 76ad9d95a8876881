import type { Command } from "commander";
import { z } from "zod";
import { signed } from "../../../chance/modifier.ts";
import type { Clause } from "../../../systems/hordes/stands/troop.ts";
import { troopTypes } from "../../../systems/hordes/stands/troops.ts";
import { defineAnswer } from "../../answers.ts";
import { table } from "../../layout.ts";

function clauseWords({ result, by, close, going, charged }: Clause): string {
  const winners = by && `against ${by.join(", ")}`;
  return [result, winners, close && "in close combat", going && `in ${going} going`, charged && "after charging"]
    .filter(Boolean)
    .join(" ");
}

export function define(command: Command): void {
  defineAnswer(command, "The troop types, with their costs and factors", z.strictObject({}), (_, rules) => {
    const troops = rules.entries(troopTypes);
    const rows = troops.map(({ name, class: kind, ap, foot, mounted, skill = "Fighting" }) => [
      name,
      kind,
      ap,
      signed(foot),
      signed(mounted),
      skill,
    ]);
    const exceptions = (margin: "beaten" | "doubled"): string[] =>
      table(
        troops.flatMap((troop) =>
          troop[margin] ? [[troop.name, troop[margin].map(clauseWords).join("; else ")]] : [],
        ),
      );
    return {
      value: { troops },
      lines: () => [
        table(rows, ["type", "class", "AP", "v foot", "v mounted", "heroes roll"]),
        "",
        "A beaten stand recoils, except:",
        exceptions("beaten"),
        "",
        "A doubled stand is destroyed, except:",
        exceptions("doubled"),
      ],
    };
  });
}
