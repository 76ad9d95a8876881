import { type ReactNode, useState } from "react";
import { skills } from "../../../systems/swade/skills.ts";
import { swadeGame } from "../../../systems/swade/table/game.ts";
import { ATTRIBUTES } from "../../../systems/swade/trait.ts";
import { useRules } from "../../connection/rules.ts";
import {
  Button,
  Dialog,
  Fold,
  type FormValues,
  OddsBar,
  SchemaForm,
  Segmented,
  Select,
  Stepper,
  Switch,
  titleOf,
} from "../../kit/index.ts";
import { close } from "../focus.ts";
import { type SwadeView, send, useRollOdds } from "../game.ts";
import { alike, figuresIn, groupName } from "../lineup.ts";
import { asModifiers, ModifierStepper } from "../modifier.tsx";
import { OneFigure, SomeFigures } from "./figure-choice.tsx";

const COMMON = ["Notice", "Athletics", "Stealth", "Persuasion", "Common Knowledge", ...ATTRIBUTES.map(titleOf)];
const DRAWN_HERE = ["trait", "figures", "modifiers", "targetNumber", "against", "resist"];

/** Asks a Trait roll of any figures. A player with a phone is asked there. */
export default function RollCall({
  view,
  figures: first,
}: {
  readonly view: SwadeView;
  readonly figures: readonly string[];
}): ReactNode {
  const [figures, setFigures] = useState([...first]);
  const [trait, setTrait] = useState("Notice");
  const [modifier, setModifier] = useState(0);
  const [targetNumber, setTargetNumber] = useState(4);
  const [against, setAgainst] = useState<string>();
  const [resist, setResist] = useState<string>();
  const [secret, setSecret] = useState(false);
  const [more, setMore] = useState<FormValues>({});
  const known = useRules()?.entries(skills) ?? [];
  const own = figuresIn(view, [...figures, against]).flatMap(({ sheet }) =>
    Object.keys(view.sheets[sheet ?? ""]?.skills ?? {}),
  );
  const traits = [...new Set([...COMMON, ...own, ...known.map(({ name }) => name)])].sort();
  const among = view.figures.filter(({ id, benched, state }) => first.includes(id) || !(benched || state.dead));

  const how = {
    ...more,
    ...(against ? { against, resist } : { targetNumber }),
    trait,
    modifiers: asModifiers(modifier),
  };
  const rollers = alike(figuresIn(view, figures));
  const chances = useRollOdds(rollers.map(([{ id }]) => ({ ...how, figure: id })));

  const ask = async (): Promise<void> => {
    const { ok } = await send("ask", { ...how, figures }, { secret });
    if (ok) close();
  };
  return (
    <Dialog
      title="Call for a roll"
      onClose={close}
      footer={
        <>
          <span className="grow">
            <Switch label="In secret" value={secret} onChange={setSecret} />
          </span>
          <Button variant="primary" disabled={figures.length === 0} onClick={ask}>
            Roll {trait}
          </Button>
        </>
      }
    >
      <Segmented label="Trait" options={COMMON} value={trait} onChange={setTrait} />
      <div className="row bottom">
        <Select label="or any other" options={traits} value={trait} onChange={setTrait} />
        <ModifierStepper value={modifier} onChange={setModifier} />
        {!against && <Stepper label="Target" min={1} max={100} value={targetNumber} onChange={setTargetNumber} />}
      </div>
      <SomeFigures label="Who rolls" among={among} value={figures} onChange={setFigures} />
      <div className="row bottom">
        {rollers.map((group, place) => {
          const chance = chances[place];
          return chance !== undefined && <OddsBar key={group[0].id} label={groupName(group)} chance={chance} />;
        })}
      </div>
      <Fold title="Opposed">
        <div className="row bottom">
          <OneFigure label="Opposed by" optional among={among} value={against} onChange={setAgainst} />
          <Select
            label="who rolls"
            options={[{ value: undefined, label: "The usual Trait" }, ...traits]}
            value={resist}
            onChange={setResist}
          />
        </div>
      </Fold>
      <SchemaForm
        schema={swadeGame.commands.ask.input}
        omit={DRAWN_HERE}
        rare={["bonusDie", "tags"]}
        value={more}
        onChange={setMore}
      />
    </Dialog>
  );
}
