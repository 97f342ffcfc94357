import { type ActorState, type Moment, reactionsIn } from "../../app/inspector/moment.js";
import { stateWords } from "./words.js";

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
        class={`${actor.status} ${involved.has(actor.id) ? "involved" : ""}`}
        disabled={!actor.machine}
        aria-current={actor.name === shown}
        onClick={() => pin(actor.name)}
      >
        <b>{actor.name}</b> <span class="state">{stateWords(actor)}</span>{" "}
        {actor.status !== "active" && <span class="ending">{ENDINGS[actor.status]}</span>}
      </button>
      {branch(actor.id)}
    </li>
  );

  return (
    <section id="actors">
      <h2>
        Actors <small>click one to pin its chart</small>
      </h2>
      {branch(undefined)}
    </section>
  );
}
