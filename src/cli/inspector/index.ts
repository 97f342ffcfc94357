import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as delay } from "node:timers/promises";
import { Backlog } from "../../app/inspector/backlog.js";
import { chartOf } from "../../app/inspector/chart.js";
import { recordTo } from "../../app/inspector/recorder.js";
import { replayMachine } from "../../machines/replay/replay.js";
import { sessionMachine } from "../../machines/session/index.js";
import { filesIn, newToken, policyFor, serveLocally } from "../serving/local-server.js";
import { notice } from "../terminal/output.js";

/** How long a slow tab may hold up the end of the program. */
const LAST_WORDS_MS = 1000;

const REFUSAL =
  "This is a BattleSweeper inspector, but not its whole address.\n" +
  'Open the one that the game printed after "Inspector:". It ends in a token, which is new for each run.\n';

/** The page is found by the package's name, so that another package's games are served the same one. */
function pageFiles(): Map<string, Buffer> {
  const { resolve } = createRequire(import.meta.filename);
  const files = filesIn(join(resolve("battlesweeper"), "../../inspector"));
  return files.set("elk.js", readFileSync(resolve("elkjs/lib/elk-worker.min.js")));
}

/**
 * Serves the inspector's page, and streams to it what `inspect` is told. A replay runs by itself, so it waits for a
 * tab, and the tab draws the replay's charts before it asks for the stream.
 */
export async function startInspector(waitsForTab = false) {
  const backlog = new Backlog();
  const news = new EventEmitter().setMaxListeners(0);
  const streams: Promise<unknown>[] = [];
  let isClosing = false;

  /** It is read only as fast as its tab takes it, so a tab that falls behind the backlog just misses messages. */
  async function* serverSentEvents() {
    let sent = 0;
    while (!isClosing || backlog.after(sent).length > 0) {
      const messages = backlog.after(sent);
      if (messages.length === 0) await once(news, "change");
      for (const message of messages) {
        sent = message.number;
        yield `data: ${JSON.stringify(message)}\n\n`;
      }
    }
    yield "event: end\ndata: {}\n\n";
  }

  function streamTo(tab: ServerResponse): void {
    tab.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    // A tab may be closed at any time.
    streams.push(pipeline(serverSentEvents, tab).catch(() => {}));
    news.emit("tab");
  }

  const chartsFirst = waitsForTab ? [sessionMachine, replayMachine].map(chartOf) : [];
  const { server, address } = await serveLocally({
    port: 0,
    token: newToken(),
    refusal: REFUSAL,
    policy: policyFor(),
    files: pageFiles().set("charts.json", Buffer.from(JSON.stringify(chartsFirst))),
    routes: { "GET events": (_words, _request, tab) => streamTo(tab) },
  });
  notice(`Inspector: ${address}`);
  if (waitsForTab) {
    notice("The replay starts when that page is opened.");
    await once(news, "tab");
  }

  const { inspect, flush } = recordTo((message) => {
    backlog.add(message);
    news.emit("change");
  });

  async function close(): Promise<void> {
    flush();
    isClosing = true;
    news.emit("change");
    await Promise.race([Promise.all(streams), delay(LAST_WORDS_MS, undefined, { ref: false })]);
    server.close().closeAllConnections();
  }

  return { address, inspect, close };
}
