import { readDamage } from "../systems/swade/damage-dice.ts";
import { isNothing, matchesIn, splitOutside, trimmed } from "./words.ts";

const STRENGTH = String.raw`@?(?:str(?:ength)?|stä(?:rke)?|for(?:ce|ça|za)?(?= ?\+)|fue(?:rza)?|si[łl]a|сила)\.?`;
const DICE = String.raw`\d{0,2}[dwkк]\d{1,3}[!x]?`;
const MORE = String.raw`(?: ?\+ ?(?:${DICE}|${STRENGTH}|\d{1,2}(?![\d/]| (?:parry|reach|ap|to)\b))| ?- ?\d{1,2}(?![\d/d])){0,8}`;
const CAPTION = "(?:damage|dmg|dam|schaden|dégâts|daño|dano|danno)";
const DAMAGE = new RegExp(
  String.raw`(?<![\p{L}\d+/-])(${CAPTION}:? ?)?(1-(?=3d))?((?:${STRENGTH}|${DICE})${MORE})(?![\p{L}\d])( ${CAPTION})?`,
  "giu",
);
const NOT_DAMAGE =
  /^ (?:rounds?|hours?|minutes?|days?|turns?|roll|die|of|uses|charges|feet|yards|inches|gp|gold|coins)\b|^["”″]/i;
export const RANGE =
  /(?:(?:range|rng|reichweite|portée|alcance):? ?)?(\d{1,4}(?:\.\d+)?)["”″]? ?\/ ?(\d{1,4}(?:\.\d+)?)["”″]? ?\/ ?(\d{1,5}(?:\.\d+)?)["”″]?/i;

/** "AP 2 when charging" is for the table to apply. */
const CONDITIONAL = /^[^:]{0,40}\b(?:if|when|while|vs|versus|against|in both)\b/i;

interface NumberPatterns {
  readonly stated: RegExp;
  readonly blank: RegExp;
}

/** "Parry +1" or "+1 Parry", and "Parry -". */
export const numbered = (names: string): NumberPatterns => ({
  stated: new RegExp(
    String.raw`\b(?:${names}):? ?([+-]?\d{1,3})(?![\dd/])["”″]?|(?<![\w+])([+-]?\d{1,3}) (?:to )?(?:${names})\b`,
    "i",
  ),
  blank: new RegExp(`^(?:${names}):? ?-[,;.]?$`, "i"),
});

const ANY_STRENGTH = new RegExp(STRENGTH, "giu");

/** Takes stats out of a description, one by one, and leaves the rest as notes. */
export class Description {
  readonly #pieces: string[];

  constructor(text: string) {
    this.#pieces = splitOutside(text, /(?<=[,;.]) /g);
  }

  /** A stat in the midst of a sentence is read, and the sentence kept whole. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    for (const [index, piece] of this.#pieces.entries()) {
      const found = pattern.exec(piece);
      if (found && !CONDITIONAL.test(piece)) {
        this.#drop(index, found[0]);
        return found;
      }
    }
    return undefined;
  }

  number({ stated, blank }: NumberPatterns): number | undefined {
    const found = this.take(stated);
    if (!found) this.take(blank);
    return found && Number(found[1] ?? found[2]);
  }

  flag(pattern: RegExp): true | undefined {
    return this.take(pattern) && true;
  }

  damage(): { damage: string; spread: boolean } | undefined {
    for (const [index, piece] of this.#pieces.entries()) {
      for (const found of matchesIn(piece, DAMAGE)) {
        const [whole, before, spread, dice = "", after] = found;
        const rest = piece.slice(found.index + whole.length);
        const alone = !trimmed(piece.slice(0, found.index).replace(RANGE, "")) && !NOT_DAMAGE.test(rest);
        const telling = /\+.*\d|^[2-9]/.test(dice) && /^(?:[2-9]d|\D{3})/i.test(dice) && !NOT_DAMAGE.test(rest);
        const damage = tidyDamage(dice);
        if (!damage || !(before || after || telling || (alone && (/\d/.test(dice) || !trimmed(rest))))) continue;
        this.#drop(index, whole);
        return { damage, spread: spread !== undefined };
      }
    }
    return undefined;
  }

  notes(): string | undefined {
    const rest = trimmed(this.#pieces.filter((piece) => !isNothing(trimmed(piece))).join(" "));
    return rest.replace(/^\(([^()]*)\)$/, "$1") || undefined;
  }

  #drop(index: number, stat: string): void {
    const rest = (this.#pieces[index] as string).replace(stat, "").trim();
    if (!trimmed(rest) || isStats(rest) || /^\(.*\)[,;.]?$/.test(rest)) this.#pieces[index] = rest;
  }
}

const STAT_WORDS = new RegExp(
  String.raw`\b(?:range|melee|${CAPTION}|ap|rof|shots|reach|parry|reload|min|str|[sml]bt|two hands|heavy weapon)\b|${DICE}|\(p\.? ?\d+\)|[\d\s/+:,;.-]`,
  "giu",
);

/** Text that is only a weapon's numbers, such as "2d6" or "RoF 1". */
export const isStats = (text: string): boolean => /[\d-]/.test(text) && text.replace(STAT_WORDS, "") === "";

/** Damage in one spelling: "Str+d6", "2d6+1". */
function tidyDamage(text: string): string | undefined {
  const tidy = text
    .replace(ANY_STRENGTH, "Str")
    .replace(/[dwkк](?=\d)/giu, "d")
    .replace(/(?<=\d)[!x]|\s/gi, "")
    .replace(/(?<!\d)1d/g, "d");
  return readDamage(tidy) ? tidy : undefined;
}
