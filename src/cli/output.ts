import picocolors from "picocolors";
import { harmless } from "../rulebook/harmless.ts";

export const colour = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

/** Someone's text as one line that cannot drive the terminal. */
export const safe = (text: string): string => harmless(text.replace(/[\t\r\n]+/g, " "));

export const safeLines = (text: string): string => text.split("\n").map(safe).join("\n");

/** Prints lines that are already safe. */
export function print(...lines: readonly (string | readonly string[])[]): void {
  process.stdout.write(`${lines.flat().join("\n")}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${safeLines(message)}\n`);
}

/** Prints the value under `--json`, and otherwise the lines for people. */
export function report(
  { json }: { readonly json?: boolean },
  value: unknown,
  forPeople: () => readonly (string | readonly string[])[],
): void {
  if (json) print(harmless(JSON.stringify(value)));
  else print(forPeople().flat());
}
