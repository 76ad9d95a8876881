import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { PHONE_HOST } from "./server.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome", "chrome.exe"];

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error(`No Chromium is on the PATH. Looked for ${NAMES.join(", ")}.`);
  return chromium.launch({ executablePath, args: [`--host-resolver-rules=MAP ${PHONE_HOST} 127.0.0.1`] });
}
