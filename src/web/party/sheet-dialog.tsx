import { type ReactNode, useId, useState } from "react";
import type { Rules } from "../../rulebook/rules.ts";
import { ABILITIES } from "../../systems/fifth/abilities.ts";
import { type Sheet, sheetSchema, skills } from "../../systems/fifth/sheet.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import { send } from "../fifth/shown.ts";
import { Button, Dialog, Fold, MultiChoice, Stepper, Switch, TextField } from "../kit/index.ts";
import { bind, useDraft } from "../trackers/draft.ts";
import { useIsGm } from "../trackers/scene-page.tsx";

const blank = (level = 1): Sheet => ({ ...sheetSchema.parse({ name: "-", level }), name: "" });

const plain = (names: readonly string[]): { value: string; label: string }[] =>
  names.map((name) => ({ value: name, label: name }));

interface SheetDialogProps {
  readonly rules: Rules;
  /** A new character is added, when absent. */
  readonly character?: Character;
  onClose(): void;
}

export function SheetDialog({ rules, character, onClose }: SheetDialogProps): ReactNode {
  const [sheet, change] = useDraft(() => character?.sheet ?? blank());
  const [added, setAdded] = useState(0);
  const [form, isGm] = [useId(), useIsGm()];
  const { abilities, proficient, expertise, npc, bonus } = sheet;
  const save = async (another: boolean): Promise<void> => {
    const { ok } = await (character
      ? send("editCharacter", { who: character.id, sheet })
      : send("addCharacter", { sheet }));
    if (ok && another) {
      change({ ...blank(sheet.level), bonus: undefined });
      setAdded(added + 1);
    } else if (ok) onClose();
  };
  const footer = (
    <>
      {!character && <Button onClick={() => save(true)}>Save, and add another</Button>}
      <Button variant="primary" type="submit" form={form}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog wide title={character ? character.sheet.name : "A new character"} onClose={onClose} footer={footer}>
      <form
        key={added}
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void save(false);
        }}
      >
        <div className="row bottom">
          <TextField className="grow" label="Name" required autoFocus maxLength={80} {...bind(sheet, change, "name")} />
          <Stepper label="Level" min={1} max={20} {...bind(sheet, change, "level")} />
          <Stepper label="Speed" min={0} max={2000} step={5} {...bind(sheet, change, "speed")} />
          {isGm && (
            <Switch
              label="NPC"
              value={npc}
              onChange={(npc) => change({ npc, bonus: npc && !character ? 3 : undefined })}
            />
          )}
        </div>
        {npc && (
          <div className="row bottom">
            <Stepper label="Inspiration each day" min={0} max={2} {...bind(sheet, change, "ownInspiration")} />
            {bonus !== undefined && (
              <Stepper label="Bonus" signed min={-20} max={50} value={bonus} onChange={(bonus) => change({ bonus })} />
            )}
            <Switch
              label="One bonus for every roll"
              value={bonus !== undefined}
              onChange={(on) => change({ bonus: on ? 3 : undefined })}
            />
          </div>
        )}
        {bonus === undefined && (
          <>
            <div className="row bottom">
              {ABILITIES.map((ability) => (
                <Stepper
                  key={ability}
                  label={ability}
                  min={1}
                  max={30}
                  value={abilities[ability]}
                  onChange={(score) => change({ abilities: { ...abilities, [ability]: score } })}
                />
              ))}
            </div>
            <MultiChoice
              label="Proficient in"
              options={plain(
                rules
                  .entries(skills)
                  .map(({ name }) => name)
                  .sort(),
              )}
              value={proficient}
              onChange={(names) =>
                change({ proficient: names, expertise: expertise.filter((name) => names.includes(name)) })
              }
            />
            <Fold title="Expertise and saving throws">
              {proficient.length > 0 && (
                <MultiChoice label="Expertise in" options={plain(proficient)} {...bind(sheet, change, "expertise")} />
              )}
              <MultiChoice label="Saving throws" options={ABILITIES} {...bind(sheet, change, "saves")} />
            </Fold>
          </>
        )}
        <Switch label="Can Dash as a bonus action" {...bind(sheet, change, "bonusDash")} />
      </form>
    </Dialog>
  );
}
