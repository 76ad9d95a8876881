import { ChartColumn } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Rules } from "../../rulebook/rules.ts";
import { useTable, useView } from "../connection/index.ts";
import { Button, store, useStore } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { useLater } from "./use-later.ts";

const asked = store(false);

/** A scene's outlook is worked out in the page, from rules that a phone does not load until its player asks. */
function useWanted(): boolean {
  const isPhone = useView("role") === "player";
  return useStore(asked) || !isPhone;
}

/** Like `useLater`, for work that needs the rules. `work` imports what it needs, and is `false` when there is none. */
export function useOutlook<T>(about: unknown, work: false | ((rules: Rules) => Promise<T>)): T | undefined {
  const [chosen, wanted] = [useTable("rules"), useWanted()];
  const [result, setResult] = useState<T>();
  const working = useLater([about, chosen, wanted, !work], async () =>
    wanted && work && chosen ? work(await (await import("../connection/rules.ts")).loadRules(chosen)) : undefined,
  );
  useEffect(() => {
    let current = true;
    void working?.then((found) => current && setResult(found));
    return () => {
      current = false;
    };
  }, [working]);
  return result;
}

export function AskForOutlook(): ReactNode {
  const [shown, wanted] = [useShowOdds(), useWanted()];
  if (!shown || wanted) return null;
  return (
    <Button size="small" variant="quiet" icon={ChartColumn} onClick={() => asked.set(true)}>
      Show our chances
    </Button>
  );
}
