import { type ChartState, statesIn } from "./chart.js";
import { type ActorState, actorIn, type Moment, type Reaction, reactionsIn } from "./moment.js";

// Which chart to show, and which part of it.

const reactionsOf = ({ stimulus }: Moment, { id }: ActorState) =>
  reactionsIn(stimulus).filter(({ actor }) => actor === id);

const takenIn = (moment: Moment, actor: ActorState) =>
  reactionsOf(moment, actor).flatMap(({ microsteps }) => microsteps.flatMap(({ transitions }) => transitions));

/** The machine of the page that the player sees, if it moved. Otherwise it is the last that moved and still runs. */
export function busiestActor(moment: Moment): ActorState {
  const moved = reactionsIn(moment.stimulus)
    .flatMap(({ actor }) => actorIn(moment, actor) ?? [])
    .filter((actor) => takenIn(moment, actor).length > 0);
  const isFront = ({ id }: ActorState) => id === moment.front;
  const runs = ({ machine, status }: ActorState) => machine && status === "active";
  const { actors } = moment;
  return (
    moved.find(isFront) ??
    moved.findLast(runs) ??
    moved[0] ??
    actors.find(isFront) ??
    actors.findLast(runs) ??
    actors[0]
  );
}

/** What to light in a chart, and what to keep in view. */
export interface Sight {
  readonly taken: readonly string[];
  /** The state that the event led to, and the transition that reached it. */
  readonly state?: ChartState;
  readonly transition?: string;
}

/** An event may set off others in parallel states. The part of the chart that took the first is the one that matters. */
function sightAt(moment: Moment, actor: ActorState, chart: ChartState): Sight {
  const taken = takenIn(moment, actor).map(({ id }) => id);
  const isActive = ({ id }: ChartState) => actorIn(moment, actor.id)?.machine?.active.includes(id);
  const holds = (state: ChartState, id: string) => statesIn(state).some((inner) => id.startsWith(`${inner.id}#`));
  const part = statesIn(chart).findLast((state) => isActive(state) && holds(state, taken[0] ?? "")) ?? chart;
  return {
    taken,
    state: statesIn(part).find((state) => state.states.length === 0 && isActive(state)),
    transition: taken.findLast((id) => holds(part, id)),
  };
}

const isAfterEffect = ({ event }: Reaction) => /^xstate\.(done|error|after)/.test(event.type);

/** Work that finishes in the background does not draw the view away from a state that the player is still in. */
export function sightOf(past: readonly Moment[], actor: ActorState, chart: ChartState): Sight {
  const present = sightAt(past[past.length - 1], actor, chart);
  const cause = past.findLast(
    (moment) => takenIn(moment, actor).length > 0 && !reactionsOf(moment, actor).every(isAfterEffect),
  );
  const caused = cause && sightAt(cause, actor, chart);
  const isStillThere = caused?.state && actor.machine?.active.includes(caused.state.id);
  return isStillThere ? { ...caused, taken: [...caused.taken, ...present.taken] } : present;
}
