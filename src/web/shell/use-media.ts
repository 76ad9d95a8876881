import { useMemo, useSyncExternalStore } from "react";

export function useMedia(query: string): boolean {
  const [media, subscribe] = useMemo(() => {
    const list = matchMedia(query);
    const follow = (listener: () => void): (() => void) => {
      list.addEventListener("change", listener);
      return () => list.removeEventListener("change", listener);
    };
    return [list, follow] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, () => media.matches);
}
