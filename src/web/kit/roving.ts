import type { KeyboardEvent } from "react";

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Moves the focus among a group's buttons with the arrow keys, and gives the one that now has it. */
export function rove(event: KeyboardEvent<HTMLElement>): HTMLElement | undefined {
  const step = STEPS[event.key];
  if (!step) return undefined;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")];
  const next = buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length);
  next?.focus();
  return next;
}
