import { clamp, sum } from "../chance/lists.ts";
import { checked, dotted } from "../rulebook/input.ts";
import { parryFrom, torsoArmor, toughnessFrom } from "../systems/swade/derived.ts";
import { type Sheet, sheetSchema } from "../systems/swade/sheet.ts";
import { ATTRIBUTES } from "../systems/swade/trait.ts";
import { titleCase } from "./words.ts";

/** A character as it was read. */
export interface Imported {
  readonly sheet: Sheet;
  /** Each thing that the source did not state, and what was taken for it. */
  readonly assumed: readonly string[];
  /** The text that means nothing to the rules. It is kept in the sheet's notes. */
  readonly unread: readonly string[];
}

type Lists = "skills" | "edges" | "hindrances" | "abilities" | "powers" | "weapons" | "armors" | "gear" | "notes";

/** What a reader has found so far. */
export type Draft = Partial<Omit<Sheet, "attributes">> &
  Pick<Sheet, Lists> & { attributes: Partial<Sheet["attributes"]>; assumed: string[] };

export const emptyDraft = (): Draft => ({
  attributes: {},
  skills: {},
  edges: [],
  hindrances: [],
  abilities: [],
  powers: [],
  weapons: [],
  armors: [],
  gear: [],
  notes: [],
  assumed: [],
});

export const leftOut = (heading: string): string => `"${heading}" is taken for the heading of the page, and left out.`;

/** Fills in what the source left out, saying so, and checks the result. */
export function finish({ assumed, ...draft }: Draft): Imported {
  const assume = <T>(value: T, said: string): T => {
    assumed.push(said);
    return value;
  };
  const name = draft.name || assume("Unnamed", "No name is given.");
  const attributes = Object.fromEntries(
    ATTRIBUTES.map((each) => [each, draft.attributes[each] ?? assume("d6", `${titleCase(each)} is not given: d6.`)]),
  ) as Sheet["attributes"];
  const wildCard = draft.wildCard ?? assume(false, "Not marked as a Wild Card: an Extra.");
  const pace = draft.pace ?? assume(6, "Pace is not given: 6.");

  const held = draft.weapons.find((weapon) => !weapon.range)?.parry;
  const usualParry = Math.max(0, parryFrom(draft.skills.Fighting) + sum([draft.shield?.parry ?? 0, held ?? 0]));
  const parry = draft.parry ?? assume(usualParry, `Parry is not given: ${usualParry}, from Fighting and gear.`);

  const bare = Math.max(1, toughnessFrom(attributes.vigor) + (draft.size ?? 0));
  const worn = torsoArmor(draft.armors);
  const toughness =
    draft.toughness ??
    assume(
      bare + (draft.armor ?? worn),
      `Toughness is not given: ${bare + (draft.armor ?? worn)}, from Vigor, Size and armour.`,
    );
  let armor = draft.armor ?? 0;
  if (draft.armor === undefined && worn > 0) {
    armor = toughness >= bare + worn ? worn : 0;
    if (draft.toughness !== undefined)
      assumed.push(
        `Toughness ${toughness} is kept as written, and seems ${armor ? "to" : "not to"} include Armor ${worn}.`,
      );
  }

  const whole = { ...draft, name, wildCard, attributes, pace, parry, toughness, armor: clamp(armor, 0, toughness) };
  return { sheet: checkedSheet(withoutBlanks(whole), name), assumed, unread: draft.notes };
}

/** A copy with no key that is undefined, at any depth, so that equal sheets are equal as data. */
export const withoutBlanks = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Text that is equal for equal data, whatever the order of its keys. */
export const fingerprint = (data: unknown): string =>
  JSON.stringify(data, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value)
          .filter(([, each]) => each !== undefined)
          .sort(([one], [other]) => (one < other ? -1 : 1))
      : value,
  );

export function checkedSheet(data: unknown, name: string): Sheet {
  return checked(sheetSchema, data, (path) => `${name.slice(0, 60)}, ${dotted(path)}`);
}
