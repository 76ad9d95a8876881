import type { Topic } from "../../../rulebook/system.ts";
import { bennyPoints, disruption, epicModifiers, recharge } from "./words.ts";

export const powerTopics: readonly Topic[] = [
  {
    name: "Casting powers",
    about:
      "An action and a roll of the arcane skill. On a 4 the power works and costs in full, even if it then misses or is resisted. A failure costs 1 Power Point.",
  },
  {
    name: "Power Points and recharge",
    about: "Rest brings Power Points back, though not while a power is going. A Benny buys some at once.",
    parameters: [recharge, bennyPoints],
  },
  {
    name: "Power modifiers",
    about:
      "Each adds to a power's cost and can be taken once. It lasts as long as the power, or to the end of the target's next turn if that is instant.",
    parameters: [epicModifiers],
  },
  {
    name: "Limitations",
    about: 'A power fixed at "Self", "Touch" or one aspect on the sheet costs a point less for each, down to 1.',
  },
  { name: "Shorting", about: "A caster can leave points unpaid, at −1 each. Any failure of that roll is Backlash." },
  {
    name: "Backlash",
    about: "A Critical Failure in casting brings a level of Fatigue, and ends all of the caster's powers.",
  },
  {
    name: "Duration and maintenance",
    about:
      "A power's rounds count the one in which it is cast, and end with the caster's turn. A Power Point for each target adds the duration again. Dropping a power is free.",
  },
  {
    name: "Disruption",
    about:
      "A caster who is Shaken, Stunned, Wounded or Fatigued rolls Smarts, or all their powers end. They end at once if the caster is Incapacitated.",
    parameters: [disruption],
  },
  {
    name: "Edges, Hindrances and special abilities",
    about:
      "Those with a number in them apply themselves, once, and a better form replaces the lesser. What a printed Parry, Toughness or Pace already counts is not added again. The rest stay on the sheet, marked as not automated.",
  },
  {
    name: "Leadership",
    about:
      "Each round, a standing leader's Edges reach every allied Extra. Take Leadership off any who are out of range.",
  },
];
