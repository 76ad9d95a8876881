import { Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Rules } from "../../rulebook/rules.ts";
import { withStep } from "../../systems/swade/builder/choices.ts";
import {
  attributeBehind,
  dieOf,
  freeLevel,
  highestLevel,
  isCheap,
  levelIn,
} from "../../systems/swade/builder/traits.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { skills } from "../../systems/swade/skills.ts";
import { ATTRIBUTES } from "../../systems/swade/trait.ts";
import { Button, IconButton, TextField, titleOf } from "../kit/index.ts";
import type { Bench } from "./hero.ts";

/** The skills of the setting, and any others that she has. */
export const skillNames = (sheet: Sheet, rules: Rules): string[] =>
  [...new Set([...rules.entries(skills).map(({ name }) => name), ...Object.keys(sheet.skills)])].sort();

/** How far past its limit a GM can take a Trait here. */
const LEEWAY = 4;

function TraitRow({
  trait,
  note,
  sheet,
  rules,
  change,
}: Bench & { readonly trait: string; readonly note?: string | false }): ReactNode {
  const level = levelIn(sheet, trait);
  const die = dieOf(sheet, trait);
  const step = (steps: number) => (): void => change(withStep(sheet, trait, steps, rules));
  // A native tongue is free, and can be dropped all the same.
  const lowest = /^language/i.test(trait) ? -1 : freeLevel(sheet, trait, rules);
  return (
    <div className={die ? "trait-row had" : "trait-row"}>
      <span className="grow">
        {trait} {note && <small className="muted">{note}</small>}
      </span>
      <IconButton size="small" icon={Minus} label={`Lower ${trait}`} disabled={level <= lowest} onClick={step(-1)} />
      <output aria-label={trait}>{die}</output>
      <IconButton
        size="small"
        icon={Plus}
        label={`Raise ${trait}`}
        disabled={level >= highestLevel(sheet, trait, rules) + LEEWAY}
        onClick={step(1)}
      />
    </div>
  );
}

export function TraitsStep(bench: Bench): ReactNode {
  const { sheet, rules, change } = bench;
  const [own, setOwn] = useState("");
  const names = skillNames(sheet, rules);
  const learn = (): void => {
    if (own.trim()) change(withStep(sheet, own.trim(), 1, rules));
    setOwn("");
  };
  return (
    <>
      <p className="muted">
        An attribute step costs 1 point. A skill step costs 1 up to its attribute's die, and 2 past it.
      </p>
      <div className="trait-groups">
        {ATTRIBUTES.map(titleOf).map((attribute) => (
          <section key={attribute} aria-label={`${attribute} and its skills`}>
            <TraitRow {...bench} trait={attribute} />
            {names
              .filter((skill) => attributeBehind(sheet, skill, rules) === attribute)
              .map((skill) => (
                <TraitRow key={skill} {...bench} trait={skill} note={!isCheap(sheet, skill, rules) && "next costs 2"} />
              ))}
          </section>
        ))}
      </div>
      <form className="row bottom" action={learn}>
        <TextField label="Another skill" placeholder="Language (Elvish)" maxLength={60} value={own} onChange={setOwn} />
        <Button type="submit">Learn it</Button>
      </form>
    </>
  );
}
