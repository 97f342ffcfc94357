import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Backlog } from "../../app/inspector/backlog.js";
import type { ChartState } from "../../app/inspector/chart.js";
import type { Message } from "../../app/inspector/moment.js";
import { headersFor, newToken, serveLocally, typeOfFile } from "../serving/local-server.js";
import { SITE_POLICY } from "../serving/site.js";

/** How long a slow tab may hold up the end of the program. */
const LAST_WORDS_MS = 1000;

const PAGE_FILES = ["index.html", "page.css", "page.js", "relay.js"];

const REFUSAL =
  "This is a BattleSweeper inspector, but not its whole address.\n" +
  'Open the one that the game printed after "Inspector:". It ends in a token, which is new for each run.\n';

/** The page is found by the package's name, so that another package's games are served the same one. */
function pathOf(name: string): string | undefined {
  const { resolve } = createRequire(import.meta.filename);
  if (name === "elk.js") return resolve("elkjs/lib/elk-worker.min.js");
  return PAGE_FILES.includes(name) ? join(resolve("battlesweeper"), "../../inspector", name) : undefined;
}

const answering = (response: ServerResponse, type: string) =>
  response.writeHead(200, { ...headersFor(SITE_POLICY), "content-type": type });

/** Serves the page and its stream. It only ever sends. A tab draws `chartsFirst` before it asks for the stream. */
export async function serveInspector(chartsFirst: readonly ChartState[]) {
  const backlog = new Backlog();
  /** Each tab, and the number of the last message that it was sent. */
  const tabs = new Map<ServerResponse, number>();
  let isFlushDue = false;
  let isClosing = false;

  /** Writes only what the tab is ready for. One that falls behind the backlog misses messages, and costs no memory. */
  function flush(tab: ServerResponse): void {
    if (tab.writableNeedDrain || tab.writableEnded || !tabs.has(tab)) return;
    for (const message of backlog.after(tabs.get(tab))) {
      tabs.set(tab, message.number);
      if (!tab.write(`data: ${JSON.stringify(message)}\n\n`)) return;
    }
    if (isClosing) tab.end("event: end\ndata: {}\n\n");
  }

  function flushAll(): void {
    isFlushDue = false;
    for (const tab of tabs.keys()) flush(tab);
  }

  function addTab(tab: ServerResponse): void {
    answering(tab, "text/event-stream").flushHeaders();
    tabs.set(tab, 0);
    tab.on("drain", () => flush(tab)).on("close", () => tabs.delete(tab));
    flush(tab);
    server.emit("tab");
  }

  async function answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.method !== "GET") return response.writeHead(405, { allow: "GET" }).end();
    if (path === "events") return addTab(response);
    if (path === "charts") return answering(response, "application/json").end(JSON.stringify(chartsFirst));
    const file = pathOf(path || "index.html");
    return file ? answering(response, typeOfFile(file)).end(await readFile(file)) : response.writeHead(404).end();
  }

  const { server, address } = await serveLocally({ port: 0, token: newToken(), refusal: REFUSAL, answer });
  return {
    address,
    nextTab: () => once(server, "tab"),
    publish(message: Message): void {
      backlog.add(message);
      if (!isFlushDue) setImmediate(flushAll);
      isFlushDue = true;
    },
    async close(): Promise<void> {
      isClosing = true;
      const closed = [...tabs.keys()].map((tab) => once(tab, "close"));
      flushAll();
      await Promise.race([Promise.allSettled(closed), delay(LAST_WORDS_MS, undefined, { ref: false })]);
      server.close().closeAllConnections();
    },
  };
}
