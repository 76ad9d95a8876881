import { UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Empty } from "../kit/index.ts";
import { SheetDialog } from "../party/sheet-dialog.tsx";
import { SceneChoice } from "../trackers/scene-page.tsx";
import { ChaseSetup } from "./chase/setup.tsx";
import { useSeen } from "./game.ts";
import { QuickSetup } from "./quick/setup.tsx";
import { heroesOf } from "./shown.ts";
import { TaskSetup } from "./task/setup.tsx";

export default function Setups(): ReactNode {
  const seen = useSeen();
  const [adding, setAdding] = useState(false);
  if (!seen) return null;
  const add = (
    <Button variant="primary" icon={UserPlus} onClick={() => setAdding(true)}>
      Add a character
    </Button>
  );
  const lacking = (heroesOf(seen).length === 0 || adding) && (
    <Empty icon={Users} title="First, the party" actions={add}>
      A name, a level, six scores and a few skills are all that a hero needs here.
    </Empty>
  );
  return (
    <>
      <SceneChoice
        records={seen.records}
        lacking={lacking}
        kinds={[
          { label: "Dramatic Task", form: <TaskSetup seen={seen} /> },
          { label: "Chase", form: <ChaseSetup seen={seen} /> },
          { label: "Quick Encounter", form: <QuickSetup seen={seen} /> },
        ]}
      />
      {adding && <SheetDialog rules={seen.rules} onClose={() => setAdding(false)} />}
    </>
  );
}
