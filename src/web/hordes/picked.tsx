import { Gavel, Pencil, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { plural } from "../../chance/story.ts";
import { opposite, RESULT_WORDS, RESULTS } from "../../systems/hordes/stands/terms.ts";
import { wayBack } from "../../systems/hordes/table/actors.ts";
import type { Stand } from "../../systems/hordes/table/state.ts";
import { Button, Menu, titleOf } from "../kit/index.ts";
import { StandDialog } from "./dialogs.tsx";
import { type RuledWar, send } from "./game.ts";
import { PlaceDialog } from "./place.tsx";

/** What the GM can do with one stand. */
export function PickedStand({
  stand,
  onDone,
  ...war
}: RuledWar & { readonly stand: Stand; onDone(): void }): ReactNode {
  const { seen, battle } = war;
  const [dialog, setDialog] = useState<"hero" | "stand">();
  const [fighting, back] = [stand.status === "fighting", wayBack(stand, seen.rules)];
  const rulings = RESULTS.filter((result) => fighting !== (result === "holds")).map((result) => ({
    label: result === "holds" ? "It is back on the field" : `It ${RESULT_WORDS[result]}`,
    onSelect: () => void send("rule", { stand: stand.id, result }).then(onDone),
  }));
  return (
    <div className="row hordes-middle">
      <b>{stand.name}</b>
      {fighting && <span className="muted">Choose its enemy in {battle.armies[opposite(stand.side)]}, or:</span>}
      {fighting && (
        <Button size="small" icon={UserPlus} onClick={() => setDialog("hero")}>
          Put a hero with it
        </Button>
      )}
      {back && (
        <Button size="small" onClick={() => send("bringBack", { stand: stand.id }).then(({ ok }) => ok && onDone())}>
          {titleOf(back.way)} for {plural(back.cost, "PIP")}
        </Button>
      )}
      <Menu label="Rule" showLabel size="small" icon={Gavel} items={rulings} />
      <Button size="small" icon={Pencil} onClick={() => setDialog("stand")}>
        Change
      </Button>
      {dialog === "hero" && <PlaceDialog {...war} stand={stand} onClose={onDone} />}
      {dialog === "stand" && <StandDialog {...war} stand={stand} onClose={onDone} />}
    </div>
  );
}
