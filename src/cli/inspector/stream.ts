import { createInspector } from "@statelyai/inspect";
import {
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type InspectionEvent,
  StateMachine,
} from "xstate";
import type { Message } from "./backlog.js";
import { chartOf, transitionId } from "./chart.js";
import { publicPart } from "./secrets.js";

/** The default of 10 cuts nested transitions short. */
const DEFINITION_DEPTH = 40;

function machineOf(actor: unknown): AnyStateMachine | undefined {
  const { logic } = actor as { logic?: unknown };
  return logic instanceof StateMachine ? logic : undefined;
}

/**
 * Turns XState's inspection events into messages. Each is stripped of secrets before the Stately package sees it,
 * since the package serialises a snapshot before it lets anyone sanitise it.
 */
export function streamTo(send: (message: Message) => void): (event: InspectionEvent) => void {
  let number = 0;
  let extras: Omit<Message, "number" | "stately"> = {};
  let rootId = "";
  const inspector = createInspector(
    { send: (stately) => send({ number: ++number, stately: { ...stately, rootId }, ...extras }) },
    {
      serializationDepthLimit: DEFINITION_DEPTH,
      // A literal context in a definition would pass by every other filter.
      serialize: (event) =>
        event.type === "@xstate.actor" && event.definition
          ? {
              ...event,
              definition: JSON.stringify({ ...JSON.parse(event.definition), context: undefined, output: undefined }),
            }
          : event,
    },
  );
  const taken = new WeakMap<object, string[]>();

  return (inspection) => {
    const actor = inspection.actorRef as AnyActorRef;
    const machine = machineOf(actor);
    if (!machine) return;
    rootId = inspection.rootId;
    extras = {};
    switch (inspection.type) {
      case "@xstate.actor":
        extras = { chart: chartOf(machine) };
        return inspector.actor(actor);
      case "@xstate.event":
        return inspector.event(actor, publicPart(inspection.event) as AnyEventObject, {
          source: inspection.sourceRef as AnyActorRef,
        });
      case "@xstate.microstep":
        return void taken.set(actor, [...(taken.get(actor) ?? []), ...inspection._transitions.map(transitionId)]);
      case "@xstate.snapshot": {
        const { status, value, context = {}, _nodes = [] } = inspection.snapshot as AnyMachineSnapshot;
        extras = { active: _nodes.map(({ id }) => id), taken: taken.get(actor) ?? [] };
        taken.delete(actor);
        return inspector.snapshot(
          actor,
          { status, value, context: publicPart(context) },
          { event: publicPart(inspection.event) as AnyEventObject },
        );
      }
    }
  };
}
