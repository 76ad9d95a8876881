const LITERAL = /⟦((?:[^⟦⟧\\"\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4}){0,100000})⟧/gu;
const TOKEN = /\ue000([\ue010-\ue019]+)/g;

/** Text in ⟦ ⟧ is taken letter for letter, so that a written stat block can hold any name or note. */
export const literal = (text: string): string =>
  `⟦${JSON.stringify(text)
    .slice(1, -1)
    .replace(/[⟦⟧\p{Cc}]/gu, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}⟧`;

const shifted = (digits: string, by: number): string =>
  digits.replace(/./g, (digit) => String.fromCharCode(digit.charCodeAt(0) + by));
const PRIVATE_DIGITS = 0xe010 - 0x30;

/** Swaps each literal for a word that means nothing to the reader. `restore` swaps them back, anywhere in a value. */
export function hideLiterals(given: string): { text: string; restore<T>(value: T): T } {
  const literals: string[] = [];
  const text = given.replace(LITERAL, (_, escaped: string) => {
    literals.push(escaped);
    return `\ue000${shifted(String(literals.length - 1), PRIVATE_DIGITS)}`;
  });
  return {
    text,
    restore: (value) =>
      literals.length === 0
        ? value
        : JSON.parse(
            JSON.stringify(value).replace(
              TOKEN,
              (token, digits: string) => literals[Number(shifted(digits, -PRIVATE_DIGITS))] ?? token,
            ),
          ),
  };
}

export const isHidden = (text: string): boolean => text.startsWith("\ue000");
