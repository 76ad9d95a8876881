import { useState } from "react";

/** Which of a few dialogs is open, what makes a handler that opens one, and what closes it. */
export function useDialog<Name extends string>(): [Name | undefined, (name: Name) => () => void, () => void] {
  const [open, setOpen] = useState<Name>();
  return [open, (name) => () => setOpen(name), () => setOpen(undefined)];
}
