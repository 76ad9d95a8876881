import { type CSSProperties, type RefObject, useLayoutEffect, useState } from "react";

/** The edge with more room beside what must stay in sight, and that room. */
function roomBeside(dock: HTMLElement): { edge: "top" | "bottom"; room: number } | undefined {
  const clear = document.querySelector("[data-keep-clear]")?.getBoundingClientRect();
  const floor = innerHeight - (dock.parentElement?.querySelector<HTMLElement>(".phone > .rail")?.offsetHeight ?? 0);
  if (!clear || clear.top >= floor || clear.bottom <= 0) return undefined;
  const [above, below] = [Math.floor(clear.top), Math.floor(floor - clear.bottom)];
  return above > below ? { edge: "top", room: above } : { edge: "bottom", room: below };
}

/** Keeps a passing result off a hand of cards. It is the result that moves, as cards that moved would be mistapped. */
export function useKeepClear(dock: RefObject<HTMLElement | null>, shown: boolean): CSSProperties | undefined {
  const [place, setPlace] = useState<ReturnType<typeof roomBeside>>();
  useLayoutEffect(() => {
    if (!shown) return;
    const look = (): void => {
      const next = dock.current ? roomBeside(dock.current) : undefined;
      if (next?.edge !== place?.edge || next?.room !== place?.room) setPlace(next);
    };
    // The hand moves as the page scrolls, and as what is above it changes.
    const changes = new MutationObserver(look);
    changes.observe(document.body, { childList: true, subtree: true });
    addEventListener("scroll", look);
    look();
    return () => {
      changes.disconnect();
      removeEventListener("scroll", look);
    };
  });
  if (!shown || !place) return undefined;
  return { maxHeight: place.room, ...(place.edge === "top" && { position: "fixed", inset: "0 0 auto auto" }) };
}
