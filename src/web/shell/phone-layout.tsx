import { Dices, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { chooseDice, useTable, useView } from "../connection/index.ts";
import { ClaimForm } from "../join/claim-form.tsx";
import { Fold, Page, Panel, Segmented } from "../kit/index.ts";
import { DiceBar } from "../play/dice-bar.tsx";
import { Dock } from "../play/dock.tsx";
import { Log } from "../play/log.tsx";
import { OddsSwitch } from "../play/show-odds.tsx";
import { useFollowing } from "./following.ts";
import { Routed, ScreenLink, useScreen } from "./routes.tsx";
import { type FoundScreen, screensFor } from "./screens.ts";
import { ThemeChoice } from "./theme.tsx";

function DiceAndLog(): ReactNode {
  return (
    <Page title="Dice and log">
      <Panel>
        <DiceBar />
      </Panel>
      <Log />
    </Page>
  );
}

function Seat(): ReactNode {
  const [seat, campaign] = [useView("seat"), useView("campaign")];
  return (
    <Page title={seat?.name ?? "Your seat"} about={campaign?.name}>
      <Panel>
        <Segmented
          label="Your dice"
          options={[
            { value: "app", label: "The app rolls" },
            { value: "hand", label: "I roll real dice" },
          ]}
          value={seat?.dice ?? "app"}
          onChange={chooseDice}
        />
        <OddsSwitch />
        <ThemeChoice />
      </Panel>
      <Panel>
        <Fold title="Play another character" open={seat?.figures.length === 0}>
          <ClaimForm />
        </Fold>
      </Panel>
    </Page>
  );
}

const LOG: FoundScreen = { path: "/log", title: "Log", icon: Dices, group: "Play", phone: DiceAndLog };
const SEAT: FoundScreen = { path: "/seat", title: "Seat", icon: UserRound, group: "Campaign", phone: Seat };

export default function PhoneLayout(): ReactNode {
  const screens = [...screensFor("phone", useTable("system")), LOG, SEAT];
  const screen = useScreen(screens);
  const home = useFollowing(screens);
  const games = useTable("games") ?? {};
  const tabs = screens.filter(
    (each) => !each.occasional || each === screen || each.live?.(games) || each.inUse?.(games),
  );
  return (
    <div className="phone">
      <main className="phone-main">
        <Routed screen={screen} device="phone" home={home} />
      </main>
      <Dock results={screen !== LOG} />
      <nav className="rail" aria-label="Screens">
        {tabs.map((each) => (
          <ScreenLink key={each.path} screen={each} current={each === screen} />
        ))}
      </nav>
    </div>
  );
}
