import "./hordes.css";
import { Castle } from "lucide-react";
import type { ReactNode } from "react";
import type { hordesGame } from "../../systems/hordes/table/game.ts";
import { useGame, useQuery, useView } from "../connection/index.ts";
import { Empty, Page } from "../kit/index.ts";
import { useShown } from "../scenes/shown.ts";
import { Records } from "../trackers/scene-page.tsx";
import { Battlefield, BattlePage } from "./battle.tsx";
import type { Desk } from "./gm.tsx";

export default function Hordes({ desk }: { readonly desk?: Desk }): ReactNode {
  const [view, seen, role] = [useGame<typeof hordesGame>("hordes"), useShown(), useView("role")];
  const forecast =
    useQuery<typeof hordesGame, "forecast">("hordes", "forecast", view?.battle && {}, "swade").result ?? undefined;
  if (!view || !seen) return null;
  const { battle, lists, records } = view;
  if (role === "tv")
    return (
      battle && (
        <section className="stack">
          <h2>{battle.name}</h2>
          <Battlefield {...{ seen, battle, forecast, desk }} />
        </section>
      )
    );
  if (battle) return <BattlePage {...{ seen, battle, forecast, desk }} />;
  return (
    <Page title="Hordes of the Things" about="A battle on the tabletop, with the heroes in it">
      {desk ? (
        <desk.Setup rules={desk.seen.rules} lists={lists} />
      ) : (
        <Empty icon={Castle} title="No battle is being fought">
          The armies appear here when the GM musters them.
        </Empty>
      )}
      <Records title="Earlier battles" records={records} />
    </Page>
  );
}
