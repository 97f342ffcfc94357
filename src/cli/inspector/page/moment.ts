import type { StatelySnapshotEvent } from "@statelyai/inspect";
import { hasEnded, type Message } from "../backlog.js";
import type { ChartState } from "../chart.js";

export type SnapshotMessage = Message & { readonly stately: StatelySnapshotEvent };

export const isSnapshot = (message: Message): message is SnapshotMessage => message.stately.type === "@xstate.snapshot";

/** One machine, as it stood. */
export interface Standing {
  readonly chart: ChartState;
  readonly latest?: SnapshotMessage;
  readonly hasEnded: boolean;
}

/**
 * The machines at a message, the latest started first. One that has ended stays until the next starts, so that
 * its last transition can be seen.
 */
export function machinesAt(messages: readonly Message[], number: number): Standing[] {
  const actors = new Map<string, Standing>();
  for (const message of messages) {
    if (message.number > number) break;
    const { sessionId } = message.stately;
    const actor = actors.get(sessionId);
    if (message.chart) {
      for (const [id, other] of actors) if (other.hasEnded) actors.delete(id);
      actors.set(sessionId, { chart: message.chart, hasEnded: false });
    } else if (actor && isSnapshot(message))
      actors.set(sessionId, { ...actor, latest: message, hasEnded: hasEnded(message) });
  }
  // A machine may start before the one that it replaces has stopped.
  const byChart = new Map([...actors.values()].filter(({ latest }) => latest).map((actor) => [actor.chart.id, actor]));
  return [...byChart.values()].reverse();
}
