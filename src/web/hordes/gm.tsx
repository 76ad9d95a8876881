import type { ReactNode } from "react";
import { faultsOf } from "../../systems/hordes/stands/army.ts";
import { type Seen, useSeen } from "../scenes/game.ts";
import { AddStandsDialog } from "./dialogs.tsx";
import Hordes from "./hordes.tsx";
import { OptionalRules } from "./options.tsx";
import { PickedStand } from "./picked.tsx";
import { PlaceDialog } from "./place.tsx";
import { PlannedCombat } from "./plan.tsx";
import { Setup } from "./setup.tsx";

const TOOLS = { AddStandsDialog, faultsOf, OptionalRules, PickedStand, PlaceDialog, PlannedCombat, Setup };

/** The parts of the screen that need the rules. They are handed in, so that a phone never loads them. */
export type Desk = typeof TOOLS & { readonly seen: Seen };

export default function GmHordes(): ReactNode {
  const seen = useSeen();
  return seen && <Hordes desk={{ ...TOOLS, seen }} />;
}
