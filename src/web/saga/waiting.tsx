import { X } from "lucide-react";
import type { ReactNode } from "react";
import { addresseeOf } from "../../systems/saga/calls.ts";
import type { Call } from "../../systems/saga/intents.ts";
import { figureOf, type Scene } from "../../systems/saga/scene.ts";
import { Button, IconButton } from "../kit/index.ts";
import { send, type Viewing } from "./game.ts";

function errand(scene: Scene, call: Call): string {
  const nameOf = (id: string): string => figureOf(scene, id).name;
  switch (call.kind) {
    case "action":
      return `try ${call.action.what ?? call.action.ability}`;
    case "avoid":
      return `avoid ${nameOf(call.foe)}’s attack`;
    case "resist":
      return `resist ${nameOf(call.foe)}’s manoeuvre`;
    case "resist-spell":
      return `resist ${nameOf(call.foe)}’s spell`;
    case "maintain-range":
      return "maintain the range";
    case "surprise":
      return call.ambushers === "heroes" ? "gain surprise" : "avoid surprise";
    case "shift":
      return `say where the mishap moves ${call.figures.map(nameOf).join(", ")}`;
    default:
      return `${call.kind} ${call.damage} damage`;
  }
}

const MOST_SHOWN = 8;

/** Who the game is waiting for. The Narrator can go to any of them, or let the matter pass. */
export function Waiting({ view, onPick }: Viewing & { onPick?(id: string): void }): ReactNode {
  if (view.calls.length === 0) return null;
  return (
    <ul className="plain-list saga-waiting" aria-label="Waiting for">
      {view.calls.slice(0, MOST_SHOWN).map((call) => {
        const hero = addresseeOf(view, call);
        const text = `${hero?.name ?? "The Narrator"} to ${errand(view, call)}`;
        if (!onPick) return <li key={call.id}>{text}</li>;
        if (!hero)
          return (
            <li key={call.id} className="row">
              {text}
              {(["back", "forward", undefined] as const).map((way) => (
                <Button key={String(way)} size="small" onClick={() => send("shift", { call: call.id, way })}>
                  {way ? `One band ${way}` : "Nowhere"}
                </Button>
              ))}
            </li>
          );
        return (
          <li key={call.id} className="row">
            <Button size="small" variant="quiet" onClick={() => onPick(hero.id)}>
              {text}
            </Button>
            <IconButton
              icon={X}
              size="small"
              label={`Dismiss: ${text}`}
              onClick={() => send("dismiss", { call: call.id })}
            />
          </li>
        );
      })}
      {view.calls.length > MOST_SHOWN && <li>and {view.calls.length - MOST_SHOWN} more</li>}
    </ul>
  );
}
