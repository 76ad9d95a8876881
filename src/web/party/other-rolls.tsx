import { Dices } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { RollKind } from "../../systems/fifth/table/characters.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import type { FifthView } from "../../systems/fifth/table/view.ts";
import type { MenuItem } from "../kit/index.ts";
import { Choose } from "../trackers/choose.tsx";

export const TITLES: Readonly<Record<RollKind, string>> = {
  check: "Ability check",
  save: "Saving throw",
  attack: "Attack roll",
};

const RollDialogs = lazy(() => import("./roll-dialogs.tsx"));

interface OtherRollsProps {
  readonly seen: FifthView;
  readonly character: Character;
  readonly label?: string;
  readonly more?: readonly MenuItem[];
}

/** The rolls that a character can make at any time, in a scene or out of one. */
export function OtherRolls({ seen, character, label = "Something else", more = [] }: OtherRollsProps): ReactNode {
  const [open, setOpen] = useState<RollKind | "contest">();
  return (
    <>
      <Choose
        label={label}
        icon={Dices}
        items={[
          ...(["check", "save", "attack"] as const).map((kind) => ({
            label: TITLES[kind],
            onSelect: () => setOpen(kind),
          })),
          seen.faces.length > 1 && { label: "Contest of Will", onSelect: () => setOpen("contest") },
          ...more,
        ]}
      />
      <Suspense>
        {open && <RollDialogs character={character} kind={open} onClose={() => setOpen(undefined)} />}
      </Suspense>
    </>
  );
}
