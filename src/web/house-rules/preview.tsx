import type { ReactNode } from "react";
import { Link } from "wouter";
import { differenceTexts } from "../../lab/compare.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { Badge, Panel, titleOf } from "../kit/index.ts";
import { makeAddress } from "../lab/address.ts";
import { RefusalNotice } from "../lab/results.tsx";
import { useWork } from "../lab/use-work.ts";
import type { Effect } from "./effects.ts";

interface PreviewProps {
  readonly title: string;
  readonly before: CampaignRules;
  readonly after: CampaignRules;
  /** What to say when no odds move. */
  readonly quiet: string;
  /** The rules are saved, so the Lab can be asked about them. */
  readonly linked?: boolean;
  /** A mistake in what is being edited. */
  readonly alert?: ReactNode;
  readonly children?: ReactNode;
}

function Moved({
  effect: { title, rows },
  address,
}: {
  readonly effect: Effect;
  readonly address?: string;
}): ReactNode {
  return (
    <li className="effect">
      <h3>{address ? <Link href={address}>{title}</Link> : title}</h3>
      {rows.map((row) => {
        const [label = "", before, after, change] = differenceTexts(row, false);
        return (
          <div key={row.measure} className="effect-row">
            <span>{titleOf(label)}</span>
            <span>
              <span className="muted">{before} →</span> <b>{after}</b>
            </span>
            <Badge tone="info">{change?.replace(" points", "")}</Badge>
          </div>
        );
      })}
    </li>
  );
}

/** The everyday odds that differ between two sets of rules, worked out as they change. */
export function Preview({ title, before, after, quiet, linked, alert, children }: PreviewProps): ReactNode {
  const { result, working } = useWork("effects", before, after);
  const vs = after.on.filter((id) => !before.on.includes(id)).join();
  const addressOf = ({ ask, input }: Effect): string =>
    `~/lab${makeAddress({ ask, input, rules: before.on, vs, vary: [], with: [] })}`;
  return (
    <aside className="house-preview stack" aria-label={title} aria-busy={working}>
      {alert}
      <Panel felt title={title}>
        {result && "refused" in result ? (
          <RefusalNotice text={result.refused} />
        ) : result?.length ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list
          <ul className="plain-list stack effects" tabIndex={0}>
            {result.map((effect) => (
              <Moved key={effect.ask + effect.title} effect={effect} address={linked ? addressOf(effect) : undefined} />
            ))}
          </ul>
        ) : (
          <p className="muted">{result ? quiet : "Working out the odds…"}</p>
        )}
        {children}
      </Panel>
    </aside>
  );
}
