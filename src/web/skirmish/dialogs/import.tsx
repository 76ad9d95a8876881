import { type ReactNode, useState } from "react";
import { Refusal } from "../../../chance/refusal.ts";
import { refuseOversize, textOf } from "../../../rulebook/file-text.ts";
import { Button, Dialog, FileDrop, Notice, TextArea } from "../../kit/index.ts";
import { type Closable, send, type WithForce } from "../game.ts";

export function ImportDialog({ force, onClose }: WithForce & Closable): ReactNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const read = async (csv: string): Promise<void> => {
    const reply = await send("importRoster", { csv }, { quiet: true });
    if (reply.ok) onClose();
    else setFault(reply.error);
  };
  const open = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    try {
      refuseOversize(file.size, file.name);
      await read(textOf(await file.arrayBuffer(), file.name));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(error.message);
    }
  };
  return (
    <Dialog
      title="Import a roster"
      onClose={onClose}
      footer={
        <Button variant="primary" disabled={!text.trim()} onClick={() => read(text)}>
          Import
        </Button>
      }
    >
      <p className="muted">
        A row for each soldier, under headings such as Unit, Name, Rank, Wild Card and Status. Only Name is needed.
        {force.units.length > 0 && " It takes the place of the present roster, and can be undone."}
      </p>
      <FileDrop label="Drop a CSV file here, or choose one" accept=".csv,.tsv,.txt,text/csv" onFiles={open} />
      <TextArea label="Or paste the cells" mono value={text} onChange={setText} />
      {fault && <Notice tone="bad">{fault}</Notice>}
    </Dialog>
  );
}
