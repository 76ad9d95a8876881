import "./play.css";
import clsx from "clsx";
import { ScrollText } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { type LogEntry, moreLog, useLog, useTable } from "../connection/index.ts";
import { Badge, Button, Empty, Explanation } from "../kit/index.ts";
import { CorrectButton } from "./correct-button.tsx";
import { Offers } from "./offers.tsx";

const CLOCK = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const MOST_LINES = 14;

/** A plain remark, such as whose turn it is, stays in the background. */
export const isAside = ({ lines }: LogEntry): boolean =>
  lines.length === 1 && lines.flat().every(({ kind }) => kind === "text" || kind === "name");

export const Entry = memo(function Entry({ entry }: { readonly entry: LogEntry }): ReactNode {
  const { action, lines, struck, by, at, kind } = entry;
  const [whole, setWhole] = useState(false);
  // A line or two more is quicker to read than to unfold.
  const shown = whole || lines.length <= MOST_LINES + 2 ? lines : lines.slice(0, struck ? 1 : MOST_LINES);
  return (
    <article
      className={clsx("entry", struck && "struck", isAside(entry) && "entry-aside")}
      title={`${by}, ${CLOCK.format(at)}`}
    >
      <Explanation lines={shown} />
      {shown !== lines && (
        <Button size="small" variant="quiet" onClick={() => setWhole(true)}>
          Show {lines.length - shown.length} more lines
        </Button>
      )}
      {!struck && action && <Offers action={action} />}
      <div className="row entry-foot">
        {kind === "roll" && <span className="grow">Rolled by {by}</span>}
        {entry.secret && <Badge tone="info">Secret</Badge>}
        {kind === "overrule" && <Badge tone="great">Overruled</Badge>}
        {struck ? (
          <Badge>{struck === "undone" ? "Undone" : "Replaced"}</Badge>
        ) : (
          entry.corrected && <Badge tone="great">Corrected</Badge>
        )}
        {!struck && action && <CorrectButton action={action} />}
      </div>
    </article>
  );
});

/** What has happened, newest first. With `latest`, only so many entries. */
export function Log({ latest }: { readonly latest?: number }): ReactNode {
  const entries = useLog().toReversed().slice(0, latest);
  const more = useTable("moreLog") && !latest;
  return (
    <>
      <div role="log" aria-label="Log" className="log">
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </div>
      {entries.length === 0 && (
        <Empty icon={ScrollText} title="Nothing has happened yet">
          Every roll appears here, with its dice and the reason for each modifier.
        </Empty>
      )}
      {more && (
        <Button variant="quiet" onClick={moreLog}>
          Show earlier entries
        </Button>
      )}
    </>
  );
}
