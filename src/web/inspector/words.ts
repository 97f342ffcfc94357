import { type ActorState, type Board, type Moment, type Reaction, reactionsIn } from "../../app/inspector/moment.js";
import { eventName, stateNames } from "../../app/inspector/names.js";

export const actorIn = ({ actors }: Moment, id: string | undefined): ActorState | undefined =>
  actors.find((actor) => actor.id === id);

export const stateWords = ({ machine, status }: ActorState): string =>
  machine ? stateNames(machine.value).join(", ") : status === "active" ? "running" : "";

/** Values without their keys, which is shorter and mostly says as much. */
function valueWords(value: unknown, isInner = false): string {
  if (Array.isArray(value)) return `[${value.join(",")}]`;
  if (typeof value !== "object" || value === null) return isInner ? `${value}` : JSON.stringify(value);
  return Object.values(value)
    .map((inner) => valueWords(inner, true))
    .join(" ");
}

export function eventWords(moment: Moment, { event: { type, ...fields }, sender }: Reaction): string {
  const from = /^xstate\.(done|error)\.actor\./.test(type) ? [actorIn(moment, sender)?.name] : [];
  return [...from, eventName(type), ...Object.values(fields).map((value) => valueWords(value))].join(" ");
}

/** The step of the game that a moment made or replayed, if any. */
function stepWords({ board }: Moment): string | undefined {
  const steps = board?.game?.lines.filter(({ move }) => move) ?? [];
  if (steps.length > 1) return `Steps ${steps[0].step} to ${steps[steps.length - 1].step}: ${steps[0].move}, …`;
  return steps[0] && `Step ${steps[0].step}: ${steps[0].move}`;
}

function stimulusWords(moment: Moment): string {
  const { stimulus } = moment;
  const isAboutActor = /^xstate\.(init|stop|promise)/.test(stimulus.event.type);
  return `${isAboutActor ? `${actorIn(moment, stimulus.actor)?.name} ` : ""}${eventWords(moment, stimulus)}`;
}

/** A row's title, and what stands beside it. A step says more than any stimulus but a typed line. */
export function rowWords(moment: Moment): [title: string, aside?: string] {
  const [stimulus, step] = [stimulusWords(moment), stepWords(moment)];
  if (step && moment.stimulus.event.type !== "line") return [step, stimulus];
  const receivers = reactionsIn(moment.stimulus).map(({ actor }) => actorIn(moment, actor));
  return [stimulus, step ?? receivers.find((actor) => actor?.machine)?.name];
}

export function gameWords({ status, steps, length }: NonNullable<Board["game"]>): string {
  const ending = { playing: "", won: ", won", lost: ", lost", "gave-up": ", given up" }[status];
  return `step ${steps}${length === undefined ? "" : ` of ${length}`}${ending}`;
}

/** How the last game stood when the program closed. */
export function closingWords(moments: readonly Moment[]): string {
  const game = moments.at(-1)?.board?.game;
  if (!game) return "The program has closed";
  if (game.length !== undefined) return "The replay has closed";
  if (game.status !== "playing") return "The game has ended";
  return game.steps > 0 ? "The game was left unfinished" : "The game was left before its first move";
}

/** Where the action is: the last machine that the stimulus moved, and one that still runs if there is any. */
export function busiestActor(moment: Moment): ActorState | undefined {
  const moved = reactionsIn(moment.stimulus)
    .filter(({ microsteps }) => microsteps.some(({ transitions }) => transitions.length > 0))
    .map(({ actor }) => actorIn(moment, actor));
  const runs = (actor: ActorState | undefined) => actor?.machine && actor.status === "active";
  return moved.findLast(runs) ?? moved[0] ?? moment.actors.findLast(runs) ?? moment.actors[0];
}
