import { chartOf } from "../../app/inspector/chart.js";
import { recordTo } from "../../app/inspector/recorder.js";
import { replayMachine } from "../../machines/replay/replay.js";
import { sessionMachine } from "../../machines/session/index.js";
import { notice } from "../terminal/output.js";
import { serveInspector } from "./server.js";

/** A replay runs by itself, so it waits for a tab, and the tab for the replay's charts. */
export async function startInspector(waitsForTab = false) {
  const server = await serveInspector(waitsForTab ? [sessionMachine, replayMachine].map(chartOf) : []);
  const { address } = server;
  notice(`Inspector: ${address}`);
  if (waitsForTab) {
    notice("The replay starts when that page is opened.");
    await server.nextTab();
  }
  const { inspect, flush } = recordTo(server.publish);
  const close = () => {
    flush();
    return server.close();
  };
  return { address, inspect, close };
}
