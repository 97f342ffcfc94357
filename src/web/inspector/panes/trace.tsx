import { actorIn, type Microstep, type Moment, type Reaction } from "../../../app/inspector/moment.js";
import { eventWords, lineWords, transitionWords } from "../../../app/inspector/words.js";

const MOST_LINES = 5;

function Step({ step: { raised, guards, transitions, actions, enqueued, lines } }: { step: Microstep }) {
  return (
    <>
      {raised && (
        <li>
          <span class="quiet">raised</span> {raised}
        </li>
      )}
      {guards.length > 0 && (
        <li>
          {guards.map(({ name, passed }) => (
            <>
              <span class={passed ? "" : "quiet"}>
                {passed ? "✓" : "✗"}
                {name}
              </span>{" "}
            </>
          ))}
        </li>
      )}
      {transitions.map((transition) => (
        <li key={transition.id} class="taken">
          {transitionWords(transition)}
        </li>
      ))}
      {transitions.length === 0 && <li class="quiet">no transition takes it</li>}
      {actions.length > 0 && <li>/ {actions.join(", ")}</li>}
      {enqueued.length > 0 && (
        <li>
          <span class="quiet">enqueued</span> {enqueued.join(", ")}
        </li>
      )}
      {lines.slice(0, MOST_LINES).map((line, index) => (
        <li key={index} class="logged">
          <span class="quiet">{line.fate}</span> {lineWords(line)}
        </li>
      ))}
      {lines.length > MOST_LINES && <li class="logged">and {lines.length - MOST_LINES} more</li>}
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
