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
        <div className="stack tv-games">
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
