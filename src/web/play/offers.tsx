import type { ReactNode } from "react";
import { answer, type Offer, useTable } from "../connection/index.ts";
import { Button, Fold } from "../kit/index.ts";
import { ProspectsLine } from "./prospects.tsx";

const MOST_SHOWN = 2;

function drawn({ id, prompt, options, prospects }: Offer): ReactNode {
  return (
    <div key={id} className="row offer">
      <span className="muted small">{prompt}</span>
      {options.map(({ id: option, label }) => (
        <Button key={option} size="small" onClick={() => answer(id, { option })}>
          {label}
        </Button>
      ))}
      <ProspectsLine of={prospects} />
    </div>
  );
}

/** What can still be done differently about an action, such as spending a Benny on a reroll. */
export function Offers({ action }: { readonly action: string | undefined }): ReactNode {
  const offers = (useTable("offers") ?? []).filter((offer) => offer.action === action);
  if (offers.length <= MOST_SHOWN) return offers.map(drawn);
  return <Fold title={`${offers.length} second chances`}>{offers.map(drawn)}</Fold>;
}
