import type { ReactNode } from "react";
import { totalOf } from "../../../chance/modifier.ts";
import { ABILITIES, SUIT_OF } from "../../../systems/saga/abilities.ts";
import { titled } from "../../../systems/saga/cards.ts";
import { contactName, contactsOf } from "../../../systems/saga/contacts.ts";
import { codeMeaning } from "../../../systems/saga/creation.ts";
import { defenceOf, reputationOf, scoreOf, spellPoints, spellPool } from "../../../systems/saga/hero.ts";
import { ART_NAMES } from "../../../systems/saga/spell.ts";
import { SuitMark } from "../../kit/fate-card.tsx";
import type { WithHero } from "../game.ts";

export function summaryOf({ view, hero }: WithHero): string {
  const pools = ART_NAMES.filter((art) => spellPool(hero, art) > 0);
  return [
    [reputationOf(view.setting, hero.quests).name, hero.role?.name].filter(Boolean).join(" "),
    `defence ${totalOf(defenceOf(hero))}`,
    ...pools.map((art) => `${art} ${spellPoints(hero, art)}/${spellPool(hero, art)}`),
  ].join(" · ");
}

export function HeroFacts({ view, hero }: WithHero): ReactNode {
  const { role, codes } = hero;
  const known = (kind: "ally" | "enemy", names: readonly string[]): string[] =>
    contactsOf(codes.presence, kind).map((contact, place) => `${names[place] || "unnamed"} (${contactName(contact)})`);
  const gear = [...hero.weapons, hero.offHand, hero.armour, hero.shield].filter((item) => item !== null);
  const facts = {
    Role: role && `${role.name}: a double trump for ${role.trump}, and no trumps for ${role.anathema}`,
    "Double trumps": hero.doubleTrumps.join(", "),
    Gear: gear.map(({ name, rating }) => `${name} ${rating}`).join(", "),
    Magic: hero.spheres.join(", "),
    Knows: [...known("ally", hero.allies), ...known("enemy", hero.enemies)].join(", "),
    Nature: hero.nature,
    Demeanour: hero.demeanour,
    Quests: String(hero.quests),
    Wealth: String(hero.wealth),
  };
  return (
    <>
      <ul className="plain-list saga-abilities">
        {ABILITIES.map((ability) => (
          <li key={ability}>
            <span className="figure-number">
              {scoreOf(hero, ability)}
              {codes[ability]}
            </span>
            <span>
              <b>
                <SuitMark suit={SUIT_OF[ability]} /> {titled(ability)}
              </b>
              <span className="muted small">{codeMeaning(view.setting, ability, codes[ability])}</span>
            </span>
          </li>
        ))}
      </ul>
      <dl className="saga-facts">
        {Object.entries(facts).map(
          ([label, text]) =>
            text && (
              <div key={label}>
                <dt className="eyebrow">{label}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}
