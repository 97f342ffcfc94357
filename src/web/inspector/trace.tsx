import type { LogLine, Microstep, Moment, Reaction } from "../../app/inspector/moment.js";
import { actorIn, eventWords } from "./words.js";

const MOST_LINES = 5;

const lineWords = ({ event, move }: LogLine) => (event.type === "moved" ? `moved: ${move}` : event.type);

function Step({ step: { raised, guards, transitions, actions, enqueued, appended } }: { step: Microstep }) {
  return (
    <>
      {raised && (
        <li>
          <i>raised</i> {raised}
        </li>
      )}
      {guards.length > 0 && (
        <li class="guards">
          {guards.map(({ name, passed }) => (
            <>
              <span class={passed ? "passed" : "failed"}>
                {passed ? "✓" : "✗"}
                {name}
              </span>{" "}
            </>
          ))}
        </li>
      )}
      {transitions.map(({ id, from, to }) => (
        <li key={id} class="transition">
          {to ? `${from} → ${to}` : `stays in ${from}`}
        </li>
      ))}
      {transitions.length === 0 && <li class="failed">no transition takes it</li>}
      {actions.length > 0 && <li>/ {actions.join(", ")}</li>}
      {enqueued.length > 0 && (
        <li>
          <i>enqueued</i> {enqueued.join(", ")}
        </li>
      )}
      {appended.slice(0, MOST_LINES).map((line, index) => (
        <li key={index} class="appended">
          <i>logged</i> {lineWords(line)}
        </li>
      ))}
      {appended.length > MOST_LINES && <li class="appended">and {appended.length - MOST_LINES} more</li>}
    </>
  );
}

/** What an actor did with an event, and below that, what the actors that it set going did. */
export function Trace({ moment, reaction }: { moment: Moment; reaction: Reaction }) {
  const { actor, microsteps, caused } = reaction;
  return (
    <div class="reaction">
      <p class="event">
        <b>{actorIn(moment, actor)?.name}</b> ← {eventWords(moment, reaction)}
      </p>
      <ul>
        {microsteps.map((step, index) => (
          <Step key={index} step={step} />
        ))}
      </ul>
      {caused.map((effect, index) => (
        <Trace key={index} moment={moment} reaction={effect} />
      ))}
    </div>
  );
}
