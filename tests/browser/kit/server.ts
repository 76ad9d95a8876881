import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../../dist/cli/wilddie.js", import.meta.url));

/** Phones come by a name that is not localhost, as on a home network, where a page is no secure context. */
export const PHONE_HOST = "table.test";

export interface Server {
  readonly port: number;
  readonly gmLink: string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built `wilddie table`, on loopback alone. */
export async function startServer(data: string, seed: number, port = 0): Promise<Server> {
  const flags = ["--no-open", "--data", data, "--port", port, "--seed", seed, "--url", `http://${PHONE_HOST}`];
  const child = spawn(process.execPath, [COMMAND, "table", ...flags.map(String)]);
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  const kill = (): unknown => child.kill();
  process.once("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));
  const [gmLink] = await Promise.race([once(createInterface(child.stdout), "line"), closed.then(() => [])]);
  if (!gmLink) throw new Error(`The table did not start. Has it been built?\n${complaints}`);
  return {
    gmLink,
    port: Number(new URL(gmLink).port),
    async stop(signal) {
      child.kill(signal);
      await closed;
    },
  };
}
