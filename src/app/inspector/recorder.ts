import { type AnyActorRef, type InspectionEvent, isMachineSnapshot } from "xstate";
import { BoardWatcher } from "./board.js";
import { chartOf, definitionOf } from "./chart.js";
import { type ActorState, type Message, reactionsIn } from "./moment.js";
import { publicContext } from "./secrets.js";
import { machineOf, Tracer } from "./tracer.js";

function stateOf(actor: AnyActorRef): ActorState {
  const snapshot = actor.getSnapshot();
  const isNamed = typeof actor.src === "string" && !actor.src.startsWith("xstate.");
  return {
    id: actor.sessionId,
    parent: actor._parent?.sessionId,
    name: machineOf(actor)?.id ?? (isNamed ? `${actor.src}` : actor.id),
    status: snapshot.status,
    machine: isMachineSnapshot(snapshot)
      ? { value: snapshot.value, active: snapshot._nodes.map(({ id }) => id), context: publicContext(snapshot.context) }
      : undefined,
  };
}

/** An actor and all below it. Those that have just ended are no longer children, so they are found among `involved`. */
function familyOf(actor: AnyActorRef, involved: ReadonlySet<AnyActorRef>): AnyActorRef[] {
  const children = new Set([
    ...Object.values<AnyActorRef | undefined>(actor.getSnapshot().children ?? {}).filter((child) => !!child),
    ...[...involved].filter(({ _parent }) => _parent === actor),
  ]);
  return [actor, ...[...children].flatMap((child) => familyOf(child, involved))];
}

const rootOf = (actor: AnyActorRef): AnyActorRef => (actor._parent ? rootOf(actor._parent) : actor);

/** Turns XState's inspection events into messages: each machine once, and a moment whenever the system comes to rest. */
export function recordTo(send: (message: Message) => void) {
  const sentMachines = new Set<string>();
  const boards = new BoardWatcher();
  let number = 0;

  const tracer = new Tracer((stimulus, involved) => {
    const actors = familyOf(rootOf([...involved][0]), involved);
    for (const machine of actors.map(machineOf)) {
      if (!machine || sentMachines.has(machine.id)) continue;
      sentMachines.add(machine.id);
      send({ number: ++number, chart: chartOf(machine), definition: definitionOf(machine) });
    }
    const appended = reactionsIn(stimulus).flatMap(({ microsteps }) => microsteps.flatMap((step) => step.appended));
    send({ number: ++number, stimulus, actors: actors.map(stateOf), board: boards.look(actors, appended) });
  });
  return { inspect: (event: InspectionEvent) => tracer.take(event), flush: () => tracer.rest() };
}
