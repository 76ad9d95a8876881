import { Download, FilePlus, FolderOpen, Printer, Save, Swords, Table2, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { stringify } from "yaml";
import { refuse } from "../../chance/refusal.ts";
import { type Encounter, memberName } from "../../lab/fight/encounter.ts";
import { sidesAtTable } from "../../lab/fight/from-table.ts";
import { readEncounter } from "../../lab/fight/read-encounter.ts";
import { textOf } from "../../rulebook/file-text.ts";
import { FOES, HEROES } from "../../systems/swade/table/state.ts";
import type { SwadeView } from "../../systems/swade/table/view.ts";
import { randomId } from "../connection/credentials.ts";
import { shelve } from "../connection/shelf.ts";
import { Button, Dialog, download, FileDrop, Menu, toast } from "../kit/index.ts";
import { ENCOUNTER } from "../library/entries.ts";
import { send } from "../library/table-figures.ts";
import { blankEncounter, type Draft, draft, starterEncounter } from "./draft.ts";

/** The fight on the table, from where it stands now. */
export function encounterAtTable(view: SwadeView): Encounter {
  const blank = blankEncounter();
  const sides = sidesAtTable(view);
  const distance = view.figures.some(({ engaged }) => engaged) ? 0 : undefined;
  return { ...blank, name: "The fight on the table", distance, sides: [...sides, ...blank.sides.slice(sides.length)] };
}

/** Puts another encounter in the draft's place, with a way back. */
export function replaceDraft(next: Draft): void {
  const before = draft.get();
  draft.set(next);
  if (before && JSON.stringify(before) !== JSON.stringify(next))
    toast("The encounter is replaced.", "info", { label: "Undo", run: () => draft.set(before) });
}

async function setOut({ sides }: Encounter): Promise<boolean> {
  const named = sides.map((side, place) => ({ ...side, name: [HEROES, FOES][place] ?? side.name }));
  const members = named.flatMap(({ name: side, members }) =>
    members.map((member) => ({
      sheet: { ...member.sheet, name: memberName(member) },
      count: member.count,
      side,
      bennies: member.bennies,
      benched: (member.arrives ?? 1) > 1,
    })),
  );
  const ambush = named.some(({ surprised }) => surprised) ? named.find(({ surprised }) => !surprised)?.name : undefined;
  return (await send("setOut", { members, ambush })).ok;
}

/** One of the files is the encounter, and the rest are those that it names. */
async function open(files: readonly File[]): Promise<Encounter> {
  const texts = new Map(
    await Promise.all(files.map(async (file) => [file.name, textOf(await file.arrayBuffer(), file.name)] as const)),
  );
  const [name = "", text = ""] = [...texts].find(([, each]) => /\bsides"?\s*:/.test(each)) ?? [...texts][0] ?? [];
  const missing = (path: string): never => refuse(`drop ${path} along with the encounter.`);
  return readEncounter(text, { name, open: (path) => texts.get(path.split(/[/\\]/).at(-1) ?? "") ?? missing(path) });
}

export function Actions({
  draft: { id, encounter },
  view,
  ready,
}: {
  readonly draft: Draft;
  readonly view: SwadeView | undefined;
  readonly ready: boolean;
}): ReactNode {
  const [, go] = useLocation();
  const [opening, setOpening] = useState(false);
  const [party] = view ? sidesAtTable(view) : [];
  const save = async (): Promise<void> => {
    const kept = id ?? randomId();
    if (!(await shelve(ENCOUNTER, [{ id: kept, value: encounter }])).ok) return;
    draft.set({ id: kept, encounter });
    toast("Saved in the library.", "good");
  };
  const onFiles = (files: File[]): Promise<void> =>
    open(files).then(
      (read) => {
        replaceDraft({ encounter: { ...read, rules: [] } });
        setOpening(false);
        if (read.rules.length > 0)
          toast(`It is played by this campaign's rules. The file asks for: ${read.rules.join(", ")}.`);
      },
      (error: Error) => toast(error.message, "bad"),
    );
  return (
    <>
      <Button icon={Save} disabled={!ready} onClick={save}>
        Save
      </Button>
      <Button
        variant="primary"
        icon={Swords}
        disabled={!ready}
        onClick={async () => (await setOut(encounter)) && go("~/fight")}
      >
        Take it to the table
      </Button>
      <Menu
        label="More for the encounter"
        items={[
          { label: "New encounter", icon: FilePlus, onSelect: () => replaceDraft({ encounter: blankEncounter() }) },
          { label: "An example", icon: FilePlus, onSelect: () => replaceDraft({ encounter: starterEncounter() }) },
          {
            label: "Use the party at the table",
            icon: Users,
            disabled: !party?.members.length,
            onSelect: () =>
              party && replaceDraft({ id, encounter: { ...encounter, sides: encounter.sides.with(0, party) } }),
          },
          {
            label: "Use the fight on the table",
            icon: Table2,
            disabled: !view?.figures.length,
            onSelect: () => view && replaceDraft({ encounter: encounterAtTable(view) }),
          },
          { label: "Open a file…", icon: FolderOpen, onSelect: () => setOpening(true) },
          {
            label: "Save as a file",
            icon: Download,
            disabled: !ready,
            onSelect: () =>
              download(`${encounter.name ?? "encounter"}.yaml`, stringify(encounter, { aliasDuplicateObjects: false })),
          },
          { label: "Print", icon: Printer, disabled: !ready, onSelect: () => window.print() },
        ]}
      />
      {opening && (
        <Dialog title="Open an encounter" onClose={() => setOpening(false)}>
          <FileDrop label="Drop its YAML or JSON, with any character files that it names" multiple onFiles={onFiles} />
        </Dialog>
      )}
    </>
  );
}
