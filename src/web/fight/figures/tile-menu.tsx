import {
  BookUser,
  CircleDot,
  CircleMinus,
  CirclePlus,
  Dices,
  Eye,
  EyeOff,
  Play,
  Skull,
  Trash2,
  Wand,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, Menu } from "../../kit/index.ts";
import { actWith, opened, openSheet } from "../focus.ts";
import { send } from "../game.ts";
import { type Group, groupName, idsOf } from "../lineup.ts";

/** What the GM does to a figure most often. Its sheet has the rest. */
export function TileMenu({ group }: { readonly group: Group }): ReactNode {
  const [{ id, state, hidden, benched, wildCard }] = group;
  const [figures, name, lone] = [idsOf(group), groupName(group), group.length === 1];
  const standing = idsOf(group.filter((figure) => !figure.state.incapacitated));
  const gain = (amount: number) => () => send("bennies", { to: figures, amount });
  return (
    <>
      <IconButton icon={BookUser} size="small" label={`Sheet of ${name}`} onClick={() => openSheet(figures)} />
      <Menu
        label={`More for ${name}`}
        size="small"
        items={[
          standing.length > 0 && { label: "Take an action now", icon: Play, onSelect: () => actWith(standing) },
          standing.length > 0 && {
            label: "Roll a Trait…",
            icon: Dices,
            onSelect: () => opened.set({ dialog: "roll", figures: standing }),
          },
          {
            label: "Damage or a hazard…",
            icon: Wand,
            onSelect: () => opened.set({ dialog: "command", figures: standing.length > 0 ? standing : figures }),
          },
          wildCard && { label: "Give a Benny", icon: CirclePlus, onSelect: gain(1) },
          lone && state.bennies > 0 && { label: "Take a Benny", icon: CircleMinus, onSelect: gain(-1) },
          lone &&
            state.shaken && {
              label: "Spend a Benny to recover",
              icon: CircleDot,
              onSelect: () => send("spend", { figure: id, on: "unshake" }),
            },
          lone && {
            label: state.shaken ? "Clear Shaken" : "Mark Shaken",
            icon: Zap,
            onSelect: () => send("condition", { figures, condition: "shaken", on: !state.shaken }),
          },
          lone && {
            label: state.incapacitated ? "Stand back up" : "Take out",
            icon: Skull,
            onSelect: () => send("set", { figures, values: { incapacitated: !state.incapacitated } }),
          },
          {
            label: hidden ? "Show to players" : "Hide from players",
            icon: hidden ? Eye : EyeOff,
            onSelect: () => send("arrange", { figures, hidden: !hidden }),
          },
          benched && {
            label: "Bring into play",
            icon: Play,
            onSelect: () => send("arrange", { figures, benched: false }),
          },
          { label: "Remove", icon: Trash2, danger: true, onSelect: () => send("remove", { figures }) },
        ]}
      />
    </>
  );
}
