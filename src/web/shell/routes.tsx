import { type ReactNode, useEffect, useRef } from "react";
import { Link, Redirect, Route, useLocation } from "wouter";
import { useTable } from "../connection/index.ts";
import { Guarded } from "./guarded.tsx";
import type { Device, FoundScreen } from "./screens.ts";

/** The screen that the address names, if it is one of these. */
export function useScreen(screens: readonly FoundScreen[]): FoundScreen | undefined {
  const [location] = useLocation();
  const screen = screens.find(({ path }) => `${location}/`.startsWith(`${path}/`));
  useEffect(() => {
    document.title = screen ? `${screen.title} · Wild Die` : "Wild Die";
  }, [screen]);
  return screen;
}

/** Draws a screen, or goes to `home` when the address names none. */
export function Routed({
  screen,
  device,
  home,
}: {
  readonly screen: FoundScreen | undefined;
  readonly device: Device;
  readonly home: FoundScreen | undefined;
}): ReactNode {
  const Shown = screen?.[device];
  if (!screen || !Shown) return home && <Redirect to={home.path} replace />;
  return (
    <Route path={screen.path} nest>
      <Guarded key={screen.path}>
        <Shown />
      </Guarded>
    </Route>
  );
}

export function ScreenLink({
  screen,
  current,
}: {
  readonly screen: FoundScreen;
  readonly current: boolean;
}): ReactNode {
  const games = useTable("games");
  const live = games && screen.live?.(games);
  const link = useRef<HTMLAnchorElement>(null);
  // A small screen has room for only some of the links.
  useEffect(() => {
    const [own, rail] = [link.current, link.current?.closest("nav")];
    if (current && own && rail)
      rail.scrollTo(own.offsetLeft - rail.clientWidth / 2 + own.offsetWidth / 2, own.offsetTop - rail.clientHeight / 2);
  }, [current]);
  return (
    <Link
      ref={link}
      href={screen.path}
      className={live && !current ? "screen-link screen-live" : "screen-link"}
      aria-current={current ? "page" : undefined}
    >
      <screen.icon size={21} strokeWidth={1.7} aria-hidden />
      {screen.title}
    </Link>
  );
}
