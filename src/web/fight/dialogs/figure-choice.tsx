import type { ReactNode } from "react";
import type { Controlled } from "../../kit/fields.tsx";
import { MultiChoice, Select } from "../../kit/index.ts";
import type { FigureView } from "../game.ts";

interface Among {
  readonly label: string;
  readonly among: readonly FigureView[];
}

const optionsOf = (figures: readonly FigureView[]): { value: string; label: string }[] =>
  figures.map(({ id, name }) => ({ value: id, label: name }));

export function SomeFigures({ among, ...field }: Among & Controlled<string[]>): ReactNode {
  return (
    <div className="figure-choice">
      <MultiChoice options={optionsOf(among)} {...field} />
    </div>
  );
}

export function OneFigure({
  among,
  optional,
  ...field
}: Among & Controlled<string | undefined> & { readonly optional?: boolean }): ReactNode {
  return (
    <Select options={[...(optional ? [{ value: undefined, label: "No one" }] : []), ...optionsOf(among)]} {...field} />
  );
}
