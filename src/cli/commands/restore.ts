import type { Command } from "commander";
import { dataFolder, dataOption } from "../data-folder.ts";
import { table } from "../layout.ts";
import { type CommonOptions, jsonOption } from "../options.ts";
import { report, safe } from "../output.ts";

const when = (at: number): string => new Date(at).toLocaleString();

export function define(restore: Command): void {
  restore
    .description("List the backups, or bring one back")
    .argument("[campaign]", 'Its name or id, or "library"; with none, the backups are listed')
    .argument("[backup]", "Which backup; the newest that is whole, when not given")
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(
      async (name: string | undefined, backup: string | undefined, options: CommonOptions & { data?: string }) => {
        const { listBackups, restoreBackup } = await import("../../server/restore.ts");
        const data = await dataFolder(options.data);
        if (name !== undefined) {
          const restored = await restoreBackup(data, name, backup);
          return report(options, restored, () => [
            safe(`Restored ${restored.name} as it was on ${when(restored.backup.at)}.`),
            safe(restored.replaced),
          ]);
        }
        const files = await listBackups(data);
        const rows = files.flatMap(({ id, name, backups, problem }) =>
          backups.map((each, place) => [
            place === 0 ? `${name}${problem ? " (cannot be opened)" : ""}` : "",
            place === 0 ? id : "",
            each.id,
            when(each.at),
          ]),
        );
        report(options, { files }, () =>
          rows.length === 0
            ? [safe(`There are no backups in ${data}.`)]
            : [
                table(rows, ["Campaign", "Id", "Backup", "Made"]),
                "",
                "Bring one back with: wilddie restore ID [BACKUP]",
              ],
        );
      },
    );
}
