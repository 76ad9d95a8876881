import { type ReactNode, useState } from "react";
import { totalOf } from "../../../chance/modifier.ts";
import { plural } from "../../../chance/story.ts";
import { priceSpell, resistersOf, type Spell, WITHIN_A_TURN } from "../../../systems/saga/casting.ts";
import { bandsBetween, fightingFoes, nearest } from "../../../systems/saga/fight/field.ts";
import { spellPoints, spheresOf } from "../../../systems/saga/hero.ts";
import { isStanding } from "../../../systems/saga/scene.ts";
import type { Setting } from "../../../systems/saga/setting.ts";
import { ART_NAMES, type Art, CATEGORIES, spellCost } from "../../../systems/saga/spell.ts";
import { Fold, MultiChoice, Segmented, Select, Stat, Stepper, TextField, titleOf } from "../../kit/index.ts";
import { asOptions, type WithHero } from "../game.ts";
import { Hand } from "./hand.tsx";

/** A spell that suits the moment: a bolt at the nearest foe, or else something small. */
function firstDraft({ view, hero }: WithHero, art: Art): Spell {
  const spheres = spheresOf(hero, art).slice(0, 1);
  const plain = {
    kind: "spell",
    art,
    spheres,
    invocation: WITHIN_A_TURN,
    range: 2,
    duration: 1,
    area: 1,
    effect: 2,
  } as const;
  if (spheres[0] === "healing") return { ...plain, does: "healing", targets: [] };
  const foe = hero.place && nearest(hero, fightingFoes(view));
  if (!foe) return { ...plain, does: "other", targets: [] };
  return { ...plain, range: Math.min(5, bandsBetween(hero, foe) + 2), does: "damage", targets: [foe.id] };
}

function stepNames(setting: Setting, spell: Spell, category: (typeof CATEGORIES)[number]): readonly string[] {
  const { spellSteps, spellTargets, spellDamage, spellHealing } = setting;
  const { over = "people", does } = spell;
  if (category === "area")
    return spellSteps[over].map((name, step) =>
      over === "people" && step > 1 ? `${name} of ${spellTargets[step]}` : name,
    );
  if (category !== "effect") return spellSteps[category];
  if (does === "damage") return spellDamage.map((damage) => `${damage} damage`);
  return does === "healing" ? spellHealing.map((cards) => plural(cards, "card")) : spellSteps.other;
}

/** Prices a spell as it is shaped, and shows each card's chance to cast it. */
export function SpellBuilder({ view, hero }: WithHero): ReactNode {
  const arts = ART_NAMES.filter((art) => spheresOf(hero, art).length > 0);
  const [draft, setDraft] = useState(() => firstDraft({ view, hero }, arts[0] ?? "sorcery"));
  const change = (changes: Partial<Spell>): void => setDraft({ ...draft, ...changes });

  const present = ({ place }: (typeof view.npcs)[number] | typeof hero): boolean => !hero.place || place !== null;
  const npcs = draft.does === "healing" ? [] : view.npcs.filter((npc) => isStanding(npc) && !npc.hidden);
  const candidates = [...npcs, ...view.heroes].filter(present);
  const targets = draft.targets.filter((id) => candidates.some((each) => each.id === id));
  const shaped = { ...draft, targets, name: draft.name?.trim() || undefined };
  const resisters = resistersOf(view, shaped);
  const parts = priceSpell(view, shaped);
  const guessing = resisters.some(({ open }) => !open);
  const veiled = resisters.some((foe) => foe.veiled);
  const commit = draft.commit ?? spellCost(parts) + (veiled ? 5 : 0);
  const spell = { ...shaped, commit: guessing ? commit : undefined };
  const left = spellPoints(hero, spell.art);
  const known = spheresOf(hero, spell.art);

  return (
    <>
      <div className="row bottom">
        {arts.length > 1 && (
          <Segmented
            label="Art"
            options={arts}
            value={spell.art}
            onChange={(art) => setDraft(firstDraft({ view, hero }, art))}
          />
        )}
        {known.length > 1 && (
          <MultiChoice
            label={`${spell.art === "sorcery" ? "Schools" : "Spheres"} that apply`}
            options={known}
            value={spell.spheres}
            onChange={(spheres) => spheres.length > 0 && change({ spheres })}
          />
        )}
        <Segmented<Spell["does"]>
          label="It does"
          options={known.includes("healing") ? ["healing", "damage", "other"] : ["damage", "other"]}
          value={spell.does}
          onChange={(does) => change({ does })}
        />
      </div>
      <div className="saga-spell">
        {CATEGORIES.map((category) => (
          <Select
            key={category}
            label={`${titleOf(category)} +${spell[category] - 1}`}
            options={stepNames(view.setting, spell, category).map((name, step) => ({
              value: step + 1,
              label: `${name} (+${step})`,
            }))}
            value={spell[category]}
            onChange={(step) => change({ [category]: step })}
          />
        ))}
      </div>
      <MultiChoice
        label="Cast on"
        options={asOptions(candidates)}
        value={targets}
        onChange={(chosen) => change({ targets: chosen })}
      />
      <div className="row saga-price" role="status">
        <Stat label="Difficulty">
          {totalOf(parts)}
          {veiled && "+?"}
        </Stat>
        {guessing ? (
          <Stepper
            label="Points to commit"
            min={1}
            max={10_000}
            value={commit}
            onChange={(points) => change({ commit: points })}
          />
        ) : (
          <Stat label="Cost">{spellCost(parts)}</Stat>
        )}
        <Stat label="Points left">{left}</Stat>
        {guessing && (
          <span className="muted small">
            The target’s resistance adds to the cost. With too few points, the spell fails.
          </span>
        )}
      </div>
      <Fold title="A name, or an area of space or time">
        <div className="row bottom">
          <Select<Spell["over"]>
            label="Area in"
            options={["people", "place", "time"]}
            value={spell.over ?? "people"}
            onChange={(over) => change({ over })}
          />
          <TextField
            label="Its name"
            className="grow saga-wide-field"
            maxLength={60}
            value={draft.name ?? ""}
            onChange={(name) => change({ name })}
          />
        </div>
      </Fold>
      <Hand view={view} hero={hero} intent={spell} />
    </>
  );
}
