import type { Fact, FactValue, Scope } from "../../../rulebook/vocabulary.ts";
import { isDistracted, isVulnerable } from "../conditions.ts";
import { type FeatureKind, featureNames } from "../features/matching.ts";
import type { Figure } from "../figure.ts";
import { RANKS, type Sheet } from "../sheet.ts";
import { type Context, mirrored, ROLL_KINDS, type Situation } from "../situation.ts";
import { linkedAttribute } from "../skills.ts";
import { ATTRIBUTES } from "../trait.ts";

type Declared = Omit<Fact, "read" | "name" | "about">;

const FLAG: Declared = { type: "flag" };
const COUNT: Declared = { type: "count" };
const WORD: Declared = { type: "word" };

const ofSheet = (name: string, about: string, kind: Declared, read: (sheet: Sheet) => FactValue): Fact<Situation> => ({
  name,
  about,
  ...kind,
  fixed: true,
  read: ({ self }) => read(self.sheet),
});

const ofFigure = (name: string, about: string, kind: Declared, read: (self: Figure) => FactValue): Fact<Situation> => ({
  name,
  about,
  ...kind,
  read: ({ self }) => read(self),
});

const ofContext = (name: string, about: string, kind: Declared, read: (of: Context) => FactValue): Fact<Situation> => ({
  name,
  about,
  ...kind,
  read: ({ context }) => read(context),
});

const ofFeature = (name: string, about: string, kind: FeatureKind): Fact<Situation> => ({
  ...ofFigure(name, about, { ...WORD, names: [kind] }, ({ sheet, rules }) => featureNames(sheet, rules)),
  fixed: true,
});

const names = (list: readonly { readonly name: string }[]): string[] => list.map(({ name }) => name);

/** Natural armour is not worn. A sheet with an armour figure and no word on where it comes from is taken to wear it. */
const wearsArmor = ({ armor, armors }: Sheet): boolean =>
  armors.length > 0 ? armors.some(({ natural }) => !natural) : armor > 0;

export const facts: readonly Fact<Situation>[] = [
  ofSheet("wildCard", "The figure is a Wild Card", FLAG, (sheet) => sheet.wildCard),
  ofSheet("extra", "The figure is an Extra", FLAG, (sheet) => !sheet.wildCard),
  ofSheet("name", "The name on the figure's sheet", WORD, (sheet) => sheet.name),
  ofSheet("rank", "The figure's Rank", { ...WORD, words: RANKS }, (sheet) => sheet.rank ?? "novice"),
  ofSheet("size", "The figure's Size", COUNT, (sheet) => sheet.size),
  ofSheet("armored", "The figure wears armour", FLAG, wearsArmor),
  ofSheet("shield", "The figure has a shield", FLAG, (sheet) => sheet.shield !== undefined),
  ofFeature("edge", "The figure has this Edge", "edges"),
  ofFeature("hindrance", "The figure has this Hindrance", "hindrances"),
  ofFeature("ability", "The figure has this special ability", "abilities"),
  ofFigure("wounds", "The figure's Wounds", COUNT, ({ state }) => state.wounds),
  ofFigure("wounded", "The figure has a Wound", FLAG, ({ state }) => state.wounds > 0),
  ofFigure("fatigue", "The figure's levels of Fatigue", COUNT, ({ state }) => state.fatigue),
  ofFigure("bennies", "The figure's Bennies", COUNT, ({ state }) => state.bennies),
  ofFigure("shaken", "The figure is Shaken", FLAG, ({ state }) => state.shaken),
  ofFigure("stunned", "The figure is Stunned", FLAG, ({ state }) => state.stunned),
  ofFigure("prone", "The figure is prone", FLAG, ({ state }) => state.prone),
  ofFigure("distracted", "The figure is Distracted", FLAG, isDistracted),
  ofFigure("vulnerable", "The figure is Vulnerable", FLAG, isVulnerable),
  ofFigure("incapacitated", "The figure is Incapacitated", FLAG, ({ state }) => state.incapacitated),
  ofFigure("running", "The figure is running this turn", FLAG, ({ state }) => state.running),
  ofFigure("joker", "The figure holds a Joker", FLAG, ({ state }) => state.joker),
  ofFigure("under", "The figure is under this lasting effect", WORD, ({ state }) => names(state.lasting)),
  ofContext("trait", "The Trait being rolled", { ...WORD, words: ATTRIBUTES, names: ["skills"] }, (of) => of.trait),
  {
    name: "linked",
    about: "The Trait being rolled is this attribute, or a skill that is linked to it",
    type: "word",
    words: ATTRIBUTES,
    read: ({ self, context }) => context.trait && linkedAttribute(self.rules, context.trait),
  },
  ofContext("roll", "What the roll is for", { ...WORD, words: Object.keys(ROLL_KINDS) }, (of) => of.roll),
  ofContext("action", "The action being taken", WORD, (of) => of.action),
  ofContext("attack", "The kind of attack", { ...WORD, words: ["melee", "ranged"] }, (of) => of.attack),
  ofContext("weapon", "The name of the weapon", WORD, (of) => of.weapon?.name),
  ofContext("power", "The power being cast", WORD, (of) => of.power),
  ofContext("defending", "The figure is the one being acted on", FLAG, (of) => of.defending),
  ofContext("bennyReroll", "The roll is a reroll that a Benny paid for", FLAG, (of) => of.bennyReroll),
  ofContext("tag", "Something else that is so of the action", WORD, (of) => of.tags),
];

function side(name: string, about: string, defending: boolean): Scope<Situation> {
  return {
    name,
    about,
    enter({ self, context }): Situation | undefined {
      if (!context.other) return undefined;
      if (Boolean(context.defending) === defending) return { self, context };
      return { self: context.other, context: mirrored(self, context) };
    },
  };
}

export const scopes: readonly Scope<Situation>[] = [
  side("target", "The figure that is being acted on", true),
  side("attacker", "The figure that is acting on the target", false),
];
