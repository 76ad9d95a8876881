import "./saga.css";
import { ChevronsRight, Flag, Layers, MessageCircleQuestion, Skull, Swords, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { winnerOf } from "../../systems/saga/fight/field.ts";
import { isStanding } from "../../systems/saga/scene.ts";
import { changeSettings, useTable } from "../connection/index.ts";
import { Button, Empty, Menu, type MenuItem, Page, Panel, useShortcut } from "../kit/index.ts";
import { HeroDialog } from "./dialogs/hero.tsx";
import { AskDialog, FightDialog, RestDialog } from "./dialogs/narrator.tsx";
import { NpcDialog } from "./dialogs/npc.tsx";
import { useDialog } from "./dialogs/use-dialog.ts";
import { Field, Piles, stageOf } from "./field.tsx";
import { useFocus } from "./focus.ts";
import { Focused } from "./focused.tsx";
import { send, useSaga, type Viewing } from "./game.ts";
import Creation from "./hero/creation.tsx";
import { Waiting } from "./waiting.tsx";

/** The one button that moves the game along. */
function Onward({ view, onStart }: Viewing & { onStart(): void }): ReactNode {
  const { fight } = view;
  const over = winnerOf(view) !== undefined;
  const ready = fight ? over || view.calls.length === 0 : view.heroes.some(isStanding) && view.npcs.some(isStanding);
  const turn = fight?.stage === "approach" ? "Begin" : "Next turn";
  const label = fight ? (over ? "End the fight" : turn) : "Start a fight";
  const go = (): unknown => (fight ? send(over ? "end-fight" : "next-turn", {}) : onStart());
  useShortcut("N", label, go, ready);
  return (
    <Button
      variant="primary"
      icon={fight ? (over ? Flag : ChevronsRight) : Swords}
      keys="N"
      disabled={!ready}
      onClick={go}
    >
      {label}
    </Button>
  );
}

function narratorItems({ view }: Viewing, realDeck: boolean, onRest: () => void): (MenuItem | false)[] {
  const { fight } = view;
  const sides = fight?.stage === "approach" ? (["heroes", "foes", null] as const) : [];
  return [
    { label: "Turn a card for an omen", onSelect: () => send("oracle", {}) },
    { label: "Shuffle the discards in", onSelect: () => send("reshuffle", {}) },
    {
      label: realDeck ? "Let the app draw the cards" : "Play with a real deck",
      onSelect: () => changeSettings({ cards: realDeck ? "app" : "hand" }),
    },
    ...sides
      .filter((side) => side !== fight?.surprise)
      .map((side) => ({
        label: `Give ${side ? `the ${side}` : "no one"} surprise`,
        onSelect: () => send("surprise", { side }),
      })),
    fight ? { label: "End the fight now", onSelect: () => send("end-fight", {}) } : { label: "Rest", onSelect: onRest },
    !fight && {
      label: "Complete a quest",
      disabled: view.heroes.length === 0,
      onSelect: () => send("complete-quest", {}),
    },
  ];
}

function Narrating({ view }: Viewing): ReactNode {
  const [focus, pick] = useFocus(view);
  const [open, show, onClose] = useDialog<"hero" | "npc" | "fight" | "ask" | "rest">();
  const realDeck = useTable("settings")?.cards === "hand";
  const figure = focus && "place" in focus ? focus : undefined;
  useShortcut("H", "A new hero", show("hero"));
  useShortcut("F", "A new NPC", show("npc"));
  useShortcut("A", "Ask for an action", show("ask"), view.heroes.length > 0);
  const actions = (
    <>
      <Button icon={UserPlus} keys="H" variant={focus ? undefined : "primary"} onClick={show("hero")}>
        New hero
      </Button>
      <Button icon={Skull} keys="F" onClick={show("npc")}>
        New NPC
      </Button>
      <Button icon={MessageCircleQuestion} keys="A" disabled={view.heroes.length === 0} onClick={show("ask")}>
        Ask
      </Button>
      <Menu label="More for the Narrator" items={narratorItems({ view }, realDeck, show("rest"))} />
    </>
  );
  return (
    <Page title="Adventure" actions={actions}>
      {focus ? (
        <Panel
          felt
          title={stageOf({ view })}
          actions={
            <>
              <Piles view={view} />
              <Onward view={view} onStart={show("fight")} />
            </>
          }
        >
          <Field view={view} from={figure} picked={focus.id} onPick={pick} />
          <div className="row">
            {view.drafts.map(({ id, name }) => (
              <Button key={id} size="small" aria-pressed={focus.id === id} onClick={() => pick(id)}>
                {name} is being made
              </Button>
            ))}
            {!figure && (
              <Button size="small" variant="quiet" onClick={() => send("remove", { figure: focus.id })}>
                Give up on {focus.name}
              </Button>
            )}
          </div>
          {view.npcs.length === 0 && figure && <p className="muted small">Add an NPC to start a fight.</p>}
          <Waiting view={view} onPick={pick} />
        </Panel>
      ) : (
        <Panel felt>
          <Empty icon={Layers} title="The Fate Deck is shuffled">
            Start with a new hero: deal twelve cards, or copy a sheet from paper. Then add NPCs for them to meet.
          </Empty>
        </Panel>
      )}
      {figure && <Focused key={figure.id} view={view} figure={figure} />}
      {focus && "cards" in focus && <Creation key={focus.id} view={view} draft={focus} />}
      {open === "hero" && <HeroDialog view={view} onClose={onClose} />}
      {open === "npc" && <NpcDialog onClose={onClose} />}
      {open === "fight" && <FightDialog view={view} onClose={onClose} />}
      {open === "ask" && <AskDialog view={view} onClose={onClose} />}
      {open === "rest" && <RestDialog view={view} onClose={onClose} />}
    </Page>
  );
}

export default function Adventure(): ReactNode {
  const view = useSaga();
  return view && <Narrating view={view} />;
}
