import { type ReactNode, useState } from "react";
import { bandsBetween, fighting, heldBy, leaderOf, sideOf, wayTowards } from "../../../systems/saga/fight/field.ts";
import type { Manoeuvre, Way } from "../../../systems/saga/intents.ts";
import type { Figure, Scene } from "../../../systems/saga/scene.ts";
import { Segmented } from "../../kit/index.ts";
import { useTarget } from "./target.tsx";

const MOVES: Readonly<Record<Manoeuvre["move"], string>> = {
  side: "Lead the band",
  self: "Move alone",
  opponent: "Move an opponent",
  close: "Close in",
  break: "Break away",
};

/** The manoeuvre that a hero or an NPC is shaping, and its controls. They offer only the moves that are open. */
export function useManoeuvre(scene: Scene, actor: Figure): [Manoeuvre | undefined, ReactNode] {
  const [chosenMove, chooseMove] = useState<Manoeuvre["move"]>();
  const [chosenWay, chooseWay] = useState<Way>();
  const [target, targetChoice] = useTarget(scene, actor);
  if (!target) return [undefined, null];

  const friends = fighting(scene, sideOf(actor));
  const leads =
    leaderOf(scene, friends) === actor && friends.some((each) => each !== actor && bandsBetween(actor, each) === 0);
  const inMelee = bandsBetween(actor, target) === 0;
  const moves: Manoeuvre["move"][] =
    heldBy(scene, actor).length > 0
      ? ["break", "opponent"]
      : [...(leads ? (["side"] as const) : []), "self", "opponent", ...(inMelee ? (["close"] as const) : [])];
  const move = moves.find((each) => each === chosenMove) ?? moves[0] ?? "self";
  const closing = move === "opponent" ? wayTowards(target, actor) : wayTowards(actor, target);
  const way = chosenWay ?? (inMelee ? "back" : closing);
  const aimed = move !== "self" && move !== "side";
  const moving = move !== "close" && move !== "break";

  const manoeuvre = { move, ...(aimed && { target: target.id }), ...(moving && { way }) } as Manoeuvre;
  return [
    manoeuvre,
    <div key="manoeuvre" className="row bottom">
      <Segmented
        label="Manoeuvre"
        options={moves.map((value) => ({ value, label: MOVES[value] }))}
        value={move}
        onChange={chooseMove}
      />
      {aimed && targetChoice}
      {moving && <Segmented<Way> label="Which way" options={["forward", "back"]} value={way} onChange={chooseWay} />}
    </div>,
  ];
}
