import { asItIs } from "../../systems/swade/gear/stats.ts";
import type { Advance, Feature } from "../../systems/swade/sheet.ts";
import { titleCase } from "../words.ts";

export const featureName = ({ name, detail }: Feature, quote = asItIs): string =>
  detail === undefined ? quote(name) : `${quote(name)} (${quote(detail)})`;

export const featureLine = (feature: Feature, quote = asItIs): string =>
  featureName(feature, quote) + (feature.text === undefined ? "" : `: ${quote(feature.text)}`);

/** "edge New Powers with Bolt + Blast", "skills Fighting + Notice". */
export function advancePhrase({ edge, attribute, skills, hindrance, powers, free }: Advance, quote = asItIs): string {
  const chosen = edge
    ? `edge ${featureLine(edge, quote)}`
    : hindrance
      ? `hindrance ${featureLine(hindrance, quote)}`
      : attribute
        ? `${free ? "free" : "attribute"} ${titleCase(attribute)}`
        : `skills ${skills?.map(quote).join(" + ")}`;
  return powers ? `${chosen} with ${powers.map(quote).join(" + ")}` : chosen;
}
