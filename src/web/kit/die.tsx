import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";

/** Each die's outline, and the baseline of its number. */
const SHAPES: Readonly<Record<number, readonly [string, number]>> = {
  4: ["M16 2 31 28H1z", 25],
  6: ["M8 4h16a4 4 0 0 1 4 4v16a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z", 21],
  8: ["M16 1 30.5 16 16 31 1.5 16z", 21],
  10: ["M16 1 30 14v6L16 30 2 20v-6z", 21.5],
  12: ["M16 1.5 30.5 12 25 29H7L1.5 12z", 22],
  20: ["M16 1 29 8.5v15L16 31 3 23.5v-15z", 21],
};
const ROUND = ["M16 2a14 14 0 1 0 .01 0z", 21] as const;

interface DieProps {
  readonly sides: number;
  /** What it rolled, each Ace followed by the next face. Without them, it shows its number of sides. */
  readonly faces?: readonly number[];
  readonly wild?: boolean;
  readonly dropped?: boolean;
  /** In rem. */
  readonly size?: number;
  readonly label?: string;
}

export function Die({ sides, faces = [sides], wild, dropped, size, label = `d${sides}` }: DieProps): ReactNode {
  const [outline, baseline] = SHAPES[sides] ?? ROUND;
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={clsx("dice", dropped && "dropped")}
      style={size ? ({ "--die-size": `${size}rem` } as CSSProperties) : undefined}
    >
      {faces.map((face, place) => (
        <svg
          key={place}
          viewBox="0 0 32 32"
          aria-hidden
          className={clsx("die", wild && "wild", place < faces.length - 1 && "ace")}
        >
          <path d={outline} />
          <text x="16" y={baseline} fontSize={face > 99 ? 9 : undefined}>
            {face}
          </text>
        </svg>
      ))}
    </span>
  );
}
