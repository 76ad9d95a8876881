import { Document, isScalar, visit } from "yaml";
import { type Sheet, sheetSchema } from "../../systems/swade/sheet.ts";

const FIELDS = Object.keys(sheetSchema.shape) as (keyof Sheet)[];

/** Our own format: one sheet, or a list of them, with its fields in their usual order. */
export function yamlOf(sheets: readonly Sheet[]): string {
  const ordered = sheets.map((sheet) => Object.fromEntries(FIELDS.map((field) => [field, sheet[field]])));
  const document = new Document(ordered.length === 1 ? ordered[0] : ordered, { aliasDuplicateObjects: false });
  visit(document, {
    // Unquoted, an odd space would be taken for a slip in the indentation.
    Scalar(_, scalar) {
      if (/(?! )\s|\p{Cc}/u.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
    Pair(_, { key, value }) {
      if (isScalar(key) && (key.value === "range" || key.value === "covers"))
        Object.assign(value as object, { flow: true });
    },
  });

  return document.toString({
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    singleQuote: false,
    flowCollectionPadding: false,
  });
}
