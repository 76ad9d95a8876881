import { basename } from "node:path";
import { Refusal } from "../../chance/refusal.ts";

/** A file that cannot be read as it should be. Nothing more is written to it. */
export class Damaged extends Refusal {
  constructor(path: string, detail: string) {
    super(
      `The file ${basename(path)} is damaged (${detail}), and has been left as it is. ` +
        'Restore a backup of it, from Campaigns or with "wilddie restore".',
    );
  }
}

/** A failure of the disk as a refusal that says what to do. Any other error is given back as it is. */
export function diskTrouble(error: unknown, path: string): unknown {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new Damaged(path, message);
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code))
    return new Refusal(
      "The disk is full, so that was not saved and nothing has changed. Free some space and try again.",
    );
  if (/^(SQLITE_(IOERR|READONLY|CANTOPEN|BUSY)|E[A-Z]+$)/.test(code) || message?.startsWith("ConnectionFailed"))
    return new Refusal(
      `Cannot use ${path} (${code || "it cannot be opened"}), so nothing has changed. ` +
        "Check that the disk is not full, and that you may write there.",
    );
  return error;
}

export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw diskTrouble(error, path);
  }
}
