import { useEffect, useMemo, useState } from "react";
import type { Rules } from "../../rulebook/rules.ts";
import type { System } from "../../rulebook/system.ts";
import { loadSystems } from "../../systems/registry.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { useTable } from "./index.ts";

let loaded: System[] | undefined;

/** The campaign's rules, for working out odds in the page. Undefined until the systems have loaded. */
export function useRules(): Rules | undefined {
  const chosen = useTable("rules");
  const [systems, setSystems] = useState(loaded);
  useEffect(() => {
    void loadSystems().then((all) => {
      loaded ??= all;
      setSystems(loaded);
    });
  }, []);
  return useMemo(() => chosen && systems && rulesInForce(chosen, systems), [chosen, systems]);
}
