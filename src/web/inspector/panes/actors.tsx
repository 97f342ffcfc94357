import { type ActorState, type Moment, reactionsIn } from "../../../app/inspector/moment.js";
import { stateWords } from "../../../app/inspector/words.js";
import { breakable, Pane, scrolling } from "./pane.js";

interface Props {
  readonly moment?: Moment;
  readonly shown?: string;
  readonly pin: (machine: string) => void;
}

const ENDINGS = { active: "", done: "ended", stopped: "stopped", error: "failed" };

export function ActorsPane({ moment, shown, pin }: Props) {
  const actors = moment?.actors ?? [];
  const involved = new Set(moment && reactionsIn(moment.stimulus).map(({ actor }) => actor));
  const hasEnded = ({ status }: ActorState) => Number(status !== "active");

  const branch = (parent: string | undefined) => {
    const children = actors.filter((actor) => actor.parent === parent).sort((a, b) => hasEnded(a) - hasEnded(b));
    return children.length > 0 && <ul>{children.map(item)}</ul>;
  };
  const item = (actor: ActorState) => (
    <li key={actor.id}>
      <button
        type="button"
        data-actor={actor.name}
        data-status={actor.status}
        class={involved.has(actor.id) ? "involved" : ""}
        disabled={!actor.machine}
        aria-current={actor.name === shown}
        onClick={() => pin(actor.name)}
      >
        <b>{actor.name}</b> <span class="active">{breakable(stateWords(actor))}</span>{" "}
        <small>{ENDINGS[actor.status]}</small>
      </button>
      {branch(actor.id)}
    </li>
  );

  return (
    <Pane name="Actors" note="choose one to pin its chart">
      <div {...scrolling("Actors")}>{branch(undefined)}</div>
    </Pane>
  );
}
