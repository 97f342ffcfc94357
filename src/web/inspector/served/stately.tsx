import { createBrowserInspector, createInspector } from "@statelyai/inspect";
import type { Backlog } from "../../../app/inspector/backlog.js";
import { isMoment, type Message, reactionsIn } from "../../../app/inspector/moment.js";

const STATELY = "https://stately.ai/inspect";

/** Retells messages as the Stately inspector's events: each actor once, the events in order, then the snapshots. */
function reteller(adapter: Parameters<typeof createInspector>[0]): (message: Message) => void {
  const definitions = new Map<string, string>();
  const announced = new Set<string>();
  return (message) => {
    if (!isMoment(message)) return void definitions.set(message.chart.id, message.definition);
    const { actors, stimulus } = message;
    // The package fills these fields in only from a live actor.
    const inspector = (fields = {}) =>
      createInspector({ send: (event) => adapter.send({ ...event, ...fields, rootId: actors[0].id }) });
    const reactions = reactionsIn(stimulus);
    const newcomers = actors.filter(({ id }) => !announced.has(id));
    for (const { id, name, parent, machine } of newcomers) {
      announced.add(id);
      inspector({ name, parentId: parent, definition: machine && definitions.get(name) }).actor(id);
    }
    for (const { actor, event, sender } of reactions) inspector().event(actor, event, { source: sender });
    for (const actor of actors) {
      const { id, status, machine } = actor;
      const event = reactions.findLast((reaction) => reaction.actor === id)?.event;
      if (event || newcomers.includes(actor))
        inspector().snapshot(id, { status, value: machine?.value, context: machine?.context }, event && { event });
    }
  };
}

/**
 * Once it is opened, the Stately inspector is passed each message. Each time it says that it is ready it gets the whole
 * backlog, which unlike the package's own buffer never forgets a definition.
 */
export function bridgeToStately(backlog: Backlog) {
  let retell: ((message: Message) => void) | undefined;
  function open(): void {
    const { adapter } = createBrowserInspector({ url: STATELY, maxDeferredEvents: 0, serialize: (event) => event });
    window.addEventListener("message", ({ data, source }) => {
      if (data?.type !== "@statelyai.connected" || source !== adapter.targetWindow) return;
      retell = reteller(adapter);
      backlog.after().forEach(retell);
    });
  }
  return { open, pass: (message: Message) => retell?.(message) };
}

export const StatelyButton = ({ onConfirm }: { onConfirm: () => void }) => (
  <>
    <button id="share" type="button" popoverTarget="consent">
      Stately…
    </button>
    <div id="consent" popover="auto">
      <p>
        Nothing leaves this machine until you press this button. It opens <b>{STATELY}</b> and passes that site's page
        the machines, their events and their contexts, including what is typed in the game.
      </p>
      <button id="stately" type="button" onClick={onConfirm}>
        Open in the Stately inspector
      </button>
    </div>
  </>
);
