import type { ReactNode } from "react";
import { useTable, useView } from "../connection/index.ts";
import { preference, Switch, useStore } from "../kit/index.ts";

const wanted = preference("odds", true);

/** Whether to draw odds: this person wants them, and the GM has not hidden them from players. */
export function useShowOdds(): boolean {
  const allowed = useTable("settings")?.playerOdds;
  const isGm = useView("role") === "gm";
  return useStore(wanted) && (isGm || allowed === true);
}

export function OddsSwitch(): ReactNode {
  return <Switch label="Show me the odds before a roll" value={useStore(wanted)} onChange={wanted.set} />;
}
