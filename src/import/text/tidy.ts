/** Punctuation as it comes out when UTF-8 has been read as Mac Roman or Windows-1252, and HTML's names for it. */
const GARBLED: Readonly<Record<string, string>> = {
  "‚Äô": "’",
  "â€™": "’",
  "‚Äú": "“",
  "â€œ": "“",
  "‚Äù": "”",
  "â€\u009d": "”",
  "‚Äì": "-",
  "â€“": "-",
  "‚Äî": "—",
  "â€”": "—",
  "âˆ’": "-",
  "‚Ä¢": "•",
  "â€¢": "•",
  "&nbsp;": " ",
  "&amp;": "&",
  "&quot;": '"',
  "&#39;": "'",
  "&rsquo;": "’",
  "&ldquo;": "“",
  "&rdquo;": "”",
  "&ndash;": "-",
  "&minus;": "-",
  "&mdash;": "—",
  "&bull;": "•",
};
const ANY_GARBLED = new RegExp(Object.keys(GARBLED).join("|"), "g");

const COLOUR_CODE = /\p{Cc}(?<![\n\r\t\u0080-\u009f])\[[\d;]{0,20}m/gu;

/** One kind of line end, space, dash and bullet. */
export function plainCharacters(text: string): string {
  return text
    .replace(ANY_GARBLED, (found) => GARBLED[found] ?? found)
    .replace(COLOUR_CODE, "")
    .normalize("NFC")
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"))
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u0080-\u009f\uf000-\uf8ff●○◦▪■□◆►▶➤‣∙]/g, "•")
    .replace(/(?![\n\t\u200d])[\p{Cc}\p{Cf}]/gu, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/—(?<=\p{L}—)(?=\p{L})/gu, " - ")
    .replace(/[\p{Pd}−]/gu, "-");
}

/** HTML, forum and wiki markup as Markdown, with links reduced to their words. */
export function plainMarkup(text: string): string {
  return text
    .replace(/<br {0,9}\/?> {0,9}\n?/gi, "\n")
    .replace(/<h[1-6]\b[^<>]{0,300}>/gi, "\n# ")
    .replace(/<li\b[^<>]{0,300}>\s{0,40}(?:<p>)?|\[\*\]/gi, "\n• ")
    .replace(/<\/t[dh]>\s{0,40}/gi, "\t")
    .replace(/<\/(?:p|div|h[1-6]|tr|ul|ol)>\n?/gi, "\n")
    .replace(
      /<\/?(?:[abipu]|em|strong|span|div|font|ul|ol|li|table|tbody|thead|t[rdh]|hr|html|body)\b[^<>]{0,300}>/gi,
      "",
    )
    .replace(
      /\[\/?(?:[biu]|list|quote|spoiler|code|center)\]|\[\/?(?:size|color|url|font)(?:=[^\][]{0,200})?\]|\[edit\]/gi,
      "",
    )
    .replace(/@\w{1,20}\[[^\][]{0,200}\]\{([^{}]{0,200})\}/g, "$1")
    .replace(/\[\[(?:[^\][|]{0,200}\|)?([^\][]{1,200})\]\]/g, "$1")
    .replace(/\[([^\][\n]{1,200})\]\([^()\s]{0,300}[/#][^()\s]{0,300}\)/g, "$1");
}

/** A description from a web page as one line of text. */
export const plainProse = (html: string): string =>
  plainCharacters(plainMarkup(html)).replace(/^# /gm, "").replace(/\s+/g, " ").trim();
