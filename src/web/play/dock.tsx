import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { plays } from "../../rulebook/game.ts";
import { useLog, useTable } from "../connection/index.ts";
import { IconButton } from "../kit/index.ts";
import { useKeepClear } from "./keep-clear.ts";
import { Entry, isAside } from "./log.tsx";
import { Prompts } from "./prompts.tsx";

const LINGER = 9000;

/** Where the log is out of sight: the open questions, or else the newest result for a moment, under the thumb. */
export function Dock({ results }: { readonly results: boolean }): ReactNode {
  const newest = useLog().at(-1);
  const viewer = useTable("viewer");
  // What others are being asked is in the way, unless it holds up something of this viewer's.
  const pending = (useTable("pending") ?? []).filter(
    ({ question, lines }) => question || lines.flat().some(({ figure }) => viewer && figure && plays(viewer, figure)),
  );
  const waiting = pending.length > 0;
  const offered = useTable("offers")?.some(({ action }) => action === newest?.action);
  const [seen, setSeen] = useState(newest?.id);
  const dock = useRef<HTMLElement>(null);
  useEffect(() => {
    if (offered && results) return;
    const putAway = (): void => {
      if (!dock.current?.matches(":focus-within")) setSeen(newest?.id);
    };
    const timer = setTimeout(putAway, results ? LINGER : 0);
    return () => clearTimeout(timer);
  }, [newest?.id, offered, results]);

  const result = results && newest && newest.id !== seen && !newest.struck && !isAside(newest);
  const style = useKeepClear(dock, Boolean(result) && !waiting);
  if (!waiting && !result) return null;
  return (
    <section ref={dock} className="dock" style={style} aria-label={waiting ? "Questions" : "The latest result"}>
      <Prompts only={pending} />
      {result && !waiting && (
        <div className="dock-result" role="status">
          <IconButton icon={ChevronDown} size="small" label="Put away" onClick={() => setSeen(newest.id)} />
          <Entry key={newest.id} entry={newest} />
        </div>
      )}
    </section>
  );
}
