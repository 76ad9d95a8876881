import { useSyncExternalStore } from "react";

/** A value outside React, which components can follow. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function store<T>(first: T): Store<T> {
  let value = first;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store that this browser remembers. */
export function preference<T>(name: string, usual: T): Store<T> {
  const key = `wilddie.${name}`;
  const kept = localStorage.getItem(key);
  const made = store<T>(kept === null ? usual : JSON.parse(kept));
  made.subscribe(() => localStorage.setItem(key, JSON.stringify(made.get())));
  return made;
}

export const useStore = <T>({ subscribe, get }: Store<T>): T => useSyncExternalStore(subscribe, get);
