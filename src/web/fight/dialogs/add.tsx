import { NotebookPen, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Dialog } from "../../kit/index.ts";
import { AddFigures, type Chosen } from "../../library/add-figures.tsx";
import { putOnTable } from "../../library/table-figures.ts";
import { close } from "../focus.ts";
import type { SwadeView } from "../game.ts";
import { HeroByName, QuickExtra } from "./quick-figures.tsx";

async function addAll(chosen: readonly Chosen[]): Promise<boolean> {
  for (const { sheet, side, count } of chosen) if (!(await putOnTable(sheet, side, count))) return false;
  return true;
}

export default function Add({ view }: { readonly view: SwadeView }): ReactNode {
  const [quick, setQuick] = useState<"Generic Extras" | "Heroes by name">();
  const sides = [...new Set(["heroes", "foes", ...view.figures.map(({ side }) => side)])];
  if (quick)
    return (
      <Dialog title={quick} onClose={close}>
        {quick === "Generic Extras" ? <QuickExtra sides={sides} /> : <HeroByName />}
      </Dialog>
    );
  return (
    <AddFigures sides={sides} onAdd={addAll} onClose={close}>
      <div className="row">
        <span className="field-label">Or with no stat block</span>
        <Button icon={Users} onClick={() => setQuick("Generic Extras")}>
          Generic Extras
        </Button>
        <Button icon={NotebookPen} onClick={() => setQuick("Heroes by name")}>
          Heroes by name
        </Button>
      </div>
    </AddFigures>
  );
}
