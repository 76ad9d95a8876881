/** Control characters other than tabs and line ends, and those that reorder a line. */
const UNSAFE = /(?![\t\r\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Someone's text with whatever could drive a terminal, or break an XML file, spelt out. */
export const harmless = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
