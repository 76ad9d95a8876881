import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLog, useTable } from "../connection/index.ts";
import { IconButton } from "../kit/index.ts";
import { Entry } from "./log.tsx";
import { Prompts } from "./prompts.tsx";

const LINGER = 9000;

/** Where the log is out of sight: the open questions, or else the newest result for a moment, under the thumb. */
export function Dock({ results }: { readonly results: boolean }): ReactNode {
  const newest = useLog().at(-1);
  const waiting = Boolean(useTable("pending")?.length);
  const offered = useTable("offers")?.some(({ action }) => action === newest?.action);
  const [seen, setSeen] = useState(newest?.id);
  useEffect(() => {
    if (offered && results) return;
    const timer = setTimeout(() => setSeen(newest?.id), results ? LINGER : 0);
    return () => clearTimeout(timer);
  }, [newest?.id, offered, results]);

  const result = results && newest && newest.id !== seen && !newest.struck;
  if (!waiting && !result) return null;
  return (
    <section className="dock" aria-label={waiting ? "Questions" : "The latest result"}>
      <Prompts />
      {result && !waiting && (
        <div className="dock-result" role="status">
          <IconButton icon={ChevronDown} size="small" label="Put away" onClick={() => setSeen(newest.id)} />
          <Entry key={newest.id} entry={newest} />
        </div>
      )}
    </section>
  );
}
