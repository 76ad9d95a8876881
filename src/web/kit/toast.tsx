import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button, IconButton } from "./button.tsx";
import { store, useStore } from "./store.ts";
import type { Tone } from "./surfaces.tsx";

interface Toast {
  readonly text: string;
  readonly tone: Tone;
  readonly action?: { readonly label: string; run(): void };
}

const shown = store<readonly Toast[]>([]);

const dismiss = (gone: Toast): void => shown.set(shown.get().filter((each) => each !== gone));

/** A passing message: a refusal is "bad". */
export function toast(text: string, tone: Tone = "info", action?: Toast["action"]): void {
  const made = { text, tone, action };
  shown.set([...shown.get().filter((each) => each.text !== text), made].slice(-3));
  setTimeout(() => dismiss(made), tone === "bad" || action ? 8000 : 4000);
}

export function Toasts(): ReactNode {
  const toasts = useStore(shown);
  const layer = useRef<HTMLElement>(null);
  useEffect(() => {
    // Shown again each time, so that it lies above any dialog that has opened since.
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(toasts.length > 0);
  }, [toasts]);
  return (
    <section ref={layer} popover="manual" className="toasts" aria-label="Messages">
      {toasts.map((each) => (
        <div key={each.text} role="alert" className={`notice row ${each.tone}`}>
          <span className="grow">{each.text}</span>
          {each.action && (
            <Button
              size="small"
              onClick={() => {
                dismiss(each);
                each.action?.run();
              }}
            >
              {each.action.label}
            </Button>
          )}
          <IconButton icon={X} size="small" label="Dismiss" onClick={() => dismiss(each)} />
        </div>
      ))}
    </section>
  );
}
