import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { totalOf } from "../../../chance/modifier.ts";
import { Refusal } from "../../../chance/refusal.ts";
import { termsOf } from "../../../chance/story.ts";
import type { Ability } from "../../../systems/saga/abilities.ts";
import { difficultyText, type Prospect, prospectOf, type Test } from "../../../systems/saga/action.ts";
import { cardName, titled } from "../../../systems/saga/cards.ts";
import type { Call, Intent } from "../../../systems/saga/intents.ts";
import type { Plan } from "../../../systems/saga/plan.ts";
import { planFor } from "../../../systems/saga/play.ts";
import { outlookOf } from "../../../systems/saga/table/view.ts";
import { useView } from "../../connection/index.ts";
import { FateCard, SuitMark } from "../../kit/fate-card.tsx";
import { Explained, Notice, percent, Segmented, Stepper, useShortcut } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";
import { send, tried, type WithHero } from "../game.ts";

interface CardProps {
  readonly prospect: Prospect;
  readonly place: number;
  /** Without it, the card shows only its total. */
  readonly showChance: boolean;
  onPlay(): void;
}

function PlayableCard({ prospect, place, showChance, onPlay }: CardProps): ReactNode {
  const { card, success, mishap, trump, least } = prospect;
  useShortcut(String(place + 1), `Play card ${place + 1} of the hand`, onPlay, place < 9);
  const total = `${least}${trump ? "+" : ""}`;
  const note = trump ? "trump" : showChance && mishap > 0 ? "mishap" : undefined;
  const tone = success >= 0.75 ? "good" : success > 0.25 ? "great" : "bad";
  return (
    <button
      type="button"
      className={clsx("saga-card", trump && "trump")}
      aria-label={[`Play the ${cardName(card)}`, showChance && percent(success), `total ${total}`, note]
        .filter(Boolean)
        .join(", ")}
      // A double click's second half would land on whatever is asked next.
      onClick={({ detail }) => detail < 2 && onPlay()}
    >
      <FateCard card={card} size="large" />
      <b className={clsx("saga-chance", showChance ? tone : "plain")}>{showChance ? percent(success) : total}</b>
      <span className="small">{[showChance && total, note].filter(Boolean).join(" ")}</span>
    </button>
  );
}

function Sum({ test, veiled }: { readonly test: Test; readonly veiled: boolean }): ReactNode {
  return (
    <p className="saga-sum">
      <span>
        {test.ability ? `${test.ability.label} ${test.ability.value} + a card` : "A card"} to reach{" "}
        <b>{veiled ? "a hidden number" : totalOf(test.difficulty)}</b>{" "}
        {!veiled && <span className="muted small">({difficultyText(test.difficulty)})</span>}
      </span>
      <span className="muted small saga-trumps">
        {test.trumps.length === 0 ? "No trumps" : "Trump:"}
        {test.trumps.map((suit) => (
          <span key={suit}>
            <SuitMark suit={suit} /> {titled(suit)}
          </span>
        ))}
      </span>
    </p>
  );
}

/** The cards as they lie, with nothing to play them for. */
export function RestingHand({ hero, why }: Pick<WithHero, "hero"> & { readonly why?: string }): ReactNode {
  return (
    <div className="stack saga-play">
      {why && <Notice tone="plain">{why}</Notice>}
      <div className="saga-hand" data-cards={hero.hand.length}>
        {hero.hand.map((card) => (
          <span key={card} className="saga-card">
            <FateCard card={card} size="large" />
          </span>
        ))}
      </div>
    </div>
  );
}

interface HandProps extends WithHero {
  /** What a card would be played for: the hero's own intent, or a call on them. */
  readonly intent?: Intent;
  readonly call?: Call;
}

/** A hero's cards, each with its exact chance for the action at hand. One tap plays it. */
export function Hand({ view, hero, intent, call }: HandProps): ReactNode {
  const [chosen, choose] = useState<Ability>();
  const [bonus, setBonus] = useState(0);
  const [busy, setBusy] = useState(false);
  const [showOdds, isGm] = [useShowOdds(), useView("role") === "gm"];
  const planWith = (ability?: Ability): Plan => planFor({ scene: view, setting: view.setting, hero, ability }, intent);

  const usual = tried(planWith);
  if (usual instanceof Refusal) return <RestingHand hero={hero} why={usual.message} />;

  const ability = chosen && usual.abilities?.includes(chosen) ? chosen : undefined;
  const plan = ability ? planWith(ability) : usual;
  const modifiers = bonus === 0 ? [] : [{ label: "Narrator", value: bonus }];
  const test = { ...plan.test, modifiers };
  const veiled = view.npcs.some(({ id, veiled }) => veiled && test.difficulty.some(({ secretOf }) => secretOf === id));
  // The Narrator sees every hand, but is shown the chances that this hero's player would be.
  const outlook = outlookOf(view, isGm ? [hero] : view.heroes);
  const defended = intent?.kind === "attack" ? ", less defence" : "";
  const outcome = plan.costsCard
    ? "A card paid is not replaced until it is healed."
    : plan.damage !== undefined && `A success deals ${plan.damage}, plus any cards turned${defended}.`;
  const play = async (card: string): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const { ok } = await send("play", { hero: hero.id, card, intent, call: call?.id, ability, modifiers });
    setBusy(false);
    if (ok) setBonus(0);
  };
  return (
    <div className="stack saga-play">
      {call && (
        <div className="saga-call" role="status">
          <Explained line={termsOf(plan.opening)} />
        </div>
      )}
      {(plan.abilities?.length ?? 0) > 1 && (
        <Segmented
          label="Using"
          options={plan.abilities ?? []}
          value={plan.abilities?.find((each) => titled(each) === test.ability?.label)}
          onChange={choose}
        />
      )}
      <Sum test={test} veiled={veiled} />
      <div className="saga-hand" data-keep-clear data-cards={hero.hand.length}>
        {hero.hand.map((card, place) => (
          <PlayableCard
            key={card}
            place={place}
            prospect={prospectOf(test, card, outlook)}
            showChance={showOdds && !veiled}
            onPlay={() => play(card)}
          />
        ))}
      </div>
      <div className="row spread">
        {outcome && <span className="muted small grow">{outcome}</span>}
        {isGm && (
          <div className="saga-bonus">
            <Stepper label="Bonus" signed min={-50} max={50} value={bonus} onChange={setBonus} />
          </div>
        )}
      </div>
    </div>
  );
}
