import { type ReactNode, useId } from "react";
import type { Reply } from "../connection/index.ts";
import { Button, Dialog } from "../kit/index.ts";

interface FormDialogProps {
  readonly title: string;
  /** The words on its button. */
  readonly confirm: ReactNode;
  onSubmit(): Promise<Reply>;
  onClose(): void;
  readonly children: ReactNode;
}

/** A dialog that sends one command, and stays open with what was typed if that is refused. */
export function FormDialog({ title, confirm, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const id = useId();
  const footer = (
    <Button variant="primary" type="submit" form={id}>
      {confirm}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void onSubmit().then(({ ok }) => ok && onClose());
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
