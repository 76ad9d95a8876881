import { navigate } from "wouter/use-browser-location";
import { type Message, say } from "../connection/index.ts";

export const SYSTEM_NAMES: Readonly<Record<string, string>> = {
  swade: "Savage Worlds",
  "5e": "5e toolkit",
  saga: "Dragonlance SAGA",
};

export const when = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Sends a message that opens a campaign, and goes to its first screen. */
export async function goTo(message: Message): Promise<void> {
  if ((await say(message)).ok) navigate("/");
}
