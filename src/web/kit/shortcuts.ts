import { useEffect, useEffectEvent } from "react";
import { store } from "./store.ts";

export interface Shortcut {
  /** Such as "N", "?", "Enter" or "Ctrl+Shift+Z". Ctrl stands for ⌘ too. */
  readonly keys: string;
  readonly about: string;
  run(): void;
}

/** Those in force, for the help sheet. Of two with the same keys, the later wins. */
export const shortcuts = store<readonly Shortcut[]>([]);

function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  return [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && /^[a-z]/i.test(name) && "Shift", name]
    .filter(Boolean)
    .join("+");
}

const TEXT = "textarea, input:not([type=radio], [type=checkbox], [role=spinbutton])";

/** The elements that keep a key for themselves. A letter is of no use to a number, or to a list already chosen from. */
function keepersOf(keys: string): string {
  if (keys === "Enter" || keys === "Space") return "textarea, select, input, button, a, summary";
  return /[A-Z]$/.test(keys) ? TEXT : `${TEXT}, select, [role=spinbutton]`;
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.repeat || document.querySelector("dialog[open], .menu:popover-open")) return;
  const keys = keysOf(event);
  if (event.target instanceof Element && event.target.matches(keepersOf(keys))) return;
  const shortcut = shortcuts.get().findLast((each) => each.keys === keys);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
});

/** Binds a key while the component is shown, except when someone is typing or a dialog is open. */
export function useShortcut(keys: string, about: string, action: () => void, enabled = true): void {
  const run = useEffectEvent(action);
  useEffect(() => {
    if (!enabled) return;
    const shortcut = { keys, about, run: () => run() };
    shortcuts.set([...shortcuts.get(), shortcut]);
    return () => shortcuts.set(shortcuts.get().filter((each) => each !== shortcut));
  }, [keys, about, enabled]);
}
