import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { times } from "../../chance/lists.ts";
import type { ChartData } from "../../lab/chart.ts";
import { drawChart, type Palette } from "../../lab/plot.ts";

const THEMED: Palette = {
  paper: "transparent",
  ink: "var(--ink)",
  series: times(6, (place) => `var(--series-${place + 1})`),
};

export default function Picture({ data }: { readonly data: ChartData }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width > 0) frame.current?.replaceChildren(drawChart(data, { document, palette: THEMED, width }));
  }, [data, width]);
  return <div ref={frame} className="chart-picture" />;
}
