import { ClipboardCopy, FileCode, FileText, Printer } from "lucide-react";
import { exportCharacters, FORMATS, type FormatName } from "../../import/export/formats.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { download, type MenuItem, toast } from "../kit/index.ts";

function print(html: string): void {
  const frame = Object.assign(document.createElement("iframe"), {
    className: "visually-hidden",
    title: "Sheet to print",
    srcdoc: html,
  });
  frame.onload = () => {
    frame.contentWindow?.addEventListener("afterprint", () => frame.remove());
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}

/** The ways out of the library, for one character or many. */
export function exportItems(sheets: readonly Sheet[], rules: Rules | undefined): (MenuItem | false)[] {
  const name = sheets.length === 1 ? (sheets[0] as Sheet).name : "characters";
  const written = (format: FormatName): string => exportCharacters(sheets, format, rules);
  const saveAs = (format: FormatName) => (): void => download(`${name}.${FORMATS[format].extension}`, written(format));
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(written("text"));
    toast("Copied.", "good");
  };
  return [
    { label: "Print", icon: Printer, onSelect: () => print(written("sheet")) },
    // The clipboard is missing when the table is reached over the network.
    isSecureContext && { label: "Copy as text", icon: ClipboardCopy, onSelect: copy },
    { label: "Save as text", icon: FileText, onSelect: saveAs("text") },
    { label: "Save as YAML", icon: FileCode, onSelect: saveAs("yaml") },
  ];
}
