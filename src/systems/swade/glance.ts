import type { Use } from "../../chance/chance.ts";
import { usualChoices } from "../../chance/choices.ts";
import { plural } from "../../chance/story.ts";
import { isCounted } from "./attacks/ammunition.ts";
import { CONDITIONS, hasCondition, titled } from "./conditions.ts";
import { parryOf, toughnessOf } from "./defences.ts";
import type { Figure } from "./figure.ts";
import { paceOf, runningDieOf } from "./pace.ts";
import { arcanaOf } from "./powers/known.ts";
import { hasPool, pointsLeft } from "./powers/pool.ts";
import { holds, resourceLeft, resources } from "./resources.ts";
import { spanText } from "./spans.ts";
import { inTally, type State } from "./state.ts";
import { makeTrait } from "./trait.ts";
import { capacityOf, shotsOf } from "./weapons.ts";
import { woundsCarried } from "./wounds.ts";

export interface Label {
  readonly label: string;
  readonly about?: string;
  readonly tone: "bad" | "info";
}

const STANCES = { none: "", wild: "Wild Attack", defend: "Defending", aiming: "Aiming", aimed: "Aiming" };

/** Everything that a figure is under, in words. */
export function labelsOf(state: State): Label[] {
  if (state.dead) return [{ label: "Dead", tone: "bad" }];
  const harms = [
    state.incapacitated && "Incapacitated",
    state.bleeding && "Bleeding Out",
    ...CONDITIONS.map(
      (each) => hasCondition(state, each) && !(each === "shaken" && state.incapacitated) && titled(each),
    ),
    ["", "Fatigued", "Exhausted"][Math.min(2, state.fatigue)],
  ];
  const doings = [
    STANCES[state.stance],
    state.conviction > 0 && plural(state.conviction, "Conviction token"),
    state.running && "Running",
    state.grip === "holding" && "Holding a foe",
    state.extraActions > 0 && `${state.extraActions + 1} actions`,
  ];
  const lasting = state.lasting.map(({ name, about }): Label => {
    const [turns, seconds] = [inTally(state.countdown, name), inTally(state.expires, name)];
    const left = turns > 0 ? plural(turns, "turn") : seconds > 0 && spanText(seconds);
    return { label: left ? `${name} (${left})` : name, tone: "info", ...(about && { about }) };
  });
  return [
    ...harms.flatMap((label): Label[] => (label ? [{ label, tone: "bad" }] : [])),
    ...doings.flatMap((label): Label[] => (label ? [{ label, tone: "info" }] : [])),
    ...lasting,
  ];
}

/** A figure's numbers as they stand. A paper hero's are 0 until its player has been asked. */
export interface Numbers {
  readonly parry: number;
  readonly toughness: number;
  readonly pace: number;
  readonly runningDie: string;
  /** The Wounds that it can carry and still stand. */
  readonly wounds: number;
  /** Shots in each weapon that runs out, and a rule file's resources. */
  readonly supplies: readonly { readonly name: string; readonly left: number; readonly of: number }[];
}

const LOOKING: Use = {
  choices: usualChoices,
  chance: {
    use: "odds",
    ask() {
      throw new Error("Looking at a figure rolls no dice");
    },
  },
};

export function numbersOf(figure: Figure): Numbers {
  const self = figure.copy();
  const known = (number: string): boolean =>
    !self.sheet.paper || Object.keys(figure.state.marks).some((mark) => mark.startsWith(`paper ${number}`));
  const shots = self.sheet.weapons.flatMap((weapon) => {
    const of = capacityOf(weapon);
    return isCounted(self, weapon)
      ? [{ name: weapon.name, left: Math.max(0, of - self.spent(shotsOf(weapon))), of }]
      : [];
  });
  const points = hasPool(self) ? [{ name: "Power Points", left: pointsLeft(self), of: arcanaOf(self).points }] : [];
  const held = self.rules.entries(resources).filter((resource) => holds(self, resource));
  return {
    parry: known("parry") ? parryOf(LOOKING, self, { defending: true }).value : 0,
    toughness: known("toughness") ? toughnessOf(LOOKING, self, { defending: true }, 0).value : 0,
    pace: paceOf(self),
    runningDie: makeTrait(runningDieOf(self)),
    wounds: woundsCarried(self),
    supplies: [
      ...shots,
      ...points,
      ...held.map(({ name, amount }) => ({ name, left: resourceLeft(self, name), of: amount })),
    ],
  };
}
