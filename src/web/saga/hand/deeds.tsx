import { type ReactNode, useState } from "react";
import { bestWeapon } from "../../../systems/saga/fight/attack.ts";
import { bandsBetween, fightingHeroes, scoutOf } from "../../../systems/saga/fight/field.ts";
import { combined, groupOf, largestPhysique, pastLimit } from "../../../systems/saga/fight/groups.ts";
import { UNARMED } from "../../../systems/saga/gear.ts";
import { woundsOf } from "../../../systems/saga/hero.ts";
import type { Way } from "../../../systems/saga/intents.ts";
import type { Foe } from "../../../systems/saga/scene.ts";
import type { Hero } from "../../../systems/saga/state.ts";
import { MultiChoice, Segmented, Select } from "../../kit/index.ts";
import { asOptions, type WithHero } from "../game.ts";
import { ActionFields, PLAIN_ACTION, tidied } from "./action-fields.tsx";
import { Hand, RestingHand } from "./hand.tsx";
import { useManoeuvre } from "./manoeuvre.tsx";
import { useTarget } from "./target.tsx";

export function Attack({ view, hero }: WithHero): ReactNode {
  const [target, targetChoice] = useTarget(view, hero);
  const [weapon, setWeapon] = useState<string>();
  if (!target) return <RestingHand hero={hero} />;
  const weapons = [...hero.weapons, UNARMED].map(({ name, rating }) => ({ value: name, label: `${name} +${rating}` }));
  return (
    <>
      <div className="row bottom">
        {targetChoice}
        {!groupOf(view, hero) && (
          <Select<string | undefined>
            label="Weapon"
            options={[
              {
                value: undefined,
                label: `The best (${bestWeapon({ scene: view, setting: view.setting, hero }, hero, target as Foe).name})`,
              },
              ...weapons,
            ]}
            value={weapon}
            onChange={setWeapon}
          />
        )}
      </div>
      <Hand view={view} hero={hero} intent={{ kind: "attack", target: target.id, weapon }} />
    </>
  );
}

export function Manoeuvring({ view, hero }: WithHero): ReactNode {
  const [manoeuvre, fields] = useManoeuvre(view, hero);
  if (!manoeuvre) return <RestingHand hero={hero} />;
  return (
    <>
      {fields}
      <Hand view={view} hero={hero} intent={{ kind: "manoeuvre", manoeuvre }} />
    </>
  );
}

export const companionsOf = ({ view, hero }: WithHero): Hero[] =>
  fightingHeroes(view).filter((other) => other !== hero && bandsBetween(hero, other) === 0 && !groupOf(view, other));

export function Grouping({ view, hero }: WithHero): ReactNode {
  const companions = companionsOf({ view, hero });
  const limit = largestPhysique(view);
  const [chosen, choose] = useState<string[]>();
  const members = [hero];
  for (const other of companions)
    if (chosen ? chosen.includes(other.id) : !other.place?.acted && !pastLimit([...members, other], limit))
      members.push(other);
  const others = members.slice(1).map(({ id }) => id);
  return (
    <>
      <MultiChoice label="With" options={asOptions(companions)} value={others} onChange={choose} />
      <p className="muted small">
        Together: Strength {combined(members, "strength").value}, Endurance {combined(members, "endurance").value}.{" "}
        {Number.isFinite(limit) && `Neither may pass ${limit}.`}
      </p>
      <Hand view={view} hero={hero} intent={{ kind: "group", with: others }} />
    </>
  );
}

export function ChangingRange({ view, hero }: WithHero): ReactNode {
  const [way, setWay] = useState<Way>("forward");
  const [chosen, choose] = useState(false);
  const forAll = scoutOf(view, fightingHeroes(view)) === hero && !view.fight?.scouted.includes("heroes");
  const keen = hero.codes.perception === "A";
  const alone = keen && (chosen || !forAll);
  const ways = [
    { value: "forward", label: "Close it" },
    { value: "back", label: "Open it" },
  ] as const;
  const whom = [
    { value: false, label: "Everyone" },
    { value: true, label: "Myself" },
  ];
  return (
    <>
      <div className="row bottom">
        <Segmented<Way> label="The range" options={ways} value={way} onChange={setWay} />
        {keen && forAll && <Segmented label="For" options={whom} value={alone} onChange={choose} />}
      </div>
      <Hand view={view} hero={hero} intent={{ kind: "change-range", way, alone }} />
    </>
  );
}

export const patientsOf = ({ view }: WithHero): Hero[] =>
  view.heroes.filter((each) => !each.dead && !each.tended && woundsOf(view.setting, each) > 0);

export function FirstAid({ view, hero }: WithHero): ReactNode {
  const patients = patientsOf({ view, hero });
  const [chosen, choose] = useState<string>();
  const patient = (patients.find(({ id }) => id === chosen) ?? patients[0] ?? hero).id;
  return (
    <>
      <Segmented label="Patient" options={asOptions(patients)} value={patient} onChange={choose} />
      <Hand view={view} hero={hero} intent={{ kind: "first-aid", patient }} />
    </>
  );
}

export function FreeAction({ view, hero }: WithHero): ReactNode {
  const [action, setAction] = useState(PLAIN_ACTION);
  return (
    <>
      <ActionFields view={view} heroes={[hero]} value={action} onChange={setAction} />
      <Hand view={view} hero={hero} intent={tidied(action)} />
    </>
  );
}
