import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Actor } from "xstate";
import { createActor } from "xstate";
import type { App } from "../app/index.js";
import { MOST_BYTES, refuse, TOO_LARGE } from "../games/common/lines.js";
import { attempt, Refusal } from "../games/common/refusal.js";
import type { PageRequest } from "../machines/lobby/requests.js";
import { innermost, machinesUnder, tellAll } from "../machines/meta.js";
import { messageOf } from "../machines/work.js";
import { addressOf, requestAt } from "./address.js";

const RETRY_MS = 3000;

/** What every page may use. */
export interface Shell {
  readonly app: App;
  readonly lobby: Actor<App["lobby"]>;
  /** Leaves the page on show, with any game on it saved. */
  go(request: PageRequest): void;
  /** Opens a file or a text, in any format that is read: in the editor if that is on show. It fails with a Refusal. */
  bring(content: Blob, source: string): Promise<void>;
  /** The address of the hosted site, for links that others can open. The local server may know of none. */
  readonly site: string | undefined;
}

export const ShellContext = createContext(undefined as unknown as Shell);
export const useShell = (): Shell => useContext(ShellContext);

/** Runs the lobby, and keeps it and the browser's history in step. */
export function startShell(app: App, site: string | undefined): Shell {
  /** Whether the next address takes the place of the present one, as it does when that is what led to it. */
  let replaces = true;
  /** A game has no address of its own until it is saved, and keeps the one that asked for it. */
  let asked: string | undefined;
  let shownLog: string | undefined;

  function requestHere(): PageRequest {
    const request = attempt(() => requestAt(location.hash, app));
    if (!(request instanceof Refusal)) return request;
    app.notices.tell(`Error: ${request.message}`);
    return { type: "home" };
  }

  const lobby = createActor(app.lobby, { input: { request: requestHere(), trail: [{ type: "home" }] } });

  function showAddress(): void {
    const snapshot = lobby.getSnapshot();
    const { request } = snapshot.context;
    asked = addressOf(request, app) ?? asked;
    if (snapshot.hasTag("busy")) return;
    const log = request.type === "continue" || request.type === "result" ? request.log : undefined;
    if (asked && asked !== location.hash)
      history[replaces || (log && log === shownLog) ? "replaceState" : "pushState"](null, "", asked);
    [replaces, shownLog] = [false, log];
  }

  function go(request: PageRequest): void {
    tellAll(lobby, "pause");
    lobby.send(request);
  }

  async function bring(content: Blob, source: string): Promise<void> {
    if (content.size > MOST_BYTES) refuse(`${source}: ${TOO_LARGE}`);
    const [pages, bytes] = [await app.pages(), new Uint8Array(await content.arrayBuffer())];
    if (innermost(machinesUnder(lobby), "screen")?.value === "editor") await pages.editing.load(lobby, bytes, source);
    else go(await pages.bring(bytes, source));
  }

  /** A player who comes back from the terminal, or from another tab, finds the game as they left it there. */
  async function catchUp(): Promise<void> {
    const log = shownLog;
    if (log && (await app.saved.isBehind(log).catch(() => false)) && log === shownLog)
      go({ type: "continue", log: app.saved.idOf(log) as string });
  }

  lobby.subscribe({
    next: showAddress,
    error: (error) => app.notices.tell(`Error: ${messageOf(error)}. Reload the page; your games are saved.`),
  });
  app.notices.subscribe(showAddress);
  addEventListener("hashchange", async () => {
    // The address may be of a game that is not loaded yet.
    await app.pages().catch(() => {});
    replaces = true;
    go(requestHere());
  });
  document.addEventListener("visibilitychange", () => document.hidden && tellAll(lobby, "pause"));
  addEventListener("focus", catchUp);
  // Whoever presses a button has seen the notices, which would otherwise pile up over the board.
  addEventListener(
    "click",
    ({ target }) => (target as Element).closest(".frame :is(a, button)") && app.notices.forget(),
    true,
  );
  addEventListener("beforeunload", (event) => app.notices.isFailing && event.preventDefault());
  setInterval(() => app.notices.retry(), RETRY_MS);
  return { app, lobby, go, bring, site };
}
