import { type ReactNode, useState } from "react";
import { listOf } from "../../../chance/typed.ts";
import { ABILITIES, byAbility, CODES } from "../../../systems/saga/abilities.ts";
import { titled } from "../../../systems/saga/cards.ts";
import { outfitOf, sheetOf } from "../../../systems/saga/hero.ts";
import type { HeroSheet } from "../../../systems/saga/sheets.ts";
import type { Hero } from "../../../systems/saga/state.ts";
import { Fold, Segmented, Stepper, TextField } from "../../kit/index.ts";
import { type Closable, send, type Viewing } from "../game.ts";
import { allowed, NO_OUTFIT, OutfitFields } from "../hero/outfit.tsx";
import { FormDialog } from "./form.tsx";

const BLANK: HeroSheet = { name: "", ...byAbility(() => "5C"), quests: 4, wealth: 5 };

/** A new hero, from twelve cards or from paper; or the whole sheet of one who is here. */
export function HeroDialog({ view, hero, onClose }: Viewing & Closable & { readonly hero?: Hero }): ReactNode {
  const { setting } = view;
  const [dealing, setDealing] = useState(!hero);
  const [sheet, setSheet] = useState(hero ? sheetOf(hero) : BLANK);
  const [chosen, choose] = useState(hero ? outfitOf(hero) : NO_OUTFIT);
  const [trumps, setTrumps] = useState(hero?.doubleTrumps.join(", ") ?? "");
  const change = (changes: Partial<HeroSheet>): void => setSheet({ ...sheet, ...changes });
  const codes = byAbility((ability) => CODES.find((code) => sheet[ability].toUpperCase().includes(code)) ?? "C");
  const outfit = allowed({ setting, codes, value: chosen });
  const whole = { ...sheet, ...outfit, doubleTrumps: listOf(trumps) };
  const ways = [
    { value: true, label: "Deal twelve cards" },
    { value: false, label: "Copy a sheet" },
  ];
  return (
    <FormDialog
      title={hero ? `${hero.name}’s sheet` : "A new hero"}
      verb={hero ? "Save" : dealing ? "Deal" : "Add the hero"}
      wide={!dealing}
      onClose={onClose}
      onSubmit={() => {
        if (hero) return send("edit-hero", { hero: hero.id, sheet: whole });
        return dealing ? send("deal", { name: sheet.name }) : send("add-hero", whole);
      }}
    >
      <TextField label="Name" required maxLength={60} value={sheet.name} onChange={(name) => change({ name })} />
      {!hero && <Segmented label="How" options={ways} value={dealing} onChange={setDealing} />}
      {dealing ? (
        <p className="muted small">Lay the cards out here, or let a player claim the hero and do it on their phone.</p>
      ) : (
        <>
          <div className="saga-ratings">
            {ABILITIES.map((ability) => (
              <TextField
                key={ability}
                label={titled(ability)}
                maxLength={4}
                value={sheet[ability]}
                onChange={(rating) => change({ [ability]: rating })}
              />
            ))}
          </div>
          <div className="row bottom">
            <Stepper label="Quests" min={0} max={200} value={sheet.quests} onChange={(quests) => change({ quests })} />
            <Stepper
              label="Wealth"
              min={0}
              max={200}
              value={sheet.wealth ?? 0}
              onChange={(wealth) => change({ wealth })}
            />
          </div>
          <OutfitFields setting={setting} codes={codes} value={outfit} onChange={choose} />
          <Fold title="Bonuses and double trumps from race or magic">
            <TextField
              label="Actions with a double trump"
              hint="With commas between, such as: melee attack, tracking"
              value={trumps}
              onChange={setTrumps}
            />
            <div className="row bottom">
              {ABILITIES.map((ability) => (
                <Stepper
                  key={ability}
                  label={`${titled(ability)} bonus`}
                  signed
                  min={-20}
                  max={20}
                  value={sheet.bonuses?.[ability] ?? 0}
                  onChange={(bonus) => change({ bonuses: { ...sheet.bonuses, [ability]: bonus } })}
                />
              ))}
            </div>
          </Fold>
        </>
      )}
    </FormDialog>
  );
}
