import type { Command } from "commander";
import { report } from "../../output.ts";
import {
  openRoster,
  type RosterOptions,
  rosterLines,
  saveRoster,
  savesRoster,
  takesRoster,
} from "../../roster-file.ts";

export function define(command: Command): void {
  savesRoster(takesRoster(command, "Read a force's roster from a spreadsheet, and print it for the next game"));
  command.action(async (file: string, options: RosterOptions) => {
    const campaign = await openRoster(file, options);
    if (await saveRoster(campaign, options)) report(options, campaign.force, () => rosterLines(campaign.force));
  });
}
