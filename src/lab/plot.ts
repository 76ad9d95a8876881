import {
  axisX,
  axisY,
  barY,
  cell,
  dot,
  gridY,
  line,
  type Markish,
  plot,
  ruleX,
  ruleY,
  type TextOptions,
  text,
} from "@observablehq/plot";
import { type ChartData, distinct, figureText, type Point } from "./chart.ts";

export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly series: readonly string[];
}

/** The colours of an exported chart, which must stand alone. */
const PRINTED: Palette = {
  paper: "#ffffff",
  ink: "#26221a",
  series: ["#1f7a5c", "#c0392f", "#2f66b3", "#b07d0a", "#7d4fb0", "#5f6b70"],
};

export interface Canvas {
  readonly document: Document;
  readonly palette: Palette;
  readonly width: number;
  /** The title is drawn in the picture. */
  readonly titled?: boolean;
}

const [LETTER, ROW, LEFT, RIGHT] = [7, 20, 48, 12];

const seriesOf = (point: Point): string => point.series ?? "";
const longest = (labels: readonly string[]): number =>
  labels.reduce((most, { length }) => Math.max(most, length), 1) * LETTER;

/** Each group of bars is a facet, and words about the whole chart go with the first one only. */
const cornerOf = ({ kind, points }: ChartData): TextOptions => ({
  frameAnchor: "top-left",
  ...(kind === "bars" && { fx: () => points[0]?.x }),
});

/** Every so many labels, so that none overlap. */
function thinned(labels: readonly string[], width: number): string[] {
  const every = Math.ceil(((longest(labels) + 6) * labels.length) / width);
  return labels.filter((_, place) => place % every === 0);
}

/** Past the palette's colours, lines are told apart by their dashes. */
const dashOf = (place: number, { series }: Palette): string | undefined =>
  [undefined, "6 4", "2 3"][Math.floor(place / series.length) % 3];

/** The key is drawn in the picture itself, so that an exported chart keeps it. */
function keyOf(chart: ChartData, { palette, width }: Canvas): { marks(top: number): Markish[]; height: number } {
  const names = chart.kind === "heat" ? [] : distinct(chart.points, "series").filter(Boolean);
  let [left, row] = [0, 0];
  const entries = names.map((name, place) => {
    const label = `${dashOf(place, palette) ? "┅" : "●"} ${[chart.series, name].filter(Boolean).join(" ")}`;
    const size = label.length * LETTER + 12;
    if (left > 0 && left + size > width - LEFT) [left, row] = [0, row + 1];
    left += size;
    return { label, dx: left - size, row, fill: palette.series[place % palette.series.length] };
  });
  return {
    height: names.length > 0 ? (row + 1) * ROW : 0,
    marks: (top) =>
      entries.map(({ label, dx, row, fill }) =>
        text([label], { ...cornerOf(chart), dx, dy: top + row * ROW, fill, fontWeight: 600 }),
      ),
  };
}

function marksOf(chart: ChartData, { palette, width }: Canvas, tip: (point: Point) => string): Markish[] {
  const { points, kind } = chart;
  const [xs, names] = [distinct(points, "x"), distinct(points, "series")];
  const colour = (point: Point): string => palette.series[names.indexOf(seriesOf(point)) % palette.series.length] ?? "";
  const figure = ({ y }: Point): string => figureText(chart, y, chart.change && chart.unit === "chance" ? 1 : 0);
  const roomy = (count: number): boolean => (width - LEFT - RIGHT) / count > 34;
  const ticks = thinned(xs, width - LEFT - RIGHT);
  const along = { ticks, tickSize: 0, label: chart.x, labelAnchor: "center", labelArrow: "none" } as const;
  if (kind === "heat") {
    const most = points.reduce((size, { y }) => Math.max(size, Math.abs(y)), 1e-12);
    const fill = ({ y }: Point): string => palette.series[y < 0 ? 1 : 0] ?? "";
    return [
      axisX(along),
      axisY({ tickSize: 0, label: null }),
      cell(points, {
        x: "x",
        y: seriesOf,
        fill,
        fillOpacity: ({ y }) => 0.04 + (0.56 * Math.abs(y)) / most,
        inset: 1,
        rx: 3,
        title: tip,
      }),
      roomy(xs.length) ? text(points, { x: "x", y: seriesOf, text: figure, pointerEvents: "none" }) : undefined,
    ];
  }
  const tickFormat = (value: number): string =>
    `${Number((chart.unit === "chance" ? value * 100 : value).toPrecision(6))}${chart.unit === "chance" && !chart.change ? "%" : ""}`;
  const place = kind === "bars" ? { fx: "x", x: seriesOf } : { x: "x" };
  const frame = [gridY({ ticks: 5 }), axisY({ ticks: 5, tickSize: 0, tickFormat, label: null }), ruleY([0])];
  const intervals = ruleX(
    points.filter(({ low }) => low !== undefined),
    { ...place, y1: "low", y2: "high", strokeWidth: 1.5 },
  );
  if (kind === "bars")
    return [
      ...frame,
      barY(points, { ...place, y: "y", fill: colour, ry2: 2, title: tip }),
      roomy(xs.length * names.length)
        ? text(points, { ...place, y: ({ y, high }) => Math.max(0, high ?? y), text: figure, dy: -8 })
        : undefined,
      intervals,
    ];
  return [
    ...frame,
    axisX(along),
    ...names.map((name, index) =>
      line(
        points.filter((point) => seriesOf(point) === name),
        { x: "x", y: "y", stroke: colour, strokeWidth: 2.5, strokeDasharray: dashOf(index, palette) },
      ),
    ),
    intervals,
    dot(points, { x: "x", y: "y", fill: colour, r: xs.length > 40 ? 1.5 : 4, title: tip }),
  ];
}

