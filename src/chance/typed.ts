/** The number that someone typed, with any kind of minus sign. */
export function numberIn(text: string): number | undefined {
  const plain = text
    .trim()
    .replace(/^[−–—]/, "-")
    .replace(/(?<=\d)_(?=\d)/g, "");
  return /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e\d{1,2})?$/i.test(plain) ? Number(plain) + 0 : undefined;
}

/** The items of a typed list. */
export function listOf(text: string, separator: string | RegExp = ","): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The yes or no that someone typed. */
export function truthIn(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  return ["true", "yes", "on"].includes(word) || (["false", "no", "off"].includes(word) ? false : undefined);
}
