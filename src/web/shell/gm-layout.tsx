import "./gm-layout.css";
import clsx from "clsx";
import { Keyboard, Redo2, Settings, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { OverruleButton } from "../campaigns/overrule-button.tsx";
import { redo, undo, useTable, useView } from "../connection/index.ts";
import { InviteButton } from "../invite/invite.tsx";
import { IconButton, Notice, useShortcut } from "../kit/index.ts";
import { DiceBar } from "../play/dice-bar.tsx";
import { Dock } from "../play/dock.tsx";
import { Log } from "../play/log.tsx";
import { Prompts } from "../play/prompts.tsx";
import { Guarded } from "./guarded.tsx";
import { Logo } from "./logo.tsx";
import { Routed, ScreenLink, useScreen } from "./routes.tsx";
import { type FoundScreen, GROUPS, screensFor } from "./screens.ts";
import { ShortcutSheet } from "./shortcut-sheet.tsx";
import { TableSettings } from "./table-settings.tsx";
import { useMedia } from "./use-media.ts";

function Rail({ screens, current }: { readonly screens: FoundScreen[]; readonly current?: FoundScreen }): ReactNode {
  const [, go] = useLocation();
  const step = (by: number): void => {
    const next = screens.at((screens.indexOf(current as FoundScreen) + by) % screens.length);
    if (next) go(next.path);
  };
  useShortcut("/", "Search the rules", () => go("/rules"));
  useShortcut("]", "Next screen", () => step(1));
  useShortcut("[", "Previous screen", () => step(-1));
  return (
    <nav className="rail no-print" aria-label="Screens">
      <Logo />
      {GROUPS.map((group) => (
        <div key={group} className="rail-group">
          {screens
            .filter((screen) => screen.group === group)
            .map((screen) => (
              <ScreenLink key={screen.path} screen={screen} current={screen === current} />
            ))}
        </div>
      ))}
    </nav>
  );
}

function UndoRedo(): ReactNode {
  const [undone, redone] = [useTable("undo"), useTable("redo")];
  useShortcut("Ctrl+Z", "Undo", undo, Boolean(undone));
  useShortcut("Ctrl+Shift+Z", "Redo", redo, Boolean(redone));
  return (
    <>
      <IconButton icon={Undo2} label="Undo" title={`Undo ${undone ?? ""}`} disabled={!undone} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" title={`Redo ${redone ?? ""}`} disabled={!redone} onClick={redo} />
    </>
  );
}

function TopBar(): ReactNode {
  const campaign = useView("campaign");
  const [open, setOpen] = useState<"settings" | "keys">();
  const close = (): void => setOpen(undefined);
  useShortcut("?", "This list", () => setOpen("keys"));
  return (
    <header className="top-bar no-print">
      <span className="campaign-name">{campaign?.name ?? "Wild Die"}</span>
      {campaign && (
        <>
          <InviteButton />
          <UndoRedo />
          <OverruleButton />
        </>
      )}
      <IconButton icon={Keyboard} label="Keyboard shortcuts" className="wide-only" onClick={() => setOpen("keys")} />
      <IconButton icon={Settings} label="Settings" onClick={() => setOpen("settings")} />
      {open === "settings" && <TableSettings onClose={close} />}
      {open === "keys" && <ShortcutSheet onClose={close} />}
    </header>
  );
}

export default function GmLayout(): ReactNode {
  const campaign = useView("campaign");
  const warning = useView("host")?.warning;
  const screens = screensFor("gm", useTable("system"));
  const screen = useScreen(screens);
  const home = campaign ? screens[0] : screens.find(({ path }) => path === "/campaigns");
  const playing = screen?.group === "Play";
  const beside = useMedia("(min-width: 62rem)") && playing;
  return (
    <div className={clsx("gm", beside && "with-side")}>
      <a href="#screen" className="skip-link">
        Skip to the screen
      </a>
      <Rail screens={screens.filter(({ unlisted }) => !unlisted)} current={screen} />
      <TopBar />
      <main id="screen" className="gm-main stack">
        {warning && <Notice tone="bad">{warning}</Notice>}
        <Routed key={screen?.group === "Campaign" ? "" : campaign?.id} screen={screen} device="gm" home={home} />
      </main>
      {playing && (
        <aside className="side no-print" aria-label="Dice and log">
          <Guarded key={campaign?.id}>
            <DiceBar />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long log */}
            <div className="side-scroll" tabIndex={0}>
              {beside && <Prompts />}
              <Log />
            </div>
          </Guarded>
        </aside>
      )}
      {campaign && !beside && <Dock results={playing} />}
    </div>
  );
}
