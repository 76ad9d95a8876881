import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { useTable } from "../connection/index.ts";
import { buzz } from "../play/buzz.ts";
import type { FoundScreen } from "./screens.ts";

/** Turns a phone to the screen on which a scene has just begun, or its turn has come. Gives the one to open on. */
export function useFollowing(screens: readonly FoundScreen[]): FoundScreen | undefined {
  const games = useTable("games") ?? {};
  const [, go] = useLocation();
  const now = new Map(screens.map((screen) => [screen, screen.live?.(games)]));
  const last = useRef(now);
  useEffect(() => {
    const before = last.current;
    last.current = now;
    const [screen, liveness] =
      [...now].find(([each, is]) => is && is !== before.get(each) && before.get(each) !== "calling") ?? [];
    if (liveness === "calling") buzz();
    if (screen && !location.pathname.startsWith(screen.path) && !document.activeElement?.matches("input.input"))
      go(screen.path);
  });
  return screens.find((each) => now.get(each) === "calling") ?? screens.findLast((each) => now.get(each)) ?? screens[0];
}
