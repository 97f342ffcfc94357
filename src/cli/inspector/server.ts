import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Backlog } from "../../app/inspector/backlog.js";
import type { ChartState } from "../../app/inspector/chart.js";
import type { Message } from "../../app/inspector/moment.js";

const LOOPBACK = "127.0.0.1";
/** How long a slow tab may hold up the end of the program. */
const LAST_WORDS_MS = 1000;

const built = (name: string) => () => join(import.meta.dirname, "page", name);

const FILES: Record<string, { type: string; path: () => string }> = {
  "": { type: "text/html", path: built("index.html") },
  "page.css": { type: "text/css", path: built("page.css") },
  "page.js": { type: "text/javascript", path: built("page.js") },
  "relay.js": { type: "text/javascript", path: built("relay.js") },
  "elk.js": {
    type: "text/javascript",
    path: () => createRequire(import.meta.filename).resolve("elkjs/lib/elk-worker.min.js"),
  },
};

const REFUSAL =
  "This is a BattleSweeper inspector, but not its whole address.\n" +
  'Open the one that the game printed after "Inspector:". It ends in a token, which is new for each run.\n';

/** The page can load nothing from elsewhere, and its address is never passed on. */
const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

const reply = (response: ServerResponse, status: number, type: string, content: string | Buffer) =>
  void response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(content);

/** Serves the page and its stream to this machine alone. It only ever sends. */
export class InspectorServer {
  readonly #token = randomBytes(16).toString("base64url");
  readonly #server = createServer(
    (request, response) => void this.#answer(request, response).catch(() => response.destroy()),
  );
  readonly #backlog = new Backlog<string>();
  readonly #chartsFirst: readonly ChartState[];
  /** Each tab, and the number of the last message that it was sent. */
  readonly #tabs = new Map<ServerResponse, number>();
  #port = 0;
  #isFlushDue = false;
  #isClosing = false;

  /** A tab draws `chartsFirst` before it asks for the stream. */
  constructor(chartsFirst: readonly ChartState[]) {
    this.#chartsFirst = chartsFirst;
  }

  /** Returns the page's address. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, LOOPBACK), "listening");
    this.#port = (this.#server.address() as AddressInfo).port;
    return `http://${LOOPBACK}:${this.#port}/${this.#token}/`;
  }

  async firstTab(): Promise<void> {
    if (this.#tabs.size === 0) await once(this.#server, "tab");
  }

  publish(message: Message): void {
    const text = JSON.stringify(message);
    this.#backlog.add(message, text.length, text);
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    setImmediate(() => {
      this.#isFlushDue = false;
      for (const tab of this.#tabs.keys()) this.#flush(tab);
    });
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    const closed = [...this.#tabs.keys()].map((tab) => once(tab, "close"));
    for (const tab of this.#tabs.keys()) this.#flush(tab);
    await Promise.race([Promise.allSettled(closed), delay(LAST_WORDS_MS, undefined, { ref: false })]);
    this.#server.close().closeAllConnections();
  }

  /** Writes only what the tab is ready for. One that falls behind the backlog misses messages, and costs no memory. */
  #flush(tab: ServerResponse): void {
    if (tab.writableNeedDrain || tab.writableEnded || !this.#tabs.has(tab)) return;
    for (const { number, item } of this.#backlog.after(this.#tabs.get(tab))) {
      this.#tabs.set(tab, number);
      if (!tab.write(`data: ${item}\n\n`)) return;
    }
    if (this.#isClosing) tab.end("event: end\ndata: {}\n\n");
  }

  /** Host and Origin are checked so that no other site can reach the stream through the user's browser. */
  #admits({ headers: { host, origin } }: IncomingMessage, token: string): boolean {
    const isOwnHost = [LOOPBACK, "localhost"].some((name) => host === `${name}:${this.#port}`);
    const [given, wanted] = [Buffer.from(token), Buffer.from(this.#token)];
    return (
      isOwnHost &&
      (origin === undefined || origin === `http://${host}`) &&
      given.length === wanted.length &&
      timingSafeEqual(given, wanted)
    );
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, token = "", name] = /^\/([^/?]*)(?:\/([^?]*))?/.exec(request.url ?? "") ?? [];
    if (!this.#admits(request, token)) return reply(response, 403, "text/plain", REFUSAL);
    if (request.method !== "GET") return void response.writeHead(405, { allow: "GET" }).end();
    if (name === undefined) return void response.writeHead(308, { location: `/${token}/` }).end();
    if (name === "events") return this.#addTab(response);
    if (name === "charts") return reply(response, 200, "application/json", JSON.stringify(this.#chartsFirst));
    if (!Object.hasOwn(FILES, name)) return void response.writeHead(404).end();
    reply(response, 200, FILES[name].type, await readFile(FILES[name].path()));
  }

  #addTab(tab: ServerResponse): void {
    tab.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" }).flushHeaders();
    this.#tabs.set(tab, 0);
    tab.on("drain", () => this.#flush(tab)).on("close", () => this.#tabs.delete(tab));
    this.#flush(tab);
    this.#server.emit("tab");
  }
}
