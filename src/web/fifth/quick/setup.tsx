import { type ReactNode, useState } from "react";
import { fitQuick } from "../../../systems/fifth/design.ts";
import { DANGERS, type Danger } from "../../../systems/fifth/hazard.ts";
import { partyTier } from "../../../systems/fifth/sheet.ts";
import { tierDc } from "../../../systems/fifth/task/sizing.ts";
import { MultiChoice, Segmented, Stepper, Switch, TextField } from "../../kit/index.ts";
import { bind, typed, useDraft } from "../../trackers/draft.ts";
import { Fits, USUAL_WANT } from "../../trackers/fits.tsx";
import { Setup } from "../../trackers/scene-page.tsx";
import { useLater } from "../../trackers/use-later.ts";
import type { Seen } from "../game.ts";
import { checksLeft } from "../outlooks.ts";
import { heroesOf, optionsOf, send } from "../shown.ts";
import { Degrees } from "./degrees.tsx";

export function QuickSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [want, setWant] = useState(USUAL_WANT);
  const [draft, change] = useDraft({
    name: "",
    party: heroesOf(seen).map(({ id }) => id),
    dc: tierDc(partyTier(heroesOf(seen).map(({ sheet }) => sheet)), "easy", seen.rules),
    danger: "serious" as Danger,
    secretDc: false,
  });
  const { name, dc, danger, secretDc } = draft;
  const party = draft.party.map((who) => ({ who, dc }));
  const fit = useLater([draft.party, want, seen.characters], () =>
    fitQuick(checksLeft(seen, party) ?? [], want / 100, seen.rules),
  );
  const outlook = party.length > 0 && (
    <>
      <Degrees seen={seen} parts={party} />
      <p className="muted small">
        With each hero’s best skill. The chance to aim at is that of no negative development.
      </p>
      <Fits
        want={want}
        onWant={setWant}
        fits={[{ fit, words: (dc) => `Use DC ${dc}`, apply: (dc) => change({ dc }) }]}
      />
    </>
  );
  return (
    <Setup
      start="Start the encounter"
      outlook={outlook}
      onStart={() => send("startQuick", { name: typed(name), party, danger, secretDc })}
    >
      <TextField label="Name" placeholder="Quick Encounter" maxLength={80} {...bind(draft, change, "name")} />
      <MultiChoice label="Who takes part" options={optionsOf(seen.faces)} {...bind(draft, change, "party")} />
      <div className="row bottom">
        <Stepper label="DC" min={1} max={100} {...bind(draft, change, "dc")} />
        <Segmented label="Hazard damage" options={DANGERS} {...bind(draft, change, "danger")} />
      </div>
      <p className="muted small">Each hero’s DC can be changed once you have heard their plan.</p>
      <Switch label="Keep the DCs from the players" {...bind(draft, change, "secretDc")} />
    </Setup>
  );
}
