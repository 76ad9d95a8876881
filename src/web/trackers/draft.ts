import { useState } from "react";

export type Change<T> = (changes: Partial<T>) => void;

/** A form's values, changed a few at a time. */
export function useDraft<T extends object>(start: T | (() => T)): [T, Change<T>] {
  const [draft, setDraft] = useState(start);
  return [draft, (changes) => setDraft((now) => ({ ...now, ...changes }))];
}

/** The `value` and `onChange` of a control for one field. */
export function bind<T, Key extends keyof T>(
  draft: T,
  change: Change<T>,
  key: Key,
): { readonly value: T[Key]; onChange(value: T[Key]): void } {
  return { value: draft[key], onChange: (value) => change({ [key]: value } as unknown as Partial<T>) };
}

/** What was typed, or nothing if that is blank. */
export const typed = (text: string): string | undefined => text.trim() || undefined;
