import type { ReactNode } from "react";
import { Panel, Tokens } from "../kit/index.ts";
import { Roster } from "./figures/roster.tsx";
import { useSwade } from "./game.ts";
import { Order } from "./order.tsx";

export default function FightOnTv(): ReactNode {
  const view = useSwade();
  if (!view?.figures.length) return null;
  return (
    <>
      {view.fight && (
        <Panel
          felt
          title={`Round ${view.fight.round}`}
          actions={
            <>
              GM <Tokens label="The GM’s Bennies" colour="red" count={view.gmBennies} />
            </>
          }
        >
          <Order view={view} size={view.fight.order.length > 6 ? "medium" : "large"} />
        </Panel>
      )}
      <Roster view={view} />
    </>
  );
}
