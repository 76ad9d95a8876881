import type { ReactNode } from "react";
import { Select, TextField } from "../kit/index.ts";

export const split = (text = ""): [name: string, values: string] => {
  const [name = "", ...rest] = text.split("=");
  return [name, rest.join("=")];
};

/** Picks an input, and then takes text for it, as "skill=d4..d12". */
export function InputRow(props: {
  readonly labels: readonly [string, string];
  readonly names: readonly string[];
  readonly text: string | undefined;
  usual(name: string): string;
  onChange(text: string | undefined): void;
}): ReactNode {
  const { labels, names, usual, onChange } = props;
  const [name, values] = split(props.text);
  return (
    <div className="row bottom lab-pair">
      <Select
        label={labels[0]}
        options={[{ value: "", label: "Nothing" }, ...names]}
        value={name}
        onChange={(picked) => onChange(picked ? `${picked}=${usual(picked)}` : undefined)}
      />
      {name && (
        <TextField
          label={labels[1]}
          value={values}
          placeholder={usual(name)}
          onChange={(typed) => onChange(`${name}=${typed}`)}
        />
      )}
    </div>
  );
}
