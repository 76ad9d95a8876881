import { create } from "qrcode";
import type { ReactNode } from "react";

/** The blank border that a scanner needs, in modules. */
const QUIET = 3;

export function Qr({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const { size, data } = create(text).modules;
  const squares = [...data].map((dark, at) => (dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ""));
  const side = size + 2 * QUIET;
  return (
    <svg className="invite-qr" role="img" aria-label={label} viewBox={`${-QUIET} ${-QUIET} ${side} ${side}`}>
      <path d={squares.join("")} />
    </svg>
  );
}
