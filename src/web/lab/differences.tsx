import type { ReactNode } from "react";
import { type Difference, differenceTexts } from "../../lab/compare.ts";
import { Table, titleOf } from "../kit/index.ts";

interface DifferencesProps {
  readonly label: string;
  /** What the two sides are called. */
  readonly sides: readonly [string, string];
  readonly rows: readonly Difference[];
  readonly estimated?: boolean;
}

export function Differences({ label, sides, rows, estimated = false }: DifferencesProps): ReactNode {
  const titles = ["Outcome", ...sides, "Change", ...(estimated ? ["95% interval"] : [])];
  const columns = titles.map((title, place) => ({
    title,
    number: place > 0,
    cell(row: Difference): ReactNode {
      const text = differenceTexts(row, estimated)[place] ?? "";
      if (place === 0) return titleOf(text);
      if (place !== 3) return text;
      return row.change === 0 || row.withinNoise ? (
        <span className="muted">{row.withinNoise ? `${text}, within the noise` : text}</span>
      ) : (
        <b>{text}</b>
      );
    },
  }));
  return <Table label={label} columns={columns} rows={rows} />;
}
