import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ChartState, statesIn } from "../../../app/inspector/chart.js";
import { type Sight, sightOf } from "../../../app/inspector/following.js";
import type { ActorState, Moment } from "../../../app/inspector/moment.js";
import { useSize } from "../../parts/size.js";
import { usePanZoom } from "../chart/pan-zoom.js";
import { usePicture } from "../chart/pictures.js";
import { scrolling } from "./pane.js";

interface Props {
  readonly charts: readonly ChartState[];
  readonly chart?: ChartState;
  /** The moments that led to the one on show, which is the last. */
  readonly past: readonly Moment[];
  /** The actor that runs the chart, if one does. */
  readonly actor?: ActorState;
  readonly isPinned: boolean;
  readonly pin: (machine: string | undefined) => void;
}

const partsOf = (viewport: Element, selector: string) => [...viewport.querySelectorAll<SVGElement>(selector)];

function light(viewport: Element, active: readonly string[], taken: readonly string[]): void {
  for (const { classList, dataset } of partsOf(viewport, "[data-state], [data-transitions]")) {
    classList.toggle("active", active.includes(dataset.state ?? ""));
    classList.toggle(
      "taken",
      (dataset.transitions?.split("|") ?? []).some((id) => taken.includes(id)),
    );
  }
}

const aboutOf = ({ description, transitions }: ChartState) =>
  [description, ...transitions.map((each) => each.description && `${each.trigger}: ${each.description}`)].join(" ");

export function ChartPane({ charts, chart, past, actor, isPinned, pin }: Props) {
  const picture = usePicture(chart, charts);
  const viewport = useRef<HTMLDivElement>(null);
  const room = useSize(viewport);
  const { zoomBy, fit, reveal, handlers } = usePanZoom(viewport, room, picture);
  const sight: Sight = chart && actor ? sightOf(past, actor, chart) : { taken: [] };
  /** The state that the user has asked about. */
  const [asked, ask] = useState<string>();
  const states = chart ? statesIn(chart) : [];
  const described = states.find(({ id }) => id === asked) ?? sight.state ?? chart;

  const bringIntoView = (state?: string, transition?: string) => {
    const parts = (selector: string) => partsOf(viewport.current as Element, selector);
    reveal([
      ...parts(`[data-state="${state}"] > :is(.name, .atomic > .box)`),
      ...parts(`[data-transitions="${transition}"] > text`),
    ]);
  };

  useLayoutEffect(() => {
    light(viewport.current as Element, actor?.machine?.active ?? [], sight.taken);
  });
  // A moment that leaves this machine alone leaves the user's panning alone, too.
  useLayoutEffect(() => {
    ask(undefined);
    bringIntoView(sight.state?.id, sight.transition);
  }, [picture, room, sight.state, sight.transition]);

  const standing = !actor ? "not running" : actor.status === "active" ? "" : "ended";
  return (
    <section class="pane chart-pane" data-machine={chart?.id}>
      <div class="strip">
        <select aria-label="Machine" value={chart?.id} onChange={({ currentTarget }) => pin(currentTarget.value)}>
          {charts.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <small>
          {standing || (
            <>
              <b class="active">active</b> · <b class="taken">taken</b>
            </>
          )}
        </small>
        <button id="pin" type="button" aria-pressed={isPinned} onClick={() => pin(isPinned ? undefined : chart?.id)}>
          Pin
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
      <div
        ref={viewport}
        {...scrolling("Statechart")}
        {...handlers}
        onPointerDownCapture={({ target }) =>
          ask((target as Element).closest<SVGElement>("[data-state]")?.dataset.state)
        }
        // The picture holds only the machine's own names, and they are escaped.
        dangerouslySetInnerHTML={{ __html: picture ?? '<p class="quiet">Drawing the chart…</p>' }}
      />
      <div {...scrolling("About the state")} class="about">
        <select
          aria-label="State"
          value={described?.id}
          onChange={({ currentTarget: { value } }) => {
            ask(value);
            bringIntoView(value);
          }}
        >
          {states.map(({ id }) => (
            <option key={id} value={id}>
              {id.split(".").slice(-2).join(".")}
            </option>
          ))}
        </select>{" "}
        <span id="about">{described && aboutOf(described)}</span>
      </div>
    </section>
  );
}
