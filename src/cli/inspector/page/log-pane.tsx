import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogLine, Moment } from "../moment.js";

const MOST_LINES = 100;

/** The end of the log of the game on show, gathered from the moments that led here. */
function linesUpTo(past: readonly Moment[]): LogLine[] {
  let lines: LogLine[] = [];
  for (const { board } of past.toReversed()) {
    lines = [...(board?.game?.lines ?? []), ...lines];
    if (!board?.game?.continues || lines.length >= MOST_LINES) break;
  }
  return lines.slice(-MOST_LINES);
}

/** `past` ends with the moment on show. */
export function LogPane({ past }: { past: readonly Moment[] }) {
  const list = useRef<HTMLOListElement>(null);
  const game = past.at(-1)?.board?.game;
  const lines = linesUpTo(past);
  const earlier = lines[0] ? lines[0].step - (lines[0].move ? 1 : 0) : (game?.steps ?? 0);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)]);

  return (
    <section id="log">
      <h2>
        Log <small>{game?.length === undefined ? "appended" : "read"}, then reduced to the board</small>
      </h2>
      <ol ref={list} class="scrolls">
        {game && <li class="earlier">{earlier > 0 ? `started, and the steps up to ${earlier}` : "started"}</li>}
        {lines.map((line, index) => (
          <li key={index} class={game?.lines.includes(line) ? "new" : ""}>
            <span>{line.move && line.step}</span>
            <b>{line.move ?? line.event.type}</b>{" "}
            <code title={JSON.stringify(line.event)}>{JSON.stringify(line.event)}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}
