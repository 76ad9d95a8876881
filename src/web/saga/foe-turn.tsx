import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { mustDropWeapon } from "../../systems/saga/fight/defence.ts";
import { bandsBetween, fightingFoes, fightingHeroes, scoutOf } from "../../systems/saga/fight/field.ts";
import { hasTurnLeft } from "../../systems/saga/fight/turns.ts";
import type { FoeMove } from "../../systems/saga/intents.ts";
import { type Foe, isStanding } from "../../systems/saga/scene.ts";
import { ART_NAMES, type Art } from "../../systems/saga/spell.ts";
import { Button, MultiChoice, Notice, Segmented, Stepper, useShortcut } from "../kit/index.ts";
import { asOptions, send, type Viewing } from "./game.ts";
import { useManoeuvre } from "./hand/manoeuvre.tsx";

interface WithFoe extends Viewing {
  readonly foe: Foe;
}

const move = (foe: Foe, given: FoeMove): unknown => send("foe", { foe: foe.id, move: given });

const inReach = ({ view, foe }: WithFoe): typeof view.heroes =>
  view.heroes.filter((hero) => hero.place && !hero.dead && bandsBetween(foe, hero) <= foe.reach);

function Strike({
  place,
  label,
  onStrike,
}: {
  readonly place: number;
  readonly label: string;
  onStrike(): void;
}): ReactNode {
  useShortcut(String(place + 1), label, onStrike, place < 9);
  return (
    <Button icon={Swords} keys={place < 9 ? String(place + 1) : undefined} onClick={onStrike}>
      {label}
    </Button>
  );
}

function Attack({ view, foe }: WithFoe): ReactNode {
  const unarmed = mustDropWeapon(view, view.setting, foe);
  const targets = inReach({ view, foe });
  if (targets.length === 0) return <Notice tone="plain">No hero is within {foe.name}’s reach.</Notice>;
  return (
    <div className="row">
      {targets.map((hero, place) => (
        <Strike
          key={hero.id}
          place={place}
          label={`${bandsBetween(foe, hero) > 0 ? "Shoot" : "Attack"} ${hero.name}${unarmed ? " unarmed" : ""}`}
          onStrike={() => move(foe, { kind: "attack", target: hero.id, unarmed })}
        />
      ))}
    </div>
  );
}

function Manoeuvre({ view, foe }: WithFoe): ReactNode {
  const [manoeuvre, fields] = useManoeuvre(view, foe);
  return (
    <div className="row bottom">
      {fields}
      {manoeuvre && <Button onClick={() => move(foe, { kind: "manoeuvre", manoeuvre })}>Try it</Button>}
    </div>
  );
}

function Spell({ view, foe }: WithFoe): ReactNode {
  const [art, setArt] = useState<Art>("sorcery");
  const [targets, setTargets] = useState<string[]>([]);
  const [damage, setDamage] = useState(0);
  const heroes = foe.place ? fightingHeroes(view) : view.heroes.filter(isStanding);
  return (
    <div className="row bottom">
      <Segmented label="Art" options={ART_NAMES} value={art} onChange={setArt} />
      <MultiChoice label="Cast on" options={asOptions(heroes)} value={targets} onChange={setTargets} />
      <Stepper label="Damage, if any" min={0} max={200} value={damage} onChange={setDamage} />
      <Button disabled={targets.length === 0} onClick={() => move(foe, { kind: "spell", art, targets, damage })}>
        Cast
      </Button>
    </div>
  );
}

const FORMS = { Attack, Manoeuvre, Spell };

/** What the Narrator can have an NPC do. A hero then answers it with a card. */
export function FoeTurn({ view, foe }: WithFoe): ReactNode {
  const [chosen, choose] = useState<keyof typeof FORMS>();
  const { fight } = view;
  const { place } = foe;
  if (!isStanding(foe)) return <Notice tone="plain">{foe.name} has fallen.</Notice>;
  if (!fight || !place) return <Spell view={view} foe={foe} />;
  if (fight.stage === "approach") {
    if (scoutOf(view, fightingFoes(view)) !== foe || fight.scouted.includes("foes"))
      return <Notice tone="plain">Before the fight begins, the foes’ Scout may try once to change the range.</Notice>;
    return (
      <div className="row">
        <Button onClick={() => move(foe, { kind: "change-range", way: "forward" })}>Close the range</Button>
        <Button onClick={() => move(foe, { kind: "change-range", way: "back" })}>Open the range</Button>
      </div>
    );
  }
  if (fight.turn !== "foes") return <Notice tone="plain">It is the heroes’ turn.</Notice>;
  if (!hasTurnLeft(view, foe)) return <Notice tone="plain">{foe.name} has had its turn.</Notice>;
  const deeds = (["Attack", "Manoeuvre", "Spell"] as const).filter((deed) => deed !== "Manoeuvre" || !place.manoeuvred);
  const likeliest = place.manoeuvred || inReach({ view, foe }).some(isStanding) ? "Attack" : "Manoeuvre";
  const deed = deeds.find((each) => each === chosen) ?? likeliest;
  const Form = FORMS[deed];
  return (
    <>
      <Segmented label="What to do" hideLabel options={deeds} value={deed} onChange={choose} />
      <Form view={view} foe={foe} />
    </>
  );
}
