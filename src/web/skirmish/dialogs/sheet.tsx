import "../../library/library.css";
import { type ReactNode, useState } from "react";
import { Button, Dialog } from "../../kit/index.ts";
import { SheetEditor } from "../../library/sheet-editor.tsx";
import { type Closable, send, type WithUnit } from "../game.ts";

export default function SheetDialog({ unit, onClose }: WithUnit & Closable): ReactNode {
  const [sheet, setSheet] = useState(unit.sheet);
  const save = (): unknown =>
    send("editUnit", { unit: unit.id, sheet, ...(unit.sheet.wildCard && { name: sheet.name }) }).then(
      ({ ok }) => ok && onClose(),
    );
  return (
    <Dialog
      title={`The sheet of ${unit.name}`}
      wide
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={save}>
          Save
        </Button>
      }
    >
      <SheetEditor sheet={sheet} onChange={setSheet} />
    </Dialog>
  );
}
