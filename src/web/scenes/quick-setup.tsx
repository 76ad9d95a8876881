import type { ReactNode } from "react";
import { MultiChoice, Stepper, Switch, TextField } from "../kit/index.ts";
import { bind, typed, useDraft } from "../trackers/draft.ts";
import { Setup } from "../trackers/scene-page.tsx";
import type { Seen } from "./game.ts";
import { Outlook } from "./quick.tsx";
import { heroesOf, partyOptions, send } from "./shown.ts";

export function QuickSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [draft, change] = useDraft({
    name: "",
    party: heroesOf(seen).map(({ id }) => id),
    modifier: 0,
    dangerous: false,
  });
  const quick = { dangerous: draft.dangerous, parts: draft.party.map((who) => ({ who, modifier: draft.modifier })) };
  return (
    <Setup
      start="Start the encounter"
      outlook={<Outlook seen={seen} quick={quick} />}
      onStart={() => send("startQuick", { ...draft, name: typed(draft.name) })}
    >
      <TextField label="Name" placeholder="Quick Encounter" maxLength={80} {...bind(draft, change, "name")} />
      <MultiChoice label="Who takes part" options={partyOptions(seen)} {...bind(draft, change, "party")} />
      <Stepper label="Modifier" signed min={-20} max={20} {...bind(draft, change, "modifier")} />
      <Switch
        label="Dangerous"
        hint="A failure Wounds, and a bare success bruises"
        {...bind(draft, change, "dangerous")}
      />
    </Setup>
  );
}
