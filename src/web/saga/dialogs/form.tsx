import { type ReactNode, useId } from "react";
import type { Reply } from "../../connection/index.ts";
import { Button, Dialog } from "../../kit/index.ts";
import { type Closable, closing } from "../game.ts";

interface FormProps extends Closable {
  readonly title: string;
  /** The words on its button. */
  readonly verb: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onSubmit(): Promise<Reply>;
}

/** A dialog that sends one command, on Enter too, and stays open if it is refused. */
export function FormDialog({ title, verb, wide, children, onSubmit, onClose }: FormProps): ReactNode {
  const id = useId();
  const submit = (
    <Button type="submit" form={id} variant="primary">
      {verb}
    </Button>
  );
  return (
    <Dialog title={title} wide={wide} onClose={onClose} footer={submit}>
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void closing(onSubmit(), onClose);
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