/** Draws a chart as one SVG element. */
export function drawChart(chart: ChartData, canvas: Canvas): SVGElement {
  const { document, palette, width, titled } = canvas;
  const [xs, names] = [distinct(chart.points, "x"), distinct(chart.points, "series")];
  const key = keyOf(chart, canvas);
  const heat = chart.kind === "heat";
  const marginTop = 34 + key.height + (titled ? 28 : 0);
  const marginLeft = heat ? Math.min(width / 3, Math.max(LEFT, longest(names) + 12)) : LEFT;
  const tip = (point: Point): string =>
    `${chart.x} ${point.x}${point.series ? `, ${[chart.series, point.series].filter(Boolean).join(" ")}` : ""}: ${figureText(chart, point.y)}`;
  const corner = { ...cornerOf(chart), dx: 4 - marginLeft } as const;
  const words = [
    titled ? text([chart.title], { ...corner, dy: 8 - marginTop, fontSize: 16, fontWeight: 700 }) : undefined,
    text([heat ? (chart.series ?? "") : chart.y], { ...corner, dy: -28 }),
    ...key.marks(-30 - key.height),
  ];
  const level = chart.points.every(({ y }) => y === 0);
  const svg = plot({
    document,
    width,
    height: marginTop + 40 + (heat ? names.length * 34 : Math.min(260, Math.max(160, width * 0.4))),
    marginTop,
    marginLeft,
    marginRight: RIGHT,
    marginBottom: 40,
    color: { type: "identity" },
    opacity: { type: "identity" },
    ...(chart.kind === "bars"
      ? {
          fx: {
            domain: xs,
            ticks: thinned(xs, width - LEFT - RIGHT),
            axis: "bottom",
            label: chart.x,
            paddingInner: 0.15,
            paddingOuter: 0,
            round: false,
          },
          x: { domain: names, axis: null, padding: 0.05, round: false },
        }
      : { x: { domain: xs, type: heat ? "band" : "point", padding: heat ? 0 : 0.3 } }),
    y: heat ? { domain: names, type: "band", padding: 0 } : { nice: true, domain: level ? [0, 1] : undefined },
    marks: [...marksOf(chart, canvas, tip), ...words],
  }) as SVGElement;

  // Plot labels its groups in a way that screen readers reject. The table view is what speaks for the chart.
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.querySelector("style")?.remove();
  const attributes = {
    role: "img",
    "aria-label": chart.title,
    "font-size": "12",
    xmlns: "http://www.w3.org/2000/svg",
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.style.setProperty("color", palette.ink);
  svg.style.setProperty("background", palette.paper);
  return svg;
}

/** Charts as one picture that stands alone, each under the last. */
export function printCharts(charts: readonly ChartData[], document: Document): SVGElement {
  const [first, ...rest] = charts.map((chart) =>
    drawChart(chart, { document, palette: PRINTED, width: 720, titled: true }),
  );
  const sheet = first as SVGElement;
  let height = Number(sheet.getAttribute("height"));
  for (const svg of rest) {
    svg.setAttribute("y", String(height));
    height += Number(svg.getAttribute("height"));
    sheet.append(svg);
  }
  sheet.setAttribute("height", String(height));
  sheet.setAttribute("viewBox", `0 0 720 ${height}`);
  return sheet;
}
