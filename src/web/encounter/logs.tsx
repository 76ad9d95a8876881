import { Dices } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { portable } from "../../lab/fight/runner.ts";
import { Button, Explanation, Segmented } from "../kit/index.ts";
import type { Asked } from "./odds.tsx";
import { offload } from "./pool.ts";
import { Running, SEED, useRun } from "./use-run.tsx";

export function Logs({ encounter, rules }: Asked): ReactNode {
  const [which, setWhich] = useState<"typical" | "disastrous">("typical");
  const [seed, setSeed] = useState(SEED);
  const run = useRun(
    useMemo(() => () => offload((work) => work.samples(encounter, portable(rules), seed)), [encounter, rules, seed]),
  );
  return (
    <div className="stack">
      <div className="row no-print">
        <Segmented
          label="Which fight"
          hideLabel
          options={["typical", "disastrous"] as const}
          value={which}
          onChange={setWhich}
        />
        <Button icon={Dices} onClick={() => setSeed(seed + 1)}>
          Play others
        </Button>
      </div>
      <Running run={run}>
        {(samples) => (
          <>
            <p className="muted small">
              The {which === "typical" ? "middle one" : "worst"} of {samples.of} fights, by what it cost the party.
            </p>
            <Explanation lines={samples[which]} />
          </>
        )}
      </Running>
    </div>
  );
}
