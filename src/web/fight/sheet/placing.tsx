import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { swadeGame } from "../../../systems/swade/table/game.ts";
import type { InputOf } from "../../connection/index.ts";
import { Button, Select, Switch, TextField } from "../../kit/index.ts";
import { type SwadeView, send } from "../game.ts";
import { alike, type Group, groupName, idsOf } from "../lineup.ts";

/** A text that is sent when the typing is over. */
function Renaming({
  label,
  value,
  hint,
  onDone,
}: {
  readonly label: string;
  readonly value: string;
  readonly hint?: string;
  onDone(text: string): void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  const finish = (): void => {
    if (typed !== undefined && typed.trim() !== value) onDone(typed.trim());
    setTyped(undefined);
  };
  return (
    <TextField
      label={label}
      placeholder={hint}
      value={typed ?? value}
      onChange={setTyped}
      onBlur={finish}
      onKeyDown={({ key }) => key === "Enter" && finish()}
    />
  );
}

/** How figures stand at the table: their side, their leader, and what players see of them. */
export function Placing({
  view,
  chosen,
  whole,
}: {
  readonly view: SwadeView;
  readonly chosen: Group;
  readonly whole: boolean;
}): ReactNode {
  const [first] = chosen;
  const figures = idsOf(chosen);
  const arrange = (changes: Omit<InputOf<typeof swadeGame, "arrange">, "figures">): unknown =>
    send("arrange", { figures, ...changes });
  const leaders = alike(view.figures.filter(({ id, runBy }) => !runBy && !figures.includes(id)));
  return (
    <>
      <h3>What players see</h3>
      <div className="grid">
        <Switch
          label="Hidden"
          hint="Neither it nor its rolls are shown."
          value={first.hidden}
          onChange={(hidden) => arrange({ hidden })}
        />
        <Switch
          label="Open numbers"
          hint="Its sheet, Parry and Toughness are shown."
          value={first.open}
          onChange={(open) => arrange({ open })}
        />
        <Renaming
          label="Known to players as"
          hint="Its own name"
          value={first.alias ?? ""}
          onDone={(alias) => arrange({ alias: alias || null })}
        />
      </div>
      <h3>Its place</h3>
      <div className="grid">
        {chosen.length === 1 && <Renaming label="Name" value={first.name} onDone={(name) => arrange({ name })} />}
        <Renaming
          label="Side (heroes, foes or any other)"
          value={first.side}
          onDone={(side) => arrange({ side: side.toLowerCase() })}
        />
        <Select
          label="Acts on the card of"
          options={[
            { value: undefined, label: "No one else" },
            ...leaders.map((group) => ({ value: group[0].id, label: groupName(group) })),
          ]}
          value={first.runBy}
          onChange={(runBy) => arrange({ runBy: runBy ?? null })}
        />
        {first.runBy && (
          <Switch
            label="Mount"
            hint="It carries that figure."
            value={first.ridden === true}
            onChange={(ridden) => arrange({ ridden })}
          />
        )}
        <Switch
          label="A player’s hero"
          hint="A phone can claim it."
          value={first.hero}
          onChange={(hero) => arrange({ hero })}
        />
        <Switch
          label="Sits out"
          hint="It stays in the campaign, and is dealt no card."
          value={first.benched}
          onChange={(benched) => arrange({ benched })}
        />
      </div>
      <div className="row">
        {!whole && <Button onClick={() => arrange({ regroup: true })}>Split off, with a card of their own</Button>}
        {first.hero && <Button onClick={() => send("advance", { figures })}>Give an Advance</Button>}
        {first.hero && (
          <Link className="button" href={`~/builder/table/${first.id}`}>
            Spend Advances in the builder
          </Link>
        )}
        <Button variant="danger" icon={Trash2} onClick={() => send("remove", { figures })}>
          Remove from the table
        </Button>
      </div>
    </>
  );
}
