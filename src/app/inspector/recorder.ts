import { type AnyActorRef, type InspectionEvent, isMachineSnapshot, type Subscription } from "xstate";
import { boardWatcher, frontOf } from "./board.js";
import { chartOf, definitionOf } from "./chart.js";
import { logOf } from "./lines.js";
import type { ActorState, Board, Message, Reaction } from "./moment.js";
import { publicContext } from "./secrets.js";
import { machineOf, Tracer } from "./tracer.js";

function stateOf(actor: AnyActorRef): ActorState {
  const snapshot = actor.getSnapshot();
  const isNamed = typeof actor.src === "string" && !actor.src.startsWith("xstate.");
  const state = {
    id: actor.sessionId,
    parent: actor._parent?.sessionId,
    name: machineOf(actor)?.id ?? (isNamed ? `${actor.src}` : actor.id),
    log: logOf(actor, snapshot.context),
    status: snapshot.status,
  };
  if (!isMachineSnapshot(snapshot)) return state;
  const context = publicContext(snapshot.context);
  const withheld = Object.keys(snapshot.context).filter(
    (key) => !(key in context) && snapshot.context[key] !== undefined,
  );
  return {
    ...state,
    machine: { value: snapshot.value, active: snapshot._nodes.map(({ id }) => id), context, withheld },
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
  const boardOf = boardWatcher();
  let board: Board | undefined;
  let number = 0;

  function record(stimulus: Reaction, involved: ReadonlySet<AnyActorRef>): void {
    const actors = familyOf(rootOf([...involved][0]), involved);
    for (const machine of actors.map(machineOf)) {
      if (!machine || sentMachines.has(machine.id)) continue;
      sentMachines.add(machine.id);
      send({ number: ++number, chart: chartOf(machine), definition: definitionOf(machine) });
    }
    const front = frontOf(actors);
    // When the program closes, its last board stays, as it does on a terminal.
    if (front || actors[0].getSnapshot().status === "active") board = front?.page && boardOf(front.page);
    send({ number: ++number, stimulus, actors: actors.map(stateOf), board, front: front?.actor.sessionId });
  }

  const tracer = new Tracer(record);
  const inspect = (event: InspectionEvent) => tracer.take(event);
  return {
    inspect,
    flush: () => tracer.rest(),
    /** For a system that is running already. Its first moment is the system as it was found. */
    join(root: AnyActorRef): Subscription {
      record(
        { actor: root.sessionId, event: { type: "inspector opened" }, microsteps: [], caused: [] },
        new Set([root]),
      );
      return root.system.inspect(inspect);
    },
  };
}
