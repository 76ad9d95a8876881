import type { ReactNode } from "react";
import { changeSettings, useTable } from "../connection/index.ts";
import { Dialog, Segmented, Switch } from "../kit/index.ts";
import { OddsSwitch } from "../play/show-odds.tsx";
import { ThemeChoice } from "./theme.tsx";

export function TableSettings({ onClose }: { onClose(): void }): ReactNode {
  const settings = useTable("settings");
  return (
    <Dialog title="Settings" onClose={onClose}>
      {settings && (
        <>
          <Segmented
            label="Dice"
            hint="Real dice are typed in as faces or as a total. A player with a phone chooses for themself."
            options={[
              { value: "app", label: "The app rolls" },
              { value: "heroes", label: "Real dice for heroes" },
              { value: "hand", label: "Real dice for all" },
            ]}
            value={settings.dice}
            onChange={(dice) => changeSettings({ dice })}
          />
          <Segmented
            label="Cards"
            options={[
              { value: "app", label: "The app deals" },
              { value: "hand", label: "A real deck" },
            ]}
            value={settings.cards}
            onChange={(cards) => changeSettings({ cards })}
          />
          <Switch
            label="Let players see their odds"
            hint="Worked out from only what each player knows."
            value={settings.playerOdds}
            onChange={(playerOdds) => changeSettings({ playerOdds })}
          />
        </>
      )}
      <OddsSwitch />
      <ThemeChoice />
    </Dialog>
  );
}
