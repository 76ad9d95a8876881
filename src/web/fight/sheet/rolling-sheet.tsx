import { type ReactNode, useState } from "react";
import { Chip, Fold, titleOf } from "../../kit/index.ts";
import { type FigureView, type SwadeView, send, useActions, useRollOdds } from "../game.ts";
import { asModifiers, ModifierStepper } from "../modifier.tsx";
import { SheetView, Traits } from "./sheet-view.tsx";

/** A figure's sheet, on which a tap rolls a Trait. */
export default function RollingSheet({
  view,
  figure,
}: {
  readonly view: SwadeView;
  readonly figure: FigureView;
}): ReactNode {
  const [modifier, setModifier] = useState(0);
  const [tags, setTags] = useState<string[]>([]);
  const { traits = [], circumstances = [] } = useActions(figure) ?? {};
  const rollOf = (trait: string) => ({ figure: figure.id, trait, tags, modifiers: asModifiers(modifier) });
  const chances = useRollOdds(traits.map(({ name }) => rollOf(name)));
  const sheet = view.sheets[figure.sheet ?? ""];
  if (!sheet) return null;
  const rolling = {
    chances: Object.fromEntries(traits.map(({ name }, place) => [name, chances[place]])),
    onRoll(trait: string): void {
      void send("roll", rollOf(trait));
      setModifier(0);
      setTags([]);
    },
  };
  const printed = new Set(
    [...Object.keys(sheet.skills), ...Object.keys(sheet.attributes)].map((name) => name.toLowerCase()),
  );
  const unskilled = traits.filter(({ name }) => !printed.has(name.toLowerCase()));
  const stepper = (
    <>
      <ModifierStepper label="Tap a Trait, at" value={modifier} onChange={setModifier} />
      {circumstances.length > 0 && (
        <fieldset className="row sheet-circumstances" aria-label="This roll is">
          {circumstances.map((tag) => (
            <Chip
              key={tag}
              on={tags.includes(tag)}
              onChange={(on) => setTags(on ? [...tags, tag] : tags.filter((each) => each !== tag))}
            >
              {titleOf(tag)}
            </Chip>
          ))}
        </fieldset>
      )}
    </>
  );
  if (sheet.paper)
    return (
      <>
        {stepper}
        <Traits dice={traits.map(({ name }) => [name, ""])} {...rolling} />
      </>
    );
  return (
    <>
      <SheetView sheet={sheet} aside={stepper} reminders={view.reminders[figure.sheet ?? ""]} {...rolling} />
      <Fold title="Unskilled rolls">
        <Traits dice={unskilled.map(({ name, die }) => [name, die ?? ""])} {...rolling} />
      </Fold>
    </>
  );
}
