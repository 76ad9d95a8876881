import type { ReactNode } from "react";
import type { Prospects } from "../../chance/choices.ts";
import { percent } from "../kit/index.ts";
import { useShowOdds } from "./show-odds.tsx";

/** The odds that bear on a decision. */
export function ProspectsLine({ of }: { readonly of: Prospects | undefined }): ReactNode {
  if (!useShowOdds() || !of) return null;
  return (
    <span className="muted small">
      {of.chances.map(({ label, chance }) => `${label}: ${percent(chance)}`).join(" · ")}
    </span>
  );
}
