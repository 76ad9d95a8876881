import clsx from "clsx";
import { Crown, Plus, Star, X } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { signed } from "../../chance/modifier.ts";
import type { Side } from "../../systems/hordes/stands/terms.ts";
import { commandName, commandsOf, heroesWith, lossesOf, standsIn } from "../../systems/hordes/table/readings.ts";
import type { ArmyCommand, Stand } from "../../systems/hordes/table/state.ts";
import { Badge, IconButton } from "../kit/index.ts";
import { viewOf } from "../scenes/shown.ts";
import { send, type War } from "./game.ts";
import { CommandPips } from "./pips.tsx";
import { TroopIcon } from "./troops.tsx";

const STATUS_WORDS = {
  unsummoned: "Not summoned",
  left: "Left the field",
  ensorcelled: "Ensorcelled",
  destroyed: "Destroyed",
};

interface BaseProps {
  readonly stand: Stand;
  readonly factors: string | undefined;
  readonly heroes: string;
  readonly led: boolean;
  readonly picked: boolean;
  onPick?: ((stand: Stand) => void) | undefined;
}

const Base = memo(({ stand, factors, heroes, led, picked, onPick }: BaseProps): ReactNode => {
  const { name, general, status, side } = stand;
  const className = clsx("hordes-stand", `hordes-side-${side}`, status !== "fighting" && "off", picked && "picked");
  const face = (
    <>
      <span className="hordes-emblem">
        <TroopIcon troop={stand.troop} size={20} />
        {general && <Crown size={15} role="img" aria-label="General’s" />}
      </span>
      <b>{name}</b>
      <span className="hordes-factors" title="Against foot, and against mounted">
        {status === "fighting" ? factors : STATUS_WORDS[status]}
      </span>
      {heroes && (
        <span className="hordes-riders">
          {led && <Star size={11} role="img" aria-label="Led by" />} {heroes}
        </span>
      )}
    </>
  );
  return onPick ? (
    <button type="button" className={className} aria-pressed={picked} onClick={() => onPick(stand)}>
      {face}
    </button>
  ) : (
    <div className={className}>{face}</div>
  );
});

interface ArmyProps extends War {
  readonly side: Side;
  readonly picked: readonly (string | undefined)[];
  onPick?: ((stand: Stand) => void) | undefined;
}

function Banner({ battle, side }: Pick<ArmyProps, "battle" | "side">): ReactNode {
  const { lost, of } = lossesOf(battle, side);
  return (
    <div className="row">
      <h2 className={`hordes-banner hordes-side-${side}`}>{battle.armies[side]}</h2>
      <Badge tone={lost === 0 ? "plain" : "bad"}>{lost === 0 ? `${of} AP` : `Lost ${lost} of ${of} AP`}</Badge>
    </div>
  );
}

function Line({
  command,
  picked,
  onPick,
  ...war
}: Omit<ArmyProps, "side"> & { readonly command: ArmyCommand }): ReactNode {
  const { seen, battle, forecast, desk } = war;
  const [adding, setAdding] = useState(false);
  const [stands, name] = [standsIn(battle, command), commandName(battle, command)];
  const several = commandsOf(battle, command.side).length > 1;
  return (
    <div className="stack hordes-command">
      <div className="row">
        {several ? <b>{command.name}</b> : <Banner battle={battle} side={command.side} />}
        <CommandPips {...war} command={command} />
        {onPick &&
          battle.bound === 0 &&
          desk?.faultsOf(stands).map((fault) => (
            <span key={fault} className="muted small">
              {fault}
            </span>
          ))}
      </div>
      <div className="hordes-line">
        {stands.map((stand) => {
          const troop = forecast?.troops.find((each) => each.name === stand.troop);
          const heroes = heroesWith(battle, stand.id).toSorted(
            (one, other) => Number(other.leading) - Number(one.leading),
          );
          return (
            <Base
              key={stand.id}
              stand={stand}
              factors={troop && `${signed(troop.foot)} / ${signed(troop.mounted)}`}
              heroes={heroes.flatMap(({ who }) => viewOf(seen, who)?.name ?? []).join(", ")}
              led={heroes[0]?.leading === true}
              picked={picked.includes(stand.id)}
              onPick={onPick}
            />
          );
        })}
        {onPick && <IconButton icon={Plus} label={`Add stands to ${name}`} onClick={() => setAdding(true)} />}
        {onPick && several && stands.length === 0 && (
          <IconButton
            icon={X}
            label={`Disband ${name}`}
            onClick={() => send("removeCommand", { command: command.id })}
          />
        )}
      </div>
      {adding && desk && (
        <desk.AddStandsDialog seen={desk.seen} battle={battle} command={command} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}

export function Army({ side, ...line }: ArmyProps): ReactNode {
  const { battle } = line;
  const commands = commandsOf(battle, side);
  return (
    <section className="stack hordes-army" aria-label={battle.armies[side]}>
      {commands.length > 1 && <Banner battle={battle} side={side} />}
      {commands.map((command) => (
        <Line key={command.id} {...line} command={command} />
      ))}
    </section>
  );
}
