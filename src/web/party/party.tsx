import "../trackers/trackers.css";
import { Coffee, Moon, UserPlus, Users } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useSeen } from "../fifth/game.ts";
import { faceOf, send } from "../fifth/shown.ts";
import { Button, Empty, Page } from "../kit/index.ts";
import { useIsGm } from "../trackers/scene-page.tsx";
import { CharacterPanel } from "./character.tsx";
import { SheetDialog } from "./sheet-dialog.tsx";

export default function Party(): ReactNode {
  const [seen, isGm] = [useSeen(), useIsGm()];
  const [adding, setAdding] = useState(false);
  if (!seen) return null;
  const rank = ({ id, sheet }: (typeof seen.characters)[number]): number =>
    Number(sheet.npc) + (faceOf(seen, id)?.mine ? 0 : 2);
  const characters = seen.characters
    .filter(({ passing }) => !passing)
    .toSorted((one, other) => rank(one) - rank(other));
  const actions = isGm && (
    <>
      <Button icon={Coffee} onClick={() => send("rest", { long: false })}>
        Short rest
      </Button>
      <Button icon={Moon} onClick={() => send("rest", { long: true })}>
        Long rest
      </Button>
      <Button variant="primary" icon={UserPlus} onClick={() => setAdding(true)}>
        Add a character
      </Button>
    </>
  );
  return (
    <Page title="Party" actions={actions}>
      {characters.length === 0 && (
        <Empty icon={Users} title="Nobody here yet">
          {isGm ? "Add each hero, and any NPC who needs a sheet or Inspiration." : "The DM adds the heroes."}
        </Empty>
      )}
      <div className="grid" style={{ "--column": "19rem" } as CSSProperties}>
        {characters.map((character) => (
          <CharacterPanel key={character.id} seen={seen} character={character} />
        ))}
      </div>
      {adding && <SheetDialog rules={seen.rules} onClose={() => setAdding(false)} />}
    </Page>
  );
}
