import type { ReactNode } from "react";
import { times } from "../../chance/lists.ts";
import { unitFacts } from "../../systems/skirmish/listing.ts";
import { isFit, serves, statusText, titled } from "../../systems/skirmish/muster.ts";
import type { WithForce } from "./game.ts";
import { SheetLines } from "./unit.tsx";

const boxes = (count: number, filled = 0): string =>
  times(Math.min(count, 30), (place) => (place < filled ? "■" : "□")).join(" ");

/** The roster on paper, with boxes to tick during the next game. */
export function PrintedRoster({ force }: WithForce): ReactNode {
  return (
    <div className="print-only">
      <h2>Roster for game {force.games + Number(force.step !== "battle")}</h2>
      <div className="skirmish-printed">
        {force.units
          .filter(({ soldiers }) => soldiers.some(serves))
          .map((unit) => (
            <section key={unit.id}>
              <h3>{unit.name}</h3>
              <p className="small">{unitFacts(force, unit).join(" · ")}</p>
              <SheetLines unit={unit} />
              {unit.grenades > 0 && <p className="small">Grenades thrown {boxes(unit.grenades)}</p>}
              <ul className="plain-list">
                {unit.soldiers.filter(serves).map((soldier) => (
                  <li key={soldier.id} className="skirmish-soldier">
                    <span className="grow">{titled(soldier)}</span>
                    {!isFit(soldier) && soldier.status !== "fighting" ? (
                      <i>{statusText(soldier)}</i>
                    ) : soldier.state ? (
                      `Wounds ${boxes(3, soldier.state.wounds)} Out □`
                    ) : (
                      "Down □ Left □"
                    )}
                  </li>
                ))}
              </ul>
            </section>
          ))}
      </div>
    </div>
  );
}
