import { refuse, suggestion } from "../../../chance/refusal.ts";
import { numberIn, truthIn } from "../../../chance/typed.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import { makeTrait, parseTrait } from "../../swade/trait.ts";
import type { Unit } from "../state.ts";
import { AMMO_NAMES, CAUSES, type Cause, keysOf, RESTING, STATUS_NAMES, type Status } from "../terms.ts";

export function wholeIn(text: string, most = 100_000): number {
  const number = numberIn(text.normalize("NFKC").replace(/[.,]0{1,2}$|(?<=e)\+/i, ""));
  if (number !== undefined && Number.isInteger(number) && number >= 0 && number <= most && !/[.,]\d{3}$/.test(text))
    return number;
  return refuse(`"${text}" is not a whole number from 0 to ${most}.`);
}

export function yesIn(text: string): boolean {
  if (/^(?:y|x|1|wc|wild ?card|[✓✔★*]|wahr|vrai|verdadero)$/i.test(text)) return true;
  if (/^(?:n|0|extra|falsch|faux|falso)$/i.test(text)) return false;
  return truthIn(text) ?? refuse(`"${text}" is not yes or no.`);
}

export const dieIn = (text: string): string =>
  makeTrait(parseTrait(/^\d+(?:[.,]0+)?$/.test(text) ? `d${Number.parseInt(text, 10)}` : text));

/** The items of a list, where a comma inside brackets does not end one. */
export const itemsIn = (text: string): string[] =>
  (text.match(/(?:\([^()]*\)|[^,;])+/g) ?? [])
    .map((item) => item.trim())
    .filter((item) => item && !/^none$/i.test(item));

function wordIn<Key extends string>(
  text: string,
  keys: readonly Key[],
  names: Readonly<Record<Key, string>>,
  others: Partial<Record<Key, string>>,
): Key {
  const found = keys.find((key) =>
    [key, names[key], ...(others[key]?.split(" ") ?? [])].some(
      (word) => nameKey(word) === nameKey(text.normalize("NFKC")),
    ),
  );
  return (
    found ??
    refuse(
      `"${text}" is not known. ${suggestion(
        text,
        keys.map((key) => names[key]),
      )}`,
    )
  );
}

const STATUS_WORDS = {
  fit: "ok active ready healthy knockedout ko",
  light: "lightwound lightwounds lw",
  serious: "seriouswound seriouswounds sw",
  down: "incapacitated",
  evacuated: "hospital",
  captured: "pow prisoner",
  killed: "kia dead",
  lost: "deserted missing mia sick",
};

export const statusIn = (text: string): Status => wordIn(text, RESTING, STATUS_NAMES, STATUS_WORDS);
export const ammoIn = (text: string): Unit["ammo"] =>
  wordIn(text, keysOf(AMMO_NAMES), AMMO_NAMES, { out: "none empty", "very-high": "vh vhigh" });

export const fatigueText = (fatigue: Unit["fatigue"]): string =>
  CAUSES.flatMap((cause) => (fatigue[cause] ? `${fatigue[cause]} ${cause}` : [])).join(", ");

/** Such as "1 supply, 1 march". A bare number is from a second engagement, which any rest ends. */
export function fatigueIn(text: string): Unit["fatigue"] {
  const fatigue: Partial<Record<Cause, number>> = {};
  for (const item of itemsIn(text.replace(/^(\d),0+$/, "$1"))) {
    const [, levels = "1", word] = /^([\d.]+)?\s*(.*)$/.exec(item) ?? [];
    const cause = word
      ? wordIn(word, CAUSES, { engagement: "engagement", march: "march", supply: "supply" }, { march: "sleep" })
      : "engagement";
    const total = wholeIn(String((fatigue[cause] ?? 0) + wholeIn(levels, 3)), 3);
    if (total > 0) fatigue[cause] = total;
  }
  return fatigue;
}
