import { useLayoutEffect, useRef } from "preact/hooks";
import { type LogLine, type Moment, reactionsIn } from "../../app/inspector/moment.js";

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

const appendedIn = ({ stimulus }: Moment, actors: Moment["actors"]): LogLine[] =>
  reactionsIn(stimulus)
    .filter(({ actor }) => actors.some(({ id }) => id === actor))
    .flatMap(({ microsteps }) => microsteps.flatMap(({ appended }) => appended));

/** With no game on show, the lines of the machines that run, such as a lesson or the editor. */
const otherLinesUpTo = (past: readonly Moment[], { actors }: Moment): LogLine[] =>
  past.flatMap((moment) => appendedIn(moment, actors)).slice(-MOST_LINES);

/** `past` ends with the moment on show. */
export function LogPane({ past }: { past: readonly Moment[] }) {
  const list = useRef<HTMLOListElement>(null);
  const moment = past.at(-1);
  const game = moment?.board?.game;
  const lines = game || !moment ? linesUpTo(past) : otherLinesUpTo(past, moment);
  const added = game?.lines ?? (moment ? appendedIn(moment, moment.actors) : []);
  const earlier = lines[0] ? lines[0].step - (lines[0].move ? 1 : 0) : (game?.steps ?? 0);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)]);

  return (
    <section id="log">
      <h2>
        Log{" "}
        <small>
          {game?.length === undefined ? "appended" : "read"}, then reduced{game && " to the board"}
        </small>
      </h2>
      <ol ref={list} class="scrolls">
        {game && <li class="earlier">{earlier > 0 ? `started, and the steps up to ${earlier}` : "started"}</li>}
        {lines.map((line, index) => (
          <li key={index} class={added.includes(line) ? "new" : ""}>
            <span>{line.move && line.step}</span>
            <b>{line.move ?? line.event.type}</b>{" "}
            <code title={JSON.stringify(line.event)}>{JSON.stringify(line.event)}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}
