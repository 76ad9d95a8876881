import { type ReactNode, useMemo } from "react";
import { usualRules } from "../../rulebook/rules.ts";
import { notAutomated } from "../../systems/swade/features/matching.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { useRules } from "../connection/rules.ts";
import { SheetView } from "../fight/sheet/sheet-view.tsx";

/** A sheet, with what the campaign's rules do not automate marked. */
export function Preview({ sheet }: { readonly sheet: Sheet }): ReactNode {
  const rules = useRules() ?? usualRules;
  const reminders = useMemo(() => notAutomated(sheet, rules), [sheet, rules]);
  return <SheetView sheet={sheet} reminders={reminders} />;
}
