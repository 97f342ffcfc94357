import type { AnyActorLogic } from "xstate";
import { type AnyActorRef, type AnyEventObject, fromPromise } from "xstate";
import type { Deadline } from "../games/common/deadline.js";
import { refuse } from "../games/common/lines.js";

/** What a job needs of the thread that it runs on. */
export interface Workplace {
  /** A new time limit, from now. */
  readonly deadlineIn: (seconds?: number) => Deadline;
  /** Sends an event to the machine that is waiting. A job may be started over, so the same one may come twice. */
  readonly report: (event: AnyEventObject) => void;
}

/** Slow work. Its input and output are plain data, so that it can run on any thread. */
export type Job<Input, Output> = (input: Input, workplace: Workplace) => Output;

const TIME_LIMIT_S = 10;

/** The longest that anyone is kept waiting for one hint, verdict or feedback on an edit. */
export const THINKING_TIME_LIMIT_S = 3;

export function deadlineIn(seconds = TIME_LIMIT_S): Deadline {
  const end = Date.now() + seconds * 1000;
  return () => Date.now() > end;
}

/** A job reports to the machine that invoked it. */
export const reportingTo = (self: AnyActorRef) => (event: AnyEventObject) => self._parent?.send(event);

/** A job as an actor on this thread. A host that has other threads provides one of the same name in its place. */
export const actorOf = <Input, Output>(job: Job<Input, Output>) =>
  fromPromise<Output, Input>(async ({ input, self }) => job(input, { deadlineIn, report: reportingTo(self) }));

/** An actor that only a host can supply, such as one that reads or writes a file. */
export const unprovided = <Output, Input = unknown>(name: string) =>
  fromPromise<Output, Input>(async () => refuse(`the "${name}" actor has not been provided`));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Why an actor failed, in words for the player. */
export const problemOf = ({ event }: { event: { error: unknown } }): string => messageOf(event.error);

/** What an actor ended with, as the parameter of an action or a guard. */
export const outputOf = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** The same, as the input of the next actor or the output of a final state, where XState does not know its type. */
export const handedOn = ({ event }: { event: AnyEventObject }) => event.output;

/** Stands for a machine whose code comes later, and hands it every call. */
export const standIn = (machine: () => AnyActorLogic): AnyActorLogic => ({
  getInitialSnapshot: (scope, input) => machine().getInitialSnapshot(scope, input),
  start: (snapshot, scope) => machine().start?.(snapshot, scope),
  transition: (snapshot, event, scope) => machine().transition(snapshot, event, scope),
  getPersistedSnapshot: (snapshot, options) => machine().getPersistedSnapshot(snapshot, options),
  restoreSnapshot: (persisted, scope) => machine().restoreSnapshot?.(persisted, scope),
});
