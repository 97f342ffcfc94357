import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  InspectedMicrostepEvent,
  InspectionEvent,
} from "xstate";
import type { GameEvent } from "../../events/play/schema.js";
import { type LogKeeper, linesOf } from "./lines.js";
import { firstMicrostep, initialStates, microstepOf } from "./microstep.js";
import type { Reaction } from "./moment.js";
import { eventName } from "./names.js";
import { publicEvent } from "./secrets.js";

const START = "xstate.init";
const STOP = "xstate.stop";

export const machineOf = (actor: AnyActorRef): AnyStateMachine | undefined => actor.getSnapshot().machine;

/** A reaction that is still being written. */
interface Work {
  readonly actor: AnyActorRef;
  readonly reaction: Reaction;
  /** The active states after its latest microstep. */
  states?: readonly AnyStateNode[];
  /** The effects that have run since then, and the events of a log that it was sent or has saved. */
  readonly effects: string[];
  readonly events: GameEvent[];
}

const newWork = (actor: AnyActorRef, event: AnyEventObject, sender?: AnyActorRef): Work => ({
  actor,
  effects: [],
  events: [...(event.events ?? [])],
  reaction: {
    actor: actor.sessionId,
    sender: sender?.sessionId,
    event: publicEvent(event),
    microsteps: [],
    caused: [],
  },
});

/** A machine's start begins with entering its initial states, which XState does not report. */
function noteEntry(work: Work, machine: AnyStateMachine | undefined): void {
  if (!machine || work.states || work.reaction.event.type !== START) return;
  work.states = initialStates(machine.root);
  work.reaction.microsteps.push(firstMicrostep(machine.root));
}

/** Puts the effects that have run under the latest microstep. */
function fileEffects({ actor, reaction, effects, events }: Work, context: LogKeeper | undefined): void {
  const { microsteps } = reaction;
  const charted = microsteps.flatMap(({ actions }) => actions.map((name) => name.split("(")[0]));
  const step = microsteps.at(-1);
  step?.enqueued.push(...effects.splice(0).filter((name) => name !== "(anonymous)" && !charted.includes(name)));
  for (const line of linesOf(actor, events.splice(0), reaction.event.type, context)) step?.lines.push(line);
}

/**
 * Sorts XState's inspection events into stimuli. XState reports an event when it is sent, and a snapshot once the
 * event and all that it set off have been handled. So an event that is sent while none is waiting for its snapshot
 * comes from outside, and just before it the system is at rest.
 */
export class Tracer {
  readonly #onRest: (stimulus: Reaction, involved: ReadonlySet<AnyActorRef>) => void;
  /** The events that are sent and not yet handled. Each actor takes its own in order. */
  #waiting: Work[] = [];
  /** Every reaction to the present stimulus. */
  #works: Work[] = [];
  /** A machine takes its first steps when it is made, which is before it is started. */
  readonly #unstarted = new WeakMap<AnyActorRef, Work>();

  constructor(onRest: (stimulus: Reaction, involved: ReadonlySet<AnyActorRef>) => void) {
    this.#onRest = onRest;
  }

  take(inspection: InspectionEvent): void {
    const actor = inspection.actorRef as AnyActorRef;
    switch (inspection.type) {
      case "@xstate.actor":
        this.#unstarted.set(actor, newWork(actor, { type: START }, actor._parent));
        break;
      case "@xstate.event":
        this.#send(actor, inspection.event, inspection.sourceRef as AnyActorRef | undefined);
        break;
      case "@xstate.microstep":
        if (inspection.event.type === STOP) this.#stop(actor);
        else this.#step(actor, inspection);
        break;
      case "@xstate.action":
        this.#act(actor, inspection.action);
        break;
      case "@xstate.snapshot":
        if (inspection.event.type === STOP) this.#stop(actor);
        this.#settle(actor);
    }
  }

  /** Hands over the present stimulus, if there is one. */
  rest(): void {
    const works = this.#works;
    [this.#works, this.#waiting] = [[], []];
    if (works.length > 0) this.#onRest(works[0].reaction, new Set(works.map(({ actor }) => actor)));
  }

  #workOf(actor: AnyActorRef | undefined): Work | undefined {
    return this.#waiting.find((work) => work.actor === actor) ?? (actor && this.#unstarted.get(actor));
  }

  #send(actor: AnyActorRef, event: AnyEventObject, sender: AnyActorRef | undefined): void {
    const cause = this.#workOf(sender) ?? this.#waiting[0];
    const first = event.type === START ? this.#unstarted.get(actor) : undefined;
    if (first) {
      this.#unstarted.delete(actor);
      noteEntry(first, machineOf(actor));
    }
    const work = first ?? newWork(actor, event, sender);
    this.#add(work, cause);
    // No snapshot follows an event that is sent to an actor that has ended, nor the failure of the one that sent it.
    if (first || actor.getSnapshot().status === "active") this.#waiting.push(work);
    if (event.type.startsWith("xstate.error.actor.")) this.#forget(sender);
  }

  #add(work: Work, cause: Work | undefined): void {
    if (cause) cause.reaction.caused.push(work.reaction);
    else {
      this.rest();
      queueMicrotask(() => this.rest());
    }
    this.#works.push(work);
  }

  /** A stop is not reported as an event, and may be put off until the parent has finished. */
  #stop(actor: AnyActorRef): void {
    if (this.#workOf(actor)?.reaction.event.type === STOP) return;
    const parent = actor._parent;
    const work = newWork(actor, { type: STOP }, parent);
    this.#forget(actor);
    this.#add(work, this.#workOf(parent) ?? this.#works.findLast((each) => each.actor === parent) ?? this.#waiting[0]);
    this.#waiting.push(work);
  }

  #step(actor: AnyActorRef, { event, snapshot, _transitions: taken }: InspectedMicrostepEvent): void {
    const work = this.#workOf(actor);
    if (!work) return;
    const { machine, context, _nodes: after } = snapshot as AnyMachineSnapshot;
    noteEntry(work, machine);
    const { microsteps } = work.reaction;
    const isEventless = taken[0]?.eventType === "";
    const before = work.states ?? actor.getSnapshot()._nodes;
    work.states = after;
    microsteps.push({
      ...microstepOf(before, after, isEventless ? "" : event.type, taken),
      raised: microsteps.length > 0 && !isEventless ? eventName(event.type) : undefined,
    });
    fileEffects(work, context);
  }

  #act(actor: AnyActorRef, { type, params }: { type: string; params: unknown }): void {
    const work = this.#workOf(actor);
    if (!type.startsWith("xstate.")) work?.effects.push(type);
    work?.events.push(...((params as { events?: GameEvent[] } | undefined)?.events ?? []));
  }

  #settle(actor: AnyActorRef): void {
    const work = this.#workOf(actor);
    if (!work) return;

    const { status, context } = actor.getSnapshot();
    // The effects of the first steps are put off until the machine is started.
    fileEffects(work, context);
    this.#waiting = this.#waiting.filter((other) => other !== work);
    if (status !== "active") this.#forget(actor);
  }

  #forget(actor: AnyActorRef | undefined): void {
    this.#waiting = this.#waiting.filter((work) => work.actor !== actor);
  }
}
