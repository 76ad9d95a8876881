import {
  Check,
  CircleMinus,
  CirclePlus,
  Clock,
  Dices,
  Ellipsis,
  Moon,
  Scale,
  UserPlus,
  Users,
  Wand,
} from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, Menu, Tokens, useShortcut } from "../kit/index.ts";
import { clockText } from "./clock-text.ts";
import { opened } from "./focus.ts";
import { type FigureView, type SwadeView, send } from "./game.ts";
import { idsOf } from "./lineup.ts";

export function Toolbar({
  view,
  targets,
}: {
  readonly view: SwadeView;
  readonly targets: readonly FigureView[];
}): ReactNode {
  const [, go] = useLocation();
  const heroes = view.figures.filter(({ hero, benched, state }) => hero && !benched && !state.dead);
  const fallen = view.figures.filter(({ side, state }) => side !== "heroes" && state.incapacitated);
  const unasked = view.gm?.extrasRecoverUnasked === true;
  const add = (): void => opened.set({ dialog: "add" });
  const call = (): void => opened.set({ dialog: "roll", figures: idsOf(heroes) });
  const harm = (): void => opened.set({ dialog: "command", figures: [...new Set(idsOf(targets))] });
  useShortcut("F", "Add figures", add);
  useShortcut("K", "Call for a roll", call);
  useShortcut("D", "Damage or a hazard", harm);
  return (
    <>
      <Menu
        label={`GM’s Bennies: ${view.gmBennies}`}
        variant="quiet"
        face={
          <>
            <span className="eyebrow">GM</span> <Tokens label="Bennies" colour="red" count={view.gmBennies} />
          </>
        }
        items={[
          {
            label: "Add one to the GM’s pool",
            icon: CirclePlus,
            onSelect: () => send("bennies", { to: "gm", amount: 1 }),
          },
          {
            label: "Take one from the pool",
            icon: CircleMinus,
            disabled: view.gmBennies === 0,
            onSelect: () => send("bennies", { to: "gm", amount: -1 }),
          },
          {
            label: "Give every hero a Benny",
            icon: Users,
            disabled: heroes.length === 0,
            onSelect: () => send("bennies", { to: "heroes" }),
          },
        ]}
      />
      {!view.playing && heroes.length > 0 && (
        <Button icon={Moon} onClick={() => opened.set({ dialog: "night" })}>
          Start the night
        </Button>
      )}
      <Button icon={Dices} onClick={call}>
        Call a roll
      </Button>
      <Button icon={UserPlus} onClick={add}>
        Add figures
      </Button>
      <Menu
        label="More for the table"
        icon={Ellipsis}
        items={[
          { label: "Damage or a hazard…", icon: Wand, onSelect: harm },
          { label: "Who will win from here?", icon: Scale, onSelect: () => go("~/encounter/now") },
          {
            label: `Let time pass (${clockText(view.clock)})…`,
            icon: Clock,
            onSelect: () => opened.set({ dialog: "clock" }),
          },
          {
            label: view.playing ? "End the game night…" : "Start a game night…",
            icon: Moon,
            onSelect: () => opened.set({ dialog: "night" }),
          },
          {
            label: unasked ? "Ask before Extras’ recovery rolls" : "Roll Extras’ recoveries unasked",
            icon: Check,
            onSelect: () => send("prefer", { extrasRecoverUnasked: !unasked }),
          },
          fallen.length > 0 && {
            label: `Clear away the fallen foes (${fallen.length})`,
            icon: CircleMinus,
            onSelect: () => send("remove", { figures: idsOf(fallen) }),
          },
        ]}
      />
    </>
  );
}
