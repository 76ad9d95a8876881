import { type ReactNode, useState } from "react";
import { times } from "../../../chance/lists.ts";
import { listOf } from "../../../chance/typed.ts";
import { ABILITIES, type Ability } from "../../../systems/saga/abilities.ts";
import { cardName } from "../../../systems/saga/cards.ts";
import { rangeName } from "../../../systems/saga/fight/field.ts";
import type { Side } from "../../../systems/saga/intents.ts";
import { type Figure, isHero, isStanding } from "../../../systems/saga/scene.ts";
import { MultiChoice, Segmented, Select, Stepper, TextField } from "../../kit/index.ts";
import { asOptions, type Closable, send, type Viewing, type WithHero } from "../game.ts";
import { ActionFields, PLAIN_ACTION, tidied } from "../hand/action-fields.tsx";
import { FormDialog } from "./form.tsx";

const idsOf = (figures: readonly Figure[]): string[] => figures.map(({ id }) => id);

export interface Meeting {
  readonly heroes: string[];
  readonly foes: string[];
  readonly range: number;
  readonly ambush?: Side;
}

const RANGES = times(6, (bands) => ({ value: bands, label: bands === 5 ? "Five bands" : rangeName(bands) }));
const AMBUSHES = [
  { value: undefined, label: "None" },
  { value: "heroes", label: "By the heroes" },
  { value: "foes", label: "By the foes" },
] as const;

/** Who meets whom, and how: everyone who is standing, until the Narrator says otherwise. */
export function useMeeting({ view }: Viewing): [Meeting, ReactNode] {
  const [heroes, foes] = [view.heroes.filter(isStanding), view.npcs.filter(isStanding)];
  const [meeting, setMeeting] = useState<Meeting>({ heroes: idsOf(heroes), foes: idsOf(foes), range: 2 });
  const change = (changes: Partial<Meeting>): void => setMeeting({ ...meeting, ...changes });
  return [
    meeting,
    <>
      <Segmented
        label="Starting range"
        options={RANGES}
        value={meeting.range}
        onChange={(range) => change({ range })}
      />
      <Segmented<Side | undefined>
        label="Ambush"
        options={AMBUSHES}
        value={meeting.ambush}
        onChange={(ambush) => change({ ambush })}
      />
      <MultiChoice
        label="Heroes"
        options={asOptions(heroes)}
        value={meeting.heroes}
        onChange={(ids) => change({ heroes: ids })}
      />
      <MultiChoice
        label="Foes"
        options={asOptions(foes)}
        value={meeting.foes}
        onChange={(ids) => change({ foes: ids })}
      />
    </>,
  ];
}

export function FightDialog({ view, onClose }: Viewing & Closable): ReactNode {
  const [meeting, fields] = useMeeting({ view });
  return (
    <FormDialog title="A fight" verb="Start" onClose={onClose} onSubmit={() => send("start-fight", meeting)}>
      {fields}
    </FormDialog>
  );
}

export function AskDialog({ view, onClose }: Viewing & Closable): ReactNode {
  const standing = view.heroes.filter(isStanding);
  const [heroes, setHeroes] = useState(idsOf(standing));
  const [action, setAction] = useState(PLAIN_ACTION);
  return (
    <FormDialog
      title="Ask for an action"
      verb="Ask"
      onClose={onClose}
      onSubmit={() => send("ask", { heroes, action: tidied(action) })}
    >
      <ActionFields view={view} heroes={standing} value={action} onChange={setAction} />
      <MultiChoice label="Of" options={asOptions(standing)} value={heroes} onChange={setHeroes} />
    </FormDialog>
  );
}

export function RestDialog({ view, onClose }: Viewing & Closable): ReactNode {
  const { hoursPerCard, pointsPerHour } = view.setting;
  const [hours, setHours] = useState(hoursPerCard);
  return (
    <FormDialog title="Rest" verb="Rest" onClose={onClose} onSubmit={() => send("rest", { hours })}>
      <Stepper
        label="Hours"
        hint={`A card heals in ${hoursPerCard} hours, and spell points return at ${pointsPerHour} an hour.`}
        min={1}
        max={10_000}
        value={hours}
        onChange={setHours}
      />
    </FormDialog>
  );
}

export function HarmDialog({ figure, onClose }: Closable & { readonly figure: Figure }): ReactNode {
  const [deed, setDeed] = useState<"wound" | "heal">("wound");
  const [amount, setAmount] = useState(1);
  const [trump, setTrump] = useState<Ability>();
  const { id } = figure;
  return (
    <FormDialog
      title={`Wound or heal ${figure.name}`}
      verb="Apply"
      onClose={onClose}
      onSubmit={() =>
        deed === "wound" ? send("wound", { figure: id, damage: amount, trump }) : send("heal", { figure: id, amount })
      }
    >
      <div className="row bottom">
        <Stepper
          label={deed === "heal" && isHero(figure) ? "Cards" : "Damage"}
          min={1}
          max={200}
          value={amount}
          onChange={setAmount}
        />
        <Segmented<typeof deed> label="To" options={["wound", "heal"]} value={deed} onChange={setDeed} />
        {deed === "wound" && isHero(figure) && (
          <Select<Ability | undefined>
            label="Trump in paying it"
            options={[undefined, ...ABILITIES]}
            value={trump}
            onChange={setTrump}
          />
        )}
      </div>
    </FormDialog>
  );
}

export function SetHandDialog({ hero, onClose }: Pick<WithHero, "hero"> & Closable): ReactNode {
  const [text, setText] = useState(hero.hand.map(cardName).join(", "));
  return (
    <FormDialog
      title={`${hero.name}’s hand`}
      verb="Set the hand"
      onClose={onClose}
      onSubmit={() => send("set-hand", { hero: hero.id, cards: listOf(text) })}
    >
      <TextField
        label="Cards"
        hint="The cards that the player really holds, with commas between: 5 swords, 10 dragons"
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
