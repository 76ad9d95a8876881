import type { ReactNode } from "react";
import { Table } from "../kit/index.ts";

/** A head and rows of text, with figures in every column but the first. */
export function TextTable({
  label,
  cells: [head, ...rows],
}: {
  readonly label: string;
  readonly cells: readonly [readonly string[], ...(readonly string[])[]];
}): ReactNode {
  return (
    <Table<readonly string[]>
      label={label}
      rows={rows}
      columns={head.map((title, place) => ({ title, number: place > 0, cell: (row) => row[place] }))}
    />
  );
}
