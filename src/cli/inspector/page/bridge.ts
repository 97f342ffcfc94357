import { createBrowserInspector } from "@statelyai/inspect";
import type { Message } from "../backlog.js";

/**
 * Opens the Stately inspector, and returns a function that passes it a message. Each time it says that it is ready
 * it gets the whole backlog, which unlike the package's own buffer never forgets a definition.
 */
export function openStately(backlog: () => readonly Message[]): (message: Message) => void {
  const { adapter } = createBrowserInspector({ maxDeferredEvents: 0, serialize: (event) => event });
  const pass = ({ stately }: Message) => adapter.send(stately);
  window.addEventListener("message", ({ data, source }) => {
    if (data?.type === "@statelyai.connected" && source === adapter.targetWindow) backlog().forEach(pass);
  });
  return pass;
}
