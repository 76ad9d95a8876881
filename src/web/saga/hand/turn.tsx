import { type ComponentType, type ReactNode, useState } from "react";
import { callOn } from "../../../systems/saga/calls.ts";
import { canStrike } from "../../../systems/saga/fight/attack.ts";
import { fightingFoes, fightingHeroes, scoutOf, winnerOf } from "../../../systems/saga/fight/field.ts";
import { groupOf, largestPhysique } from "../../../systems/saga/fight/groups.ts";
import { hasTurnLeft } from "../../../systems/saga/fight/turns.ts";
import { isStanding } from "../../../systems/saga/scene.ts";
import { Notice, Segmented } from "../../kit/index.ts";
import type { WithHero } from "../game.ts";
import {
  Attack,
  ChangingRange,
  companionsOf,
  FirstAid,
  FreeAction,
  Grouping,
  Manoeuvring,
  patientsOf,
} from "./deeds.tsx";
import { Hand, RestingHand } from "./hand.tsx";
import { SpellBuilder } from "./spell-builder.tsx";
import { Spread } from "./spread.tsx";

const DEEDS = {
  Attack,
  Manoeuvre: Manoeuvring,
  "Form a group": Grouping,
  "Change range": ChangingRange,
  Spell: SpellBuilder,
  "First aid": FirstAid,
  Action: FreeAction,
  Wait: RestingHand,
} satisfies Record<string, ComponentType<WithHero>>;

type Deed = keyof typeof DEEDS;

/** What a hero could set out to do now, the likeliest first. */
function deedsOf({ view, hero }: WithHero): Deed[] {
  const { fight, setting } = view;
  const { place } = hero;
  const only = (deed: Deed, open: unknown): Deed[] => (open ? [deed] : []);
  const spell = only("Spell", hero.spheres.length > 0);
  if (!fight || !place) return ["Action", ...spell, ...only("First aid", !fight && patientsOf({ view, hero }).length)];
  if (fight.stage === "approach") {
    const scouts = scoutOf(view, fightingHeroes(view)) === hero && !fight.scouted.includes("heroes");
    return [
      scouts || (hero.codes.perception === "A" && !place.manoeuvred) ? "Change range" : "Wait",
      ...spell,
      "Action",
    ];
  }
  if (!hasTurnLeft(view, hero) || winnerOf(view)) return ["Wait", ...spell, "Action"];
  const inReach = fightingFoes(view).some((foe) => canStrike({ scene: view, setting, hero }, foe));
  const canGroup = largestPhysique(view) >= setting.groupPhysique && !groupOf(view, hero) && !place.scattered;
  const manoeuvre = only("Manoeuvre", !place.manoeuvred);
  return [
    ...(inReach ? (["Attack", ...manoeuvre] as const) : ([...manoeuvre, "Attack"] as const)),
    ...only("Form a group", canGroup && companionsOf({ view, hero }).length),
    ...spell,
    "Action",
  ];
}

function Choosing({ view, hero }: WithHero): ReactNode {
  const [chosen, choose] = useState<Deed>();
  const deeds = deedsOf({ view, hero });
  const deed = deeds.find((each) => each === chosen) ?? deeds[0] ?? "Action";
  const Form = DEEDS[deed];
  const inOrder = (Object.keys(DEEDS) as Deed[]).filter((each) => deeds.includes(each));
  return (
    <>
      {deeds.length > 1 && <Segmented label="What to do" hideLabel options={inOrder} value={deed} onChange={choose} />}
      <div className="saga-turn">
        <Form view={view} hero={hero} />
      </div>
    </>
  );
}

/** What is asked of a hero, or else what they may do, with their hand. */
export function Turn({ view, hero }: WithHero): ReactNode {
  const call = callOn(view, hero);
  const { fight } = view;
  if (call?.kind === "spread")
    return (
      <>
        <Spread key={call.id} view={view} call={call} />
        <RestingHand hero={hero} />
      </>
    );
  if (!isStanding(hero))
    return (
      <Notice tone="bad">
        {hero.dead ? `${hero.name} is dead.` : `${hero.name} is unconscious until a card is healed.`}
      </Notice>
    );
  if (call) return <Hand key={call.id} view={view} hero={hero} call={call} />;
  return <Choosing key={`${fight?.stage} ${fight?.round} ${fight?.turn}`} view={view} hero={hero} />;
}
