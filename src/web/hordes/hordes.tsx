import "./hordes.css";
import { Castle } from "lucide-react";
import type { ReactNode } from "react";
import type { hordesGame } from "../../systems/hordes/table/game.ts";
import { useGame, useView } from "../connection/index.ts";
import { Empty, Page } from "../kit/index.ts";
import { useSeen } from "../scenes/game.ts";
import { Records } from "../trackers/scene-page.tsx";
import { Battlefield, BattlePage } from "./battle.tsx";
import { Setup } from "./setup.tsx";

export default function Hordes(): ReactNode {
  const [view, seen, role] = [useGame<typeof hordesGame>("hordes"), useSeen(), useView("role")];
  if (!view || !seen) return null;
  const { battle, lists, records } = view;
  if (role === "tv")
    return (
      battle && (
        <section className="stack">
          <h2>{battle.name}</h2>
          <Battlefield seen={seen} battle={battle} />
        </section>
      )
    );
  if (battle) return <BattlePage seen={seen} battle={battle} />;
  return (
    <Page title="Hordes of the Things" about="A battle on the tabletop, with the heroes in it">
      {seen.isGm ? (
        <Setup rules={seen.rules} lists={lists} />
      ) : (
        <Empty icon={Castle} title="No battle is being fought">
          The armies appear here when the GM musters them.
        </Empty>
      )}
      <Records title="Earlier battles" records={records} />
    </Page>
  );
}
