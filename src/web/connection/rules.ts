import { useEffect, useMemo, useRef, useState } from "react";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import type { System } from "../../rulebook/system.ts";
import { loadSystems } from "../../systems/registry.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { useTable } from "./index.ts";

let loaded: System[] | undefined;

export async function loadRules(chosen: CampaignRules): Promise<Rules> {
  return chosen.on.length === 0 ? usualRules : rulesInForce(chosen, await loadSystems());
}

/** The campaign's rules, for working out odds in the page. If any module is on, undefined until the systems have loaded. */
export function useRules(): Rules | undefined {
  const chosen = useTable("rules");
  const [systems, setSystems] = useState(loaded);
  const usual = chosen?.on.length === 0;
  useEffect(() => {
    if (usual) return;
    void loadSystems().then((all) => {
      loaded ??= all;
      setSystems(loaded);
    });
  }, [usual]);
  const rules = useMemo(
    () => (usual ? usualRules : chosen && systems && rulesInForce(chosen, systems)),
    [usual, chosen, systems],
  );
  // Switching on the first module must not blank the screen, and lose its forms, while the systems load.
  const last = useRef(rules);
  last.current = rules ?? last.current;
  return last.current;
}
