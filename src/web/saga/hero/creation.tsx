import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Ability, byAbility, SUIT_OF } from "../../../systems/saga/abilities.ts";
import { cardName, cardOf, titled } from "../../../systems/saga/cards.ts";
import {
  codeFor,
  codeMeaning,
  ratingFor,
  SLOTS,
  type Slot,
  suggestAssignment,
} from "../../../systems/saga/creation.ts";
import { reputationOf } from "../../../systems/saga/hero.ts";
import type { Setting } from "../../../systems/saga/setting.ts";
import type { Draft } from "../../../systems/saga/state.ts";
import { FateCard, SuitMark } from "../../kit/fate-card.tsx";
import { Button, Panel, TextField } from "../../kit/index.ts";
import { send, type Viewing } from "../game.ts";
import { allowed, NO_OUTFIT, OutfitFields } from "./outfit.tsx";

const isAbility = (slot: Slot): slot is Ability => slot in SUIT_OF;

/** What a card comes to in a slot, and what that means. */
function reading(setting: Setting, slot: Slot, card: string): [string, string] {
  const { value } = cardOf(card);
  if (isAbility(slot)) return [ratingFor(slot, card), codeMeaning(setting, slot, codeFor(slot, card))];
  if (slot === "wealth") return [String(value), "Means and standing"];
  if (slot !== "quests") return ["", "No number"];
  const { name, cards } = reputationOf(setting, value);
  return [String(value), `${name}, with a hand of ${cards}`];
}

/** Twelve cards, laid out in a sound order that the player changes by swapping. */
export default function Creation({ view, draft }: Viewing & { readonly draft: Draft }): ReactNode {
  const { setting } = view;
  const [name, setName] = useState(draft.name);
  const [cards, setCards] = useState(() => suggestAssignment(draft.cards));
  const [lifted, lift] = useState<Slot>();
  const [chosen, choose] = useState(NO_OUTFIT);
  const codes = byAbility((ability) => codeFor(ability, cards[ability]));
  const outfit = allowed({ setting, codes, value: chosen });
  const touch = (slot: Slot): void => {
    if (lifted) setCards({ ...cards, [lifted]: cards[slot], [slot]: cards[lifted] });
    lift(lifted ? undefined : slot);
  };
  return (
    <>
      <Panel
        felt
        title={`${draft.name}’s twelve cards`}
        actions={
          <Button size="small" icon={Sparkles} onClick={() => setCards(suggestAssignment(draft.cards))}>
            Suggest
          </Button>
        }
      >
        <p className="muted small" role="status">
          {lifted
            ? `Choose where the ${cardName(cards[lifted])} goes.`
            : "Choose two cards to swap them. The value is the score, and the suit gives the code."}
        </p>
        <div className="saga-slots">
          {SLOTS.map((slot) => {
            const [figure, meaning] = reading(setting, slot, cards[slot]);
            const instead = lifted && lifted !== slot && reading(setting, slot, cards[lifted])[0];
            return (
              <button
                key={slot}
                type="button"
                className="saga-slot"
                aria-pressed={lifted === slot}
                onClick={() => touch(slot)}
              >
                <span>
                  <b>
                    {isAbility(slot) && <SuitMark suit={SUIT_OF[slot]} />} {titled(slot)} {figure}
                    {instead && <span className="saga-instead"> → {instead}</span>}
                  </b>
                  <span className="muted small">{meaning}</span>
                </span>
                <FateCard card={cards[slot]} size="small" />
              </button>
            );
          })}
        </div>
      </Panel>
      <Panel title="Role, gear and company">
        <OutfitFields setting={setting} codes={codes} value={outfit} onChange={choose} />
        <div className="row bottom">
          <TextField label="Name" className="grow saga-wide-field" maxLength={60} value={name} onChange={setName} />
          <Button variant="primary" onClick={() => send("create", { draft: draft.id, name, cards, outfit })}>
            Finish the hero
          </Button>
        </div>
      </Panel>
    </>
  );
}
