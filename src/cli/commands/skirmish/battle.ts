import type { Command } from "commander";
import { refuse } from "../../../chance/refusal.ts";
import type { Line } from "../../../chance/story.ts";
import { lineText } from "../../../chance/story.ts";
import type { Campaign } from "../../../systems/skirmish/campaign.ts";
import { conditionsSchema } from "../../../systems/skirmish/state.ts";
import { addSchemaFlags } from "../../answers.ts";
import { indented } from "../../layout.ts";
import { commaList, seedOption, wholeNumber } from "../../options.ts";
import { paintedLine } from "../../outcome.ts";
import { colour, report, safe } from "../../output.ts";
import {
  creditsLine,
  openRoster,
  pairIn,
  type RosterOptions,
  saveRoster,
  savesRoster,
  takesRoster,
  unsavedLines,
} from "../../roster-file.ts";

type Lists = "units" | "down" | "left" | "killed" | "wounds" | "thrown" | "evacuate";

interface Options extends RosterOptions, Partial<Record<Lists, string[]>> {
  readonly name?: string;
  readonly rest?: boolean;
  readonly lost?: boolean;
  readonly field?: string;
  readonly spend?: boolean;
  readonly log?: boolean;
}

const counts = (flag: string, pairs: readonly string[] = []): Record<string, number> =>
  Object.fromEntries(
    pairs.map((pair) => pairIn(flag, pair, "Name=2")).map(([name, count]) => [name, wholeNumber(flag, 0, 100)(count)]),
  );

function fight(campaign: Campaign, options: Options): void {
  const { name, units, lost, field, down = [], left = [], killed } = options;
  if (options.rest) {
    if (units || lost || field || killed || options.wounds || options.thrown || down.length + left.length > 0)
      refuse("--rest sends no one, so it has no result. Leave out one or the other.");
    campaign.order("rest", { name });
    return;
  }
  campaign.order("send", { name, units });
  const [wounds, thrown] = [counts("--wounds", options.wounds), counts("--thrown", options.thrown)];
  campaign.order("result", {
    lost,
    enemyHolds: field ? field === "enemy" : undefined,
    down,
    left,
    killed,
    wounds,
    thrown,
  });
}

export function define(command: Command): void {
  savesRoster(
    takesRoster(command, "Enter a game's result, play all that follows it, and print the after-action report"),
  )
    .option("--name <name>", "What the game is called")
    .option("--units <names>", "The units and Wild Cards that were sent (default: all that can fight)", commaList)
    .option("--rest", "No one was sent: the force was out of the line")
    .option("--lost", "The game was lost")
    .addOption(
      command.createOption("--field <side>", "Who holds the field (default: the winner)").choices(["ours", "enemy"]),
    )
    .option("--down <names>", "The Extras who were put out of action", commaList)
    .option("--left <names>", "Those, down or not, who were left on the field", commaList)
    .option("--wounds <list>", "Each Wild Card's Wounds now, as Name=2; 4 is Incapacitated", commaList)
    .option("--killed <names>", "Those who were killed outright", commaList)
    .option("--thrown <list>", "The grenades thrown, as Unit=3", commaList)
    .option("--evacuate <names>", "Wild Cards with one or two Wounds who go to hospital", commaList)
    .option("--spend", "Choose level-ups and spend the credits as a quartermaster would")
    .option("--log", "Show every roll")
    .addOption(seedOption());
  const readConditions = addSchemaFlags(command, conditionsSchema);
  command.action(async (file: string, options: Options) => {
    const [campaign, conditions] = [await openRoster(file, options), readConditions()];
    const lines: Line[] = [];
    fight(campaign, options);
    while (campaign.force.step) {
      const { step } = campaign.force;
      campaign.order("next", { auto: options.spend, ...(step === "conditions" && { conditions }) });
      lines.push(...campaign.lines);
      if (step === "conditions") for (const unit of options.evacuate ?? []) campaign.order("evacuate", { unit });
    }
    const written = campaign.report();
    if (!written || !(await saveRoster(campaign, options))) return;
    report(options, { report: written, explanation: lines.map(lineText), force: campaign.force }, () => [
      options.log ? [...lines.map(paintedLine), ""] : [],
      colour.bold(safe(written.title)),
      written.summary,
      ...written.sections.map(({ title, lines }) => ["", colour.bold(title), ...indented(lines.map(safe))]),
      "",
      creditsLine(campaign.force),
      unsavedLines(options),
    ]);
  });
}
