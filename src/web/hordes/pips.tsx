import type { ReactNode } from "react";
import { signed } from "../../chance/modifier.ts";
import { plural } from "../../chance/story.ts";
import { awaitsPips, commandName, generalOf, standsIn } from "../../systems/hordes/table/readings.ts";
import type { ArmyCommand, Battle } from "../../systems/hordes/table/state.ts";
import { Badge, Button, Tokens } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { isMine } from "../scenes/shown.ts";
import { send, type War } from "./game.ts";

type Props = War & { readonly command: ArmyCommand };

export const isReadyForPips = (battle: Battle, command: ArmyCommand): boolean =>
  awaitsPips(battle, command) &&
  standsIn(battle, command).length > 0 &&
  !generalOf(battle, command)?.due.includes("command");

/** A command's PIPs: those to expect, the roll for them, and those that are left. */
export function CommandPips({ command, ...war }: Props): ReactNode {
  const { seen, battle, forecast } = war;
  const expected = forecast?.commands.find(({ id }) => id === command.id)?.pips;
  const { id, pips, orders } = command;
  const showOdds = useShowOdds();
  if (battle.winner !== undefined) return null;
  const [mine, name] = [isMine(seen, generalOf(battle, command)?.who), commandName(battle, command)];
  const ready = isReadyForPips(battle, command);
  return (
    <>
      {pips && <Tokens label={`PIPs of ${name}`} count={pips.left} of={pips.rolled} size={1.4} />}
      {pips && <b>{plural(pips.left, "PIP")}</b>}
      {orders !== undefined && <Badge tone={orders < 0 ? "bad" : "good"}>Battle roll {signed(orders)}</Badge>}
      {mine && ready && (
        <Button size="small" variant="primary" onClick={() => send("rollPips", { command: id })}>
          Roll PIPs
        </Button>
      )}
      {mine &&
        [1, 2].map(
          (cost) =>
            cost <= (pips?.left ?? 0) && (
              <Button
                key={cost}
                size="small"
                title={cost === 1 ? "A move" : "A move far from the general, or of aerials or a magician"}
                onClick={() => send("spendPips", { command: id, pips: cost })}
              >
                Spend {cost}
              </Button>
            ),
        )}
      {showOdds && !pips && !ready && expected !== undefined && (
        <span className="muted small">{expected.toFixed(1)} PIPs on average</span>
      )}
    </>
  );
}
