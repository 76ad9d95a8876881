import type { Command } from "commander";
import { refuse } from "../../../chance/refusal.ts";
import { type Line, lineText } from "../../../chance/story.ts";
import { listOf } from "../../../chance/typed.ts";
import { commaList, seedOption } from "../../options.ts";
import { paintedLine } from "../../outcome.ts";
import { report } from "../../output.ts";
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

interface Options extends RosterOptions, Partial<Record<"levelUp" | "recruit" | "ammo" | "grenades", string[]>> {
  readonly auto?: boolean;
}

export function define(command: Command): void {
  savesRoster(takesRoster(command, "Take level-ups and spend credits between games"))
    .option(
      "--level-up <list>",
      'What each unit takes, as "1st Squad=Shooting" or "1st Squad=Fighting+Notice"',
      commaList,
    )
    .option("--recruit <units>", "A replacement for each unit named, as often as it is named", commaList)
    .option("--ammo <units>", "A level of ammunition for each", commaList)
    .option("--grenades <units>", "d4 grenades for each", commaList)
    .option("--auto", "Then spend the rest as a quartermaster would")
    .addOption(seedOption());
  command.action(async (file: string, options: Options) => {
    const campaign = await openRoster(file, options);
    const lines: Line[] = [];
    const give: typeof campaign.order = (...order) => {
      const told = campaign.order(...order);
      lines.push(...campaign.lines);
      return told;
    };
    for (const [unit, take] of (options.levelUp ?? []).map((each) => pairIn("--level-up", each, "1st Squad=Shooting")))
      give("levelUp", { unit, take: listOf(take, "+") });
    for (const unit of options.recruit ?? []) give("recruit", { unit });
    for (const unit of options.ammo ?? []) give("resupply", { unit });
    for (const unit of options.grenades ?? []) give("grenades", { unit });
    if (options.auto) give("spend");
    if (lines.length === 0) refuse("Say what to spend on: --level-up, --recruit, --ammo, --grenades or --auto.");
    if (await saveRoster(campaign, options))
      report(options, { explanation: lines.map(lineText), force: campaign.force }, () => [
        lines.map(paintedLine),
        creditsLine(campaign.force),
        unsavedLines(options),
      ]);
  });
}
