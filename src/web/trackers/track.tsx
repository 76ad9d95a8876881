import clsx from "clsx";
import { Flag, type LucideIcon } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { times } from "../../chance/lists.ts";
import { EXIT_WORDS, gapBetween, type Marker, placeNumber, type Track } from "../../scenes/chase-track.ts";

interface TrackProps<M extends Marker> {
  readonly track: Track;
  readonly runners: readonly M[];
  readonly current: string | undefined;
  /** The range across so many places. */
  range(gap: number): string;
  iconOf(runner: M): LucideIcon;
  notesOf(runner: M): ReactNode;
  /** What lies on a place, above its number. */
  faceOf?(place: number): ReactNode;
}

/** A lane for each runner, across the numbered places of a chase. */
export function TrackLanes<M extends Marker>(props: TrackProps<M>): ReactNode {
  const { track, runners, current, range, iconOf, notesOf, faceOf } = props;
  const length = placeNumber(track, track.last);
  const acting = runners.find(({ id }) => id === current);
  const scroller = useRef<HTMLElement>(null);
  const share = acting && (placeNumber(track, acting.at) - 0.5) / length;
  useEffect(() => {
    const element = scroller.current;
    if (element && share) element.scrollLeft = element.scrollWidth * share - element.clientWidth / 2;
  }, [share]);
  const lanes = runners.toSorted((one, other) => other.side.localeCompare(one.side));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long track
    <section ref={scroller} className="track-scroll" aria-label="The track" tabIndex={0}>
      <div className="track" style={{ "--places": length } as CSSProperties}>
        <div className="track-places">
          {times(length, (place) => (
            <div key={place}>
              {faceOf?.(track.first + place)}
              {track.finish && place === length - 1 ? <Flag size={16} role="img" aria-label="The finish" /> : place + 1}
            </div>
          ))}
        </div>
        <ul className="plain-list">
          {lanes.map((runner) => {
            const [Icon, place] = [iconOf(runner), placeNumber(track, runner.at)];
            const { id, name, side, out } = runner;
            const gap = acting && acting !== runner && !out ? gapBetween(acting, runner) : undefined;
            return (
              <li
                key={id}
                className={clsx("track-lane", side, out && "out", place > length / 2 && "far")}
                style={{ "--place": place } as CSSProperties}
                aria-current={id === current || undefined}
              >
                <span className="track-pawn" role="img" aria-label={`${name}, ${side}, at ${place}`}>
                  <Icon size={18} aria-hidden />
                </span>
                <div className="track-label">
                  <b>{name}</b>
                  <span className="muted small">
                    {out ? EXIT_WORDS[out] : gap === 0 ? "level" : gap && `${range(gap)} away`}
                  </span>
                  {!out && notesOf(runner)}
                </div>
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}
