import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../dist/cli/wilddie.js", import.meta.url));

export interface Ended {
  readonly code: unknown;
  readonly stdout: string;
  readonly stderr: string;
}

export function node(args: readonly string[], cwd?: string): Promise<Ended> {
  return new Promise((done) =>
    execFile(process.execPath, args, { cwd, timeout: 55_000, maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      done({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
}

/** Runs the built command. Words in quotes stay together, and there is no shell. */
export function wilddie(line: string, cwd?: string): Promise<Ended> {
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return node([COMMAND, ...words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"))], cwd);
}
