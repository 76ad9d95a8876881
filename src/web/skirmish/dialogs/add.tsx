import { type ReactNode, useState } from "react";
import { listOf } from "../../../chance/typed.ts";
import { MOST_SOLDIERS } from "../../../systems/skirmish/terms.ts";
import type { swadeGame } from "../../../systems/swade/table/game.ts";
import { type Reply, useGame } from "../../connection/index.ts";
import { Select, Stepper, TextArea, TextField } from "../../kit/index.ts";
import { useLibrary } from "../../library/entries.ts";
import { FormDialog } from "../../trackers/form-dialog.tsx";
import { type Closable, send, type WithForce } from "../game.ts";
import { LeaderField } from "./leader.tsx";

export default function AddDialog({
  force,
  wildCard,
  onClose,
}: WithForce & Closable & { readonly wildCard: boolean }): ReactNode {
  const library = useLibrary() ?? [];
  const onTable = useGame<typeof swadeGame>("swade")?.figures.filter(({ hero }) => hero && wildCard) ?? [];
  const [[name, rank, names], setTexts] = useState(["", "", ""] as [string, string, string]);
  const [size, setSize] = useState(8);
  const [from, setFrom] = useState<string>();
  const [leader, setLeader] = useState<string>();
  const sheet = library.find(({ id }) => id === from)?.sheet;
  const hero = onTable.find(({ id }) => id === from);
  const usual = wildCard
    ? (sheet?.name ?? "Commander")
    : `Squad ${force.units.filter((unit) => !unit.sheet.wildCard).length + 1}`;
  const submit = (): Promise<Reply> => {
    const common = { name: name.trim() || usual, sheet, leader };
    if (hero) return send("enlist", { figure: hero.id, rank: rank.trim() || undefined });
    return wildCard
      ? send("addWildCard", { ...common, rank: rank.trim() || undefined })
      : send("addUnit", { ...common, size, names: listOf(names, /[\n,]/) });
  };
  const sheets = [
    { value: undefined, label: "A conscript with a rifle" },
    ...onTable.map(({ id, name }) => ({ value: id, label: `${name}, from the table` })),
    ...library.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
  ];
  return (
    <FormDialog
      title={wildCard ? "Add a leader or Wild Card" : "Add a unit of Extras"}
      confirm="Add"
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField
        label="Name"
        placeholder={hero?.name ?? usual}
        disabled={hero !== undefined}
        maxLength={200}
        value={name}
        onChange={(text) => setTexts([text, rank, names])}
      />
      <Select
        label="Sheet"
        hint="Sheets come from the Library, and can be edited afterwards."
        options={sheets}
        value={from}
        onChange={setFrom}
      />
      {wildCard ? (
        <TextField
          label="Rank"
          placeholder="Sgt."
          hint="Anyone with a rank rolls for replacements."
          maxLength={200}
          value={rank}
          onChange={(text) => setTexts([name, text, names])}
        />
      ) : (
        <>
          <Stepper label="Soldiers" min={1} max={MOST_SOLDIERS} value={size} onChange={setSize} />
          <TextArea
            label="Their names"
            hint="One a line. The rest are named for you."
            rows={3}
            value={names}
            onChange={(text) => setTexts([name, rank, text])}
          />
        </>
      )}
      {!hero && <LeaderField force={force} value={leader} onChange={setLeader} />}
    </FormDialog>
  );
}
