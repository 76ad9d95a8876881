import { type ReactNode, useState } from "react";
import { withoutBlanks } from "../../../import/draft.ts";
import type { Sheet } from "../../../systems/swade/sheet.ts";
import { Button } from "../../kit/index.ts";
import { SheetEditor } from "../../library/sheet-editor.tsx";
import { send } from "../game.ts";

/** Changes the sheet of figures on the table. Their Wounds, Bennies and conditions stay. */
export default function Editing({
  sheet,
  figures,
  onDone,
}: {
  readonly sheet: Sheet;
  readonly figures: string[];
  onDone(): void;
}): ReactNode {
  const [draft, setDraft] = useState(sheet);
  const save = async (): Promise<void> => {
    const { ok } = await send("replaceSheet", { figures, sheet: withoutBlanks({ ...draft, paper: undefined }) });
    if (ok) onDone();
  };
  return (
    <>
      <SheetEditor sheet={draft} onChange={setDraft} />
      <div className="row">
        <Button variant="primary" disabled={draft === sheet} onClick={save}>
          Save the sheet
        </Button>
      </div>
    </>
  );
}
