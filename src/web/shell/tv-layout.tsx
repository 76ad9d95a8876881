import "./tv-layout.css";
import { Tv } from "lucide-react";
import type { ReactNode } from "react";
import { useTable, useView } from "../connection/index.ts";
import { Empty } from "../kit/index.ts";
import { Log } from "../play/log.tsx";
import { Prompts } from "../play/prompts.tsx";
import { Guarded } from "./guarded.tsx";
import { Logo } from "./logo.tsx";
import { screensFor } from "./screens.ts";

const SMALLEST = 0.4;

/** A TV cannot be scrolled, so what is too tall for it is drawn smaller. */
function keepFitted(games: HTMLElement | null): (() => void) | undefined {
  if (!games) return undefined;
  const fit = (): void => {
    for (let zoom = 1; zoom >= SMALLEST; zoom -= 0.05) {
      games.style.zoom = String(zoom);
      if (games.getBoundingClientRect().bottom <= innerHeight) return;
    }
  };
  const observer = new MutationObserver(fit);
  observer.observe(games, { childList: true, subtree: true });
  addEventListener("resize", fit);
  return () => {
    observer.disconnect();
    removeEventListener("resize", fit);
  };
}

/** No one touches a TV, so it shows every game at once, and a game in which nothing is going on draws nothing. */
export default function TvLayout(): ReactNode {
  const campaign = useView("campaign");
  const screens = screensFor("tv", useTable("system"));
  return (
    <div className="tv">
      <main className="stack">
        <div className="row">
          <Logo />
          <h1>{campaign?.name ?? "Wild Die"}</h1>
        </div>
        <div ref={keepFitted} className="stack tv-games">
          {screens.map(({ path, tv: Shown }) => (
            <Guarded key={path}>{Shown && <Shown />}</Guarded>
          ))}
        </div>
        <Empty icon={Tv} title="The table is set">
          Cards and figures appear here as soon as the GM starts a scene.
        </Empty>
      </main>
      <aside className="stack" aria-label="Log">
        <Prompts />
        <Log latest={8} />
      </aside>
    </div>
  );
}
