import { notice } from "../terminal/output.js";
import { InspectorServer } from "./server.js";
import { streamTo } from "./stream.js";

export async function startInspector(waitsForTab = false) {
  const server = new InspectorServer();
  const address = await server.listen();
  notice(`Inspector: ${address}`);
  if (waitsForTab) {
    notice("The replay starts when that page is opened.");
    await server.firstTab();
  }
  return { address, inspect: streamTo((message) => server.publish(message)), close: () => server.close() };
}
