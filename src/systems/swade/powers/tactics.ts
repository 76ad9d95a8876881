import type { Figure } from "../figure.ts";
import { whyNotPaid } from "./cast.ts";
import {
  type Casting,
  type CastOptions,
  castOptions,
  choicesFor,
  costsOf,
  modifiersFor,
  planCasting,
  rangeOf,
} from "./casting.ts";
import { arcanaOf, type KnownPower } from "./known.ts";
import { paymentOf } from "./payment.ts";
import type { Power } from "./power.ts";

/** How many a template is taken to cover where there is no map. */
export const COVERED = { small: 2, medium: 3, large: 4, cone: 3, stream: 3 } as const;

/** What a casting is for, in a fight. */
export type Purpose = "damage" | "hinder" | "heal" | "relieve" | "strengthen";

/** One way to cast one power, for tactics to weigh. */
export interface OpenCasting {
  readonly power: string;
  /** The cast action's options. `cover`, `light` and `inMelee` can be added. */
  readonly options: CastOptions;
  readonly aim: "foe" | "ally" | "self";
  readonly purpose: Purpose;
  /** In inches; 0 is touch. */
  readonly range: number;
  /** How many targets it takes at this cost. */
  readonly targets: number;
  /** In Power Points, even under rules that do not count them. */
  readonly cost: number;
  /** It risks more than a plain casting does. */
  readonly risky: boolean;
  /** Cover makes it miss, and in melee it is rolled against Parry. */
  readonly missile: boolean;
  /** The name of the lasting effect that it leaves on a target, so that it is not cast twice. */
  readonly leaves: string | undefined;
}

const FIGHTING_STATS = /"(attack|attacksAgainst|damage|armor|toughness|parry|dieSteps|roll)"/;

function purposeOf({ aim, success, choice, slow, shakenOffBy }: Power): Purpose | undefined {
  if (aim === "place" || slow) return undefined;
  const deeds = JSON.stringify(success?.do ?? []);
  const rules = JSON.stringify(success?.rules?.filter(({ when }) => !when?.tag && !when?.against) ?? []);
  if (aim === "foe") {
    if (success?.damage) return "damage";
    const banishes = deeds.includes("woundsPerRaise");
    return (/"(become|frighten)"/.test(deeds) && !banishes) || (shakenOffBy && FIGHTING_STATS.test(rules))
      ? "hinder"
      : undefined;
  }
  if (deeds.includes('"mend"')) return "heal";
  if (deeds.includes('"relieve"')) return "relieve";
  return FIGHTING_STATS.test(rules) && choice !== "combatEdge" ? "strengthen" : undefined;
}

/** The few sets of modifiers that are worth weighing: none, more damage, piercing, a wider area. */
function variantsOf(self: Figure, known: KnownPower): Pick<CastOptions, "with" | "choice">[] {
  const { power } = known;
  const open = modifiersFor(self, known);
  const harder = open.filter(({ damageDice }) => damageDice).map(({ name }) => ({ [name]: 1 }));
  const piercing = open.filter(({ ap }) => ap).map((each) => ({ [each.name]: Math.min(2, costsOf(each).length) }));
  const wider = power.area ? [] : open.filter(({ area }) => area === "medium").map(({ name }) => ({ [name]: 1 }));
  const both = harder.flatMap((one) => piercing.map((other) => ({ ...one, ...other })));
  const choices =
    power.choice === "trait"
      ? ["Fighting", "Shooting"]
      : Array.isArray(power.choice)
        ? choicesFor(self, power)
        : [undefined];
  return [{}, ...harder, ...piercing, ...both, ...wider].flatMap((modifiers) =>
    choices.map((choice) => ({ with: modifiers, choice })),
  );
}

function described(casting: Casting, purpose: Purpose): OpenCasting {
  const { caster, power, options, area, cost, dice, limitations } = casting;
  const stays = power.rounds ?? power.minutes ?? power.shakenOffBy;
  return {
    power: power.name,
    options,
    aim: power.aim === "foe" ? "foe" : power.aim === "self" || limitations.includes("self") ? "self" : "ally",
    purpose,
    range: rangeOf(casting),
    targets: area ? COVERED[area] : dice,
    cost,
    risky: paymentOf(caster.rules).terms(casting).risky === true,
    missile: power.missile === true,
    leaves: stays ? (power.choice === "trait" ? `${power.name} (${options.choice})` : power.name) : undefined,
  };
}

/**
 * The castings of use in a fight that this figure can pay for as it stands, however the rules have it pay. Work them out
 * once from a rested figure, and ask `whyNot` of the cast action before each.
 */
export function castingsOpen(self: Figure): OpenCasting[] {
  return arcanaOf(self).powers.flatMap((known) => {
    const purpose = purposeOf(known.power);
    if (!purpose) return [];
    return variantsOf(self, known).flatMap((variant) => {
      const casting = planCasting(self, castOptions.parse({ power: known.power.name, ...variant }), 1);
      return typeof casting === "string" || whyNotPaid(casting) ? [] : [described(casting, purpose)];
    });
  });
}

/** The powers on a sheet that tactics never cast. */
export const powersUnused = (self: Figure): string[] =>
  arcanaOf(self).powers.flatMap(({ power }) => (purposeOf(power) ? [] : power.name));
