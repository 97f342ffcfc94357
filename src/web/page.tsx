import { render } from "preact";
import type { AppOptions } from "../app/index.js";
import { createApp } from "../app/index.js";
import { SYSTEM_CLOCK } from "../app/ports.js";
import { gameCalled } from "../games/contract/define.js";
import type { Puzzle } from "../games/contract/types.js";
import { readLink } from "../games/reading/link.js";
import { LAZY_PAGES } from "./pages/index.js";
import { download } from "./parts/share.js";
import { databaseStore } from "./platform/database.js";
import { keepOffline, takeNewVersion } from "./platform/offline.js";
import { serverStore } from "./platform/server-store.js";
import { workerRunner } from "./platform/workers.js";
import { Root } from "./root.js";
import { startShell } from "./shell.js";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/home.css";

/** How long after the first page the rest is fetched, so that it does not slow that page down. */
const LATER_MS = 1000;

/** Starts the browser version. The page's root element says how it is being served. */
export function startPage({ games, loadGames }: Pick<AppOptions, "games" | "loadGames">): void {
  const { worker = "", served, site } = document.documentElement.dataset;
  const { runner, warmUp } = workerRunner(worker);

  async function collection(): Promise<Puzzle[]> {
    const links: string[] = await fetch("collection.json").then(
      (response) => response.json(),
      () => [],
    );
    return links.flatMap((link) => readLink(link, app.names.map(gameCalled))?.puzzle ?? []);
  }

  const store = served ? serverStore(location.href) : databaseStore();
  const app = createApp({
    games,
    loadGames,
    store,
    runner,
    clock: SYSTEM_CLOCK,
    designs: {
      async write({ path }, bytes) {
        download(path, [bytes as BlobPart]);
        return "offered";
      },
    },
    confirmsMarks: true,
    collection: served ? undefined : collection,
  });
  const shell = startShell(app, served ? site : location.href);
  render(<Root shell={shell} />, document.getElementById("root") as HTMLElement);
  shell.lobby.start();

  if (!served) void takeNewVersion();
  setTimeout(() => {
    warmUp();
    // With these loaded, a game can be ended and another begun though the server has stopped.
    Promise.all([app.pages(), LAZY_PAGES.picker?.()]).catch(() => {});
    if (!served) void keepOffline();
  }, LATER_MS);
}

/** A package's own script is bundled with this in place of the terminal's `runCli`. */
export const runCli = startPage;
