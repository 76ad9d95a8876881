import clsx from "clsx";
import { Crosshair } from "lucide-react";
import { type MouseEvent, memo, type ReactNode } from "react";
import type { FigureView } from "../game.ts";
import { type Group, groupName, isStanding } from "../lineup.ts";
import { Counters, Defences, Labels, Name } from "./marks.tsx";

export interface TileProps {
  readonly group: Group;
  readonly acting: boolean;
  /** The ids of its figures that are targets. */
  readonly targeted: readonly string[];
  /** What a click on a figure does, in a word for screen readers. */
  readonly verb: string;
  onPick?(id: string, adding: boolean): void;
  /** Controls in its corner. */
  readonly Corner?: (props: { readonly group: Group }) => ReactNode;
}

function Pick({
  figure,
  tile: { verb, onPick, targeted },
  className,
  children,
}: {
  readonly figure: FigureView;
  readonly tile: TileProps;
  readonly className: string;
  readonly children: ReactNode;
}): ReactNode {
  const about = [figure.name, ...figure.labels.map(({ label }) => label)].join(", ");
  if (!onPick)
    return (
      <span className={className} role="img" aria-label={about}>
        {children}
      </span>
    );
  return (
    <button
      type="button"
      className={className}
      aria-label={`${verb} ${about}`}
      aria-pressed={targeted.includes(figure.id)}
      title={about}
      onClick={(event: MouseEvent) => onPick(figure.id, event.shiftKey || event.ctrlKey || event.metaKey)}
    >
      {children}
    </button>
  );
}

/** Each label once, with how many of the standing are under it, unless all are. */
function tallied(group: Group): FigureView["labels"] {
  const standing = group.filter(isStanding);
  const all = standing.flatMap(({ labels }) => labels);
  return [...new Map(all.map((each) => [each.label, each])).values()].map((each) => {
    const count = all.filter(({ label }) => label === each.label).length;
    return count < standing.length ? { ...each, label: `${count} ${each.label}` } : each;
  });
}

function Minis(tile: TileProps): ReactNode {
  return (
    <div className="minis">
      {tile.group.map((figure, place) => {
        const { incapacitated, shaken, stunned, wounds } = figure.state;
        const look = incapacitated
          ? "mini-down"
          : shaken || stunned
            ? "mini-shaken"
            : figure.labels.some(({ tone }) => tone === "bad") && "mini-marked";
        return (
          <Pick key={figure.id} figure={figure} tile={tile} className={clsx("mini", look)}>
            {(figure.unit ? /\p{L}{1,2}(?=\p{L}*\P{L}*$)/u : /\d+$/).exec(figure.name)?.[0] ?? place + 1}
            {wounds > 0 && !incapacitated && <sup className="mini-wounds">{wounds}</sup>}
          </Pick>
        );
      })}
    </div>
  );
}

const same = <T,>(one: readonly T[], other: readonly T[]): boolean =>
  one.length === other.length && one.every((each, place) => each === other[place]);

/** A Wild Card, a lone Extra, or a group of like Extras as numbered bases. */
export const Tile = memo(
  function Tile(tile: TileProps): ReactNode {
    const { group, acting, targeted, Corner } = tile;
    const [first] = group;
    const lone = group.length === 1;
    const standing = group.filter(({ state }) => !state.incapacitated);
    return (
      <li
        className={clsx(
          "tile",
          acting && "tile-acting",
          lone && targeted.length > 0 && "tile-target",
          standing.length === 0 && "tile-down",
        )}
      >
        <div className="tile-head">
          {lone ? (
            <Pick figure={first} tile={tile} className="tile-pick">
              <Name figure={first} />
            </Pick>
          ) : (
            <span className="tile-title">
              <Name figure={first} name={groupName(group)} />{" "}
              <span className="muted small">
                {standing.length} of {group.length}
              </span>
            </span>
          )}
          {lone && targeted.length > 0 && <Crosshair size={17} className="target-mark" aria-hidden />}
          <Defences figure={standing[0] ?? first} />
          {lone && (
            <span className="tile-counters">
              <Counters figure={first} />
            </span>
          )}
          {Corner && (
            <span className="tile-corner">
              <Corner group={group} />
            </span>
          )}
        </div>
        <div className="tile-foot">
          {!lone && <Minis {...tile} />}
          <Labels figure={lone ? first : { ...first, labels: tallied(group) }} />
        </div>
      </li>
    );
  },
  (one, other) =>
    same(one.group, other.group) &&
    same(one.targeted, other.targeted) &&
    one.acting === other.acting &&
    one.verb === other.verb &&
    one.onPick === other.onPick,
);
