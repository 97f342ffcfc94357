import { useLayoutEffect, useRef } from "preact/hooks";
import { linesUpTo } from "../../../app/inspector/lines.js";
import { type Moment, microstepsIn } from "../../../app/inspector/moment.js";
import { Pane, scrolling } from "./pane.js";

const MOST_LINES = 100;

/** `past` ends with the moment on show. */
export function LogPane({ past }: { past: readonly Moment[] }) {
  const list = useRef<HTMLDivElement>(null);
  const lines = linesUpTo(past, MOST_LINES);
  const added = past
    .slice(-1)
    .flatMap(microstepsIn)
    .flatMap((step) => step.lines);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)]);

  return (
    <Pane name="Log" note={`${lines.at(-1)?.fate === "read" ? "read" : "appended"}, then reduced`}>
      <div ref={list} {...scrolling("The end of the log")}>
        {lines.length === 0 && <p class="quiet">No line has been added yet.</p>}
        {lines.map((line, index) => (
          <p key={index} class={added.includes(line) ? "line new" : "line"}>
            <span class="quiet">{line.step?.number}</span>
            <b>{line.step?.words ?? line.event.type}</b>
            <code class="quiet">{JSON.stringify(line.event)}</code>
          </p>
        ))}
      </div>
    </Pane>
  );
}
