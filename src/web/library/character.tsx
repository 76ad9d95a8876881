import { ChevronsUp, Copy, Download, Pencil, Swords, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { useRules } from "../connection/rules.ts";
import { unshelve } from "../connection/shelf.ts";
import { Button, Menu, Panel, toast } from "../kit/index.ts";
import { CHARACTER, type Entry, isHero, save } from "./entries.ts";
import { exportItems } from "./exporting.ts";
import { Preview } from "./preview.tsx";
import { SheetEditor } from "./sheet-editor.tsx";
import { putOnTable } from "./table-figures.ts";

interface CharacterProps {
  readonly entry: Entry;
  onShow(id: string): void;
}

export function Character({ entry, onShow }: CharacterProps): ReactNode {
  const { sheet } = entry;
  const rules = useRules();
  const [, go] = useLocation();
  const [edited, setEdited] = useState<Sheet>();

  const store = async (next: Sheet, over?: Entry): Promise<void> => {
    const id = await save(next, over && !over.starter ? over.id : undefined);
    if (!id) return;
    setEdited(undefined);
    onShow(id);
  };
  const join = async (side: string): Promise<void> => {
    if (await putOnTable(sheet, side))
      toast(`${sheet.name} joins the ${side}.`, "good", { label: "Go to the fight", run: () => go("~/fight") });
  };
  const remove = async (): Promise<void> => {
    if ((await unshelve(CHARACTER, [entry.id])).ok)
      toast(`${sheet.name} is deleted.`, "info", { label: "Undo", run: () => store(sheet, entry) });
  };

  const [side, other] = isHero(sheet) ? ["heroes", "foes"] : ["foes", "heroes"];
  const editing = (
    <>
      <Button onClick={() => setEdited(undefined)}>Cancel</Button>
      <Button variant="primary" onClick={() => store(edited as Sheet, entry)}>
        {entry.starter ? "Save a copy" : "Save"}
      </Button>
    </>
  );
  const actions = (
    <>
      <Button variant="primary" icon={Swords} onClick={() => join(side as string)}>
        Add to the {side}
      </Button>
      <Button icon={Pencil} onClick={() => setEdited(sheet)}>
        Edit
      </Button>
      <Menu label="Export" showLabel icon={Download} items={exportItems([sheet], rules)} />
      <Menu
        label={`More for ${sheet.name}`}
        items={[
          { label: "Open in the builder", icon: ChevronsUp, onSelect: () => go(`~/builder/library/${entry.id}`) },
          { label: `Add to the ${other}`, icon: Swords, onSelect: () => join(other as string) },
          {
            label: "Duplicate",
            icon: Copy,
            onSelect: () => store({ ...sheet, name: `${sheet.name.slice(0, 190)} (copy)` }),
          },
          !entry.starter && { label: "Delete", icon: Trash2, danger: true, onSelect: remove },
        ]}
      />
    </>
  );
  return (
    <Panel title={sheet.name} actions={edited ? editing : actions}>
      {edited ? <SheetEditor sheet={edited} onChange={setEdited} /> : <Preview sheet={sheet} />}
    </Panel>
  );
}
