import {
  type ActorState,
  actorIn,
  type LogLine,
  type Microstep,
  type Moment,
  microstepsIn,
  type Reaction,
  reactionsIn,
} from "./moment.js";
import { eventName, stateNames } from "./names.js";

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
  return [
    ...from,
    eventName(type),
    ...(fields.command ? [fields.command] : Object.values(fields)).map((value) => valueWords(value)),
  ].join(" ");
}

/** The step of the game that a moment made or replayed, if any. */
function stepWords(moment: Moment): string | undefined {
  const steps = microstepsIn(moment).flatMap(({ lines }) => lines.flatMap(({ step }) => step ?? []));
  const [first, last] = [steps[0], steps[steps.length - 1]];
  return first !== last
    ? `Steps ${first.number} to ${last.number}: ${first.words}, …`
    : first && `Step ${first.number}: ${first.words}`;
}

export function stimulusWords(moment: Moment): string {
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

export const transitionWords = ({ from, to }: Microstep["transitions"][number]): string =>
  to ? `${from} → ${to}` : `stays in ${from}`;

export const lineWords = ({ event, step }: LogLine): string =>
  event.type === "moved" ? `moved: ${step?.words}` : event.type;
