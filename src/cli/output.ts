import picocolors from "picocolors";

export const colour = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

/** Control characters, and those that reorder a line. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Someone's text as one line that cannot drive the terminal. */
export const safe = (text: string): string => text.replace(/[\t\r\n]+/g, " ").replace(UNSAFE, escaped);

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
  if (json) print(JSON.stringify(value).replace(UNSAFE, escaped));
  else print(forPeople().flat());
}
