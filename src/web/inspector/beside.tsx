import { render } from "preact";
import type { AnyActorRef } from "xstate";
import { type Moment, microstepsIn } from "../../app/inspector/moment.js";
import { recordTo } from "../../app/inspector/recorder.js";
import { lineWords, stimulusWords, transitionWords } from "../../app/inspector/words.js";
import { feedTo } from "./feed.js";
import { Inspector } from "./inspector.js";
import "./beside.css";

/** A moment in one line: its event, its last transition and its last line of the log. */
function Gist({ moment }: { moment: Moment }) {
  const steps = microstepsIn(moment);
  const [transition, line] = [
    steps.flatMap(({ transitions }) => transitions).at(-1),
    steps.flatMap(({ lines }) => lines).at(-1),
  ];
  return (
    <span>
      <b>{stimulusWords(moment)}</b>
      <br />
      <span class="taken">{transition && transitionWords(transition)}</span>
      <br />
      <span class="logged">{line && `${line.fate} ${lineWords(line)}`}</span>
    </span>
  );
}

/** Opens the inspector on this page's own machines, and returns how to close it. */
export function inspectBeside(root: AnyActorRef): () => void {
  const host = Object.assign(document.createElement("aside"), {
    id: "inspector",
    ariaLabel: "The inspector",
    tabIndex: -1,
  });
  // While it has the focus, the keys are not the game's.
  host.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(host);

  /** A phone has room for one line of it under the game, which unfolds to the whole. */
  function fold(): void {
    host.classList.toggle("is-unfolded");
    redraw();
  }

  const { backlog, hear, redraw } = feedTo(() => {
    const isUnfolded = host.classList.contains("is-unfolded");
    render(
      <>
        <Inspector backlog={backlog} keyboard={host} title={<h2>Statecharts</h2>} />
        <button id="fold" type="button" aria-expanded={isUnfolded} onClick={fold}>
          <Gist moment={backlog.moments.at(-1) as Moment} />
          <b>{isUnfolded ? "Game ▾" : "Charts ▴"}</b>
        </button>
      </>,
      host,
    );
  });
  const subscription = recordTo(hear).join(root);
  return () => {
    subscription.unsubscribe();
    render(null, host);
    host.remove();
  };
}
