import type { ELK } from "elkjs";
import ElkClient from "elkjs/lib/elk-api.js";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChartState } from "../../app/inspector/chart.js";
import { type Moment, reactionsIn } from "../../app/inspector/moment.js";
import { drawChart } from "./chart/picture.js";
import { usePanZoom } from "./pan-zoom.js";
import { useSize } from "./size.js";

interface Props {
  readonly charts: readonly ChartState[];
  readonly moment?: Moment;
  readonly shown?: string;
  readonly isPinned: boolean;
  readonly pin: (machine: string | undefined) => void;
}

/** Layout takes long enough to freeze a page, so it is done on a worker. */
const elk = new (ElkClient as unknown as new (options: object) => ELK)({ workerUrl: "elk.js" });
const drawings = new Map<string, Promise<unknown>>();
const pictures = new Map<string, string>();

export function pictureOf(chart: ChartState): Promise<unknown> {
  const drawing = drawings.get(chart.id) ?? drawChart(chart, elk).then((svg) => pictures.set(chart.id, svg));
  drawings.set(chart.id, drawing);
  return drawing;
}

function light(picture: Element, active: readonly string[], taken: readonly string[]): void {
  for (const state of picture.querySelectorAll<SVGElement>("[data-state]"))
    state.classList.toggle("active", active.includes(state.dataset.state as string));
  for (const part of picture.querySelectorAll<SVGElement>("[data-transitions]")) {
    const ids = (part.dataset.transitions as string).split("|");
    part.classList.toggle(
      "taken",
      ids.some((id) => taken.includes(id)),
    );
  }
}

export function ChartPane({ charts, moment, shown, isPinned, pin }: Props) {
  const chart = charts.find(({ id }) => id === shown);
  const picture = pictures.get(shown ?? "");
  const [, redraw] = useState<unknown>();
  const viewport = useRef<HTMLElement>(null);
  const room = useSize(viewport);
  const { zoomBy, fit, reveal, handlers } = usePanZoom(viewport, room, picture);
  const namesakes = moment?.actors.filter(({ name }) => name === shown) ?? [];
  const actor = namesakes.find(({ status }) => status === "active") ?? namesakes[0];

  useEffect(() => {
    for (const each of chart ? [chart, ...charts] : charts) void pictureOf(each).then(() => redraw({}));
  }, [charts.length]);

  const reactions = moment ? reactionsIn(moment.stimulus).filter((reaction) => reaction.actor === actor?.id) : [];
  const taken = reactions.flatMap(({ microsteps }) => microsteps.flatMap(({ transitions }) => transitions));
  useLayoutEffect(() => {
    light(
      viewport.current as Element,
      actor?.machine?.active ?? [],
      taken.map(({ id }) => id),
    );
    const parts = (selector: string) => [...(viewport.current as Element).querySelectorAll<SVGElement>(selector)];
    // Of parallel states, the one that took the event matters most.
    const tookIt = ({ dataset }: SVGElement) => Number(taken[0]?.id.startsWith(`${dataset.state}#`) ?? false);
    reveal([...parts(".chart .taken"), ...parts(".active:is(.atomic, .final)").sort((a, b) => tookIt(a) - tookIt(b))]);
    // A moment that leaves this machine alone leaves the user's panning alone, too.
  }, [picture, room, `${actor?.machine?.active}`, taken.length > 0 && moment]);

  const standing = !actor ? "not running" : actor.status === "active" ? "" : "ended";
  return (
    <main id="chart" data-machine={shown} class={standing && "idle"}>
      <div class="bar">
        <select aria-label="Machine" value={shown} onChange={({ currentTarget }) => pin(currentTarget.value)}>
          {charts.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        {chart && standing && <span class="ending">{standing}</span>}
        <small title={chart?.description}>{chart?.description}</small>
        <button id="pin" type="button" aria-pressed={isPinned} onClick={() => pin(isPinned ? undefined : shown)}>
          {isPinned ? "Pinned" : "Pin"}
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(-1)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1)}>
          +
        </button>
        <button type="button" onClick={fit}>
          Fit
        </button>
      </div>
      <section
        ref={viewport}
        class="scrolls"
        aria-label="Statechart"
        {...handlers}
        // The picture holds only the machine's own names, and they are escaped.
        dangerouslySetInnerHTML={{ __html: picture ?? "<p>Drawing the chart…</p>" }}
      />
      <p class="key">
        <span class="active">active state</span> <span class="taken">just taken</span> event [guard] / action
        <small>Point at a state to read about it.</small>
      </p>
    </main>
  );
}
