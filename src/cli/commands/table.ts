import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { refuse } from "../../chance/refusal.ts";
import type { RunningServer } from "../../server/server.ts";
import { dataFolder, dataOption } from "../data-folder.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption, seedOption, wholeNumber } from "../options.ts";
import { report, warn } from "../output.ts";

interface Options extends CommonOptions {
  readonly port?: number;
  readonly data?: string;
  readonly open: boolean;
  readonly lan?: boolean;
  readonly url?: URL;
  readonly newLink?: boolean;
}

function publicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  return refuse(`--url: "${text}" is not allowed. Give an address with no path, such as https://table.example.org.`);
}

async function announce({ host, trouble }: RunningServer, data: string): Promise<void> {
  const [links] = host.links;
  for (const { name, problem } of host.campaigns.cards) if (problem) warn(`${name}: ${problem}`);
  if (trouble) warn(trouble);
  if (links) {
    const { default: qr } = await import("qrcode");
    // Colours make it dark on light in any terminal, which is what a scanner needs.
    const painted = process.stderr.isTTY && !process.env.NO_COLOR;
    const code = await qr.toString(links.join, painted ? { type: "terminal", small: true } : { type: "utf8" });
    process.stderr.write(`Players scan this, or open ${links.join}\n${code}\nA TV opens ${links.tv}\n`);
  } else if (host.origins.length > 0) warn("Open a campaign, and press Invite for the players' QR code.");
  warn(`The table is open at the GM's link above, which is for you alone. Campaigns are in ${data}. Ctrl+C stops it.`);
}

export function define(table: Command): void {
  table
    .description("Serve the web app, and open the GM's link")
    .addOption(new Option("--port <number>", "The port; 0 is any free one").argParser(wholeNumber("--port", 0, 65535)))
    .addOption(dataOption())
    .option("--no-open", "Do not open a browser")
    .option("--lan", "Let phones on the same network join from the start")
    .addOption(
      new Option("--url <address>", "Where players reach it, through a proxy or by a name").argParser(publicUrl),
    )
    .option("--new-link", "Revoke the GM's link, and make another")
    .addOption(rulesOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { startServer } = await import("../../server/server.ts");
      const { port, lan, seed } = options;
      const data = await dataFolder(options.data);
      const rules = (await loadRules(options.rules)).modules;
      const web = fileURLToPath(new URL("../web/", import.meta.url));
      const server = await startServer({
        data,
        web,
        port,
        lan,
        seed,
        rules,
        publicUrl: options.url,
        newGmLink: options.newLink,
      });
      const { host } = server;
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void server.close());
      report(options, { url: host.gmLink, port: host.port, data, links: host.links }, () => [host.gmLink]);
      await announce(server, data);
      if (!options.open) return;
      const failed = (): void => warn("No browser could be opened. Paste the link into one.");
      await (await import("open")).default(host.gmLink).then((browser) => browser.once("error", failed), failed);
    });
}
