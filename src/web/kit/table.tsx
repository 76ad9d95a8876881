import type { ReactNode } from "react";

export interface Column<Row> {
  readonly title: string;
  readonly number?: boolean;
  readonly hideTitle?: boolean;
  cell(row: Row): ReactNode;
}

interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  rowKey?(row: Row, place: number): string | number;
}

export function Table<Row>({ label, columns, rows, rowKey = (_, place) => place }: TableProps<Row>): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <section className="table-scroll" aria-label={label} tabIndex={0}>
      <table className="table">
        <thead>
          <tr>
            {columns.map(({ title, number, hideTitle }) => (
              <th key={title} scope="col" className={number ? "number" : undefined}>
                <span className={hideTitle ? "visually-hidden" : undefined}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={rowKey(row, place)}>
              {columns.map(({ title, number, cell }) => (
                <td key={title} className={number ? "number" : undefined}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
