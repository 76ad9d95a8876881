import { type ReactNode, useState } from "react";
import { TRAIT_DICE } from "../../../systems/swade/trait.ts";
import { Button, Segmented, Stepper, Switch, TextField } from "../../kit/index.ts";
import { close } from "../focus.ts";
import { send } from "../game.ts";

export function QuickExtra({ sides }: { readonly sides: readonly string[] }): ReactNode {
  const [name, setName] = useState("");
  const [damage, setDamage] = useState("");
  const [made, setMade] = useState({
    count: 4,
    die: "d6",
    parry: 5,
    toughness: 5,
    side: "foes",
    wildCard: false,
    hidden: false,
  });
  const field = <Key extends keyof typeof made>(key: Key) => ({
    value: made[key],
    onChange: (value: (typeof made)[Key]) => setMade({ ...made, [key]: value }),
  });
  const chooseDie = (die: string): void => {
    const defence = 2 + Number(die.slice(1)) / 2;
    setMade({ ...made, die, parry: defence, toughness: defence });
  };
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        const { ok } = await send("addExtra", {
          ...made,
          name: name.trim() || undefined,
          damage: damage.trim() || undefined,
        });
        if (ok) close();
      }}
    >
      <div className="row bottom">
        <TextField label="Name" placeholder="Extra" value={name} onChange={setName} />
        <Stepper label="How many" min={1} max={500} {...field("count")} />
        <Segmented label="Side" options={sides} {...field("side")} />
      </div>
      <div className="row bottom">
        <Segmented label="Every Trait" options={TRAIT_DICE} value={made.die} onChange={chooseDie} />
        <Stepper label="Parry" min={0} max={100} {...field("parry")} />
        <Stepper label="Toughness" min={0} max={100} {...field("toughness")} />
        <TextField label="Damage" placeholder="Str+d6" size={8} value={damage} onChange={setDamage} />
      </div>
      <div className="row bottom">
        <Switch label="Wild Card" {...field("wildCard")} />
        <Switch label="Hidden from players" {...field("hidden")} />
        <span className="grow" />
        <Button type="submit" variant="primary">
          Add {made.count}
        </Button>
      </div>
    </form>
  );
}

export function HeroByName(): ReactNode {
  const [names, setNames] = useState("");
  const all = names.split(",").flatMap((name) => name.trim() || []);
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        for (const name of all) if (!(await send("addHero", { name })).ok) return;
        close();
      }}
    >
      <TextField
        label="Names, with commas between"
        hint="The sheet stays on paper. Each number is asked for the first time that it matters."
        value={names}
        onChange={setNames}
      />
      <div className="row">
        <Button type="submit" variant="primary" disabled={all.length === 0}>
          Add {all.length > 1 ? `${all.length} heroes` : "hero"}
        </Button>
      </div>
    </form>
  );
}
