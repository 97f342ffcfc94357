import type { ELK } from "elkjs";
import ElkClient from "elkjs/lib/elk-api.js";
import { useEffect } from "preact/hooks";
import type { ChartState } from "../../../app/inspector/chart.js";
import { useRedraw } from "../../parts/redraw.js";
import { drawChart } from "./picture.js";

/** Layout takes long enough to freeze a page, so it is done on a worker. */
const worker = new Worker(document.documentElement.dataset.elk as string);
const elk = new (ElkClient as unknown as new (options: object) => ELK)({ workerFactory: () => worker });
const failure = new Promise<string>((resolve) =>
  worker.addEventListener("error", () =>
    resolve("<p>The chart could not be drawn. Check the connection, and reload.</p>"),
  ),
);
const drawings = new Map<string, Promise<unknown>>();
const pictures = new Map<string | undefined, string>();

/** Draws a chart, once. */
export function prepare(chart: ChartState): Promise<unknown> {
  const drawing =
    drawings.get(chart.id) ?? Promise.race([drawChart(chart, elk), failure]).then((svg) => pictures.set(chart.id, svg));
  drawings.set(chart.id, drawing);
  return drawing;
}

/** The SVG of a chart, once it is drawn. The others are drawn after it, to be ready when the action moves. */
export function usePicture(chart: ChartState | undefined, all: readonly ChartState[]): string | undefined {
  const redraw = useRedraw();
  useEffect(() => {
    for (const each of chart ? [chart, ...all] : all) void prepare(each).then(redraw);
  }, [all.length]);
  return pictures.get(chart?.id);
}
