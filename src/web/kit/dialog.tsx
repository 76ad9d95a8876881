import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./button.tsx";

interface DialogProps {
  readonly title: string;
  onClose(): void;
  /** The buttons at its foot. */
  readonly footer?: ReactNode;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The focus starts on its first control. */
export function Dialog({ title, onClose, footer, wide, children }: DialogProps): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={clsx("dialog", wide && "wide")}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file input's "cancel" bubbles up to here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="dialog-body stack">{children}</div>
      {footer && <div className="dialog-foot row">{footer}</div>}
      <div className="dialog-head row spread">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}
