import { Plus, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, CardFace, Panel, Segmented, TextField } from "../kit/index.ts";
import { goTo, SYSTEM_NAMES } from "./opening.ts";

const UNNAMED = "New campaign";

/** A press of a button that must not count twice. */
function useOnce(): [boolean, (work: () => Promise<void>) => void] {
  const [busy, setBusy] = useState(false);
  return [
    busy,
    (work) => {
      setBusy(true);
      void work().finally(() => setBusy(false));
    },
  ];
}

export function NewCampaign(): ReactNode {
  const [name, setName] = useState("");
  const [system, setSystem] = useState("swade");
  const [busy, once] = useOnce();
  return (
    <Panel title="Start a campaign">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          once(() => goTo({ type: "new-campaign", name: name.trim() || UNNAMED, system }));
        }}
      >
        <TextField label="Name" placeholder={UNNAMED} maxLength={80} value={name} onChange={setName} />
        <Segmented
          label="Rules"
          options={Object.entries(SYSTEM_NAMES).map(([value, label]) => ({ value, label }))}
          value={system}
          onChange={setSystem}
        />
        <div className="row">
          <Button type="submit" variant="primary" icon={Plus} disabled={busy}>
            Start
          </Button>
        </div>
      </form>
    </Panel>
  );
}

export function Demo(): ReactNode {
  const [busy, once] = useOnce();
  return (
    <Panel title="Ambush at Harrow Ford" felt className="campaigns-demo">
      <div className="campaigns-fan" aria-hidden>
        {["K-spades", "A-hearts", "red-joker"].map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <p>
        Four heroes, seven bandits, and something under the bridge. The cards are dealt, and every move can be undone.
      </p>
      <div className="row">
        <Button icon={Swords} disabled={busy} onClick={() => once(() => goTo({ type: "demo-campaign" }))}>
          Play the demo
        </Button>
      </div>
    </Panel>
  );
}
