import { Download } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { type ChartData, chartRows, chartTable, figureText } from "../../lab/chart.ts";
import { harmless } from "../../rulebook/harmless.ts";
import { Button, Chip, download, Table } from "../kit/index.ts";
import "./chart.css";

const Picture = lazy(() => import("./picture.tsx"));

const fileName = ({ title }: ChartData): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "chart";

async function saveCsv(data: ChartData): Promise<void> {
  const { makeCsv } = await import("../../rulebook/csv.ts");
  download(`${fileName(data)}.csv`, makeCsv(chartRows(data)), "text/csv");
}

async function saveSvg(data: ChartData): Promise<void> {
  const { printCharts } = await import("../../lab/plot.ts");
  download(
    `${fileName(data)}.svg`,
    harmless(new XMLSerializer().serializeToString(printCharts([data], document))),
    "image/svg+xml",
  );
}

function Figures({ data }: { readonly data: ChartData }): ReactNode {
  const [head, ...rows] = chartTable(data, (value) => figureText(data, value));
  const columns = head.map((title, place) => ({ title, number: place > 0, cell: (row: string[]) => row[place] }));
  return <Table label={data.title} columns={columns} rows={rows} />;
}

/** A chart with its title, a table view, and export. */
export function Chart({ data }: { readonly data: ChartData }): ReactNode {
  const [tabled, setTabled] = useState(false);
  return (
    <figure className="chart">
      <figcaption className="row spread">
        <b>{data.title}</b>
        <span className="row no-print">
          <Chip on={tabled} onChange={setTabled}>
            Table
          </Chip>
          <Button size="small" variant="quiet" icon={Download} onClick={() => saveCsv(data)}>
            CSV
          </Button>
          <Button size="small" variant="quiet" icon={Download} onClick={() => saveSvg(data)}>
            SVG
          </Button>
        </span>
      </figcaption>
      {tabled || data.points.length === 0 ? (
        <Figures data={data} />
      ) : (
        <Suspense fallback={<div aria-busy className="chart-picture" />}>
          <Picture data={data} />
        </Suspense>
      )}
    </figure>
  );
}
