import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { refuse } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import { linkTo } from "../../games/reading/link.js";
import { attemptIn, UsageError, within } from "../errors.js";
import { installed } from "../installed.js";
import { newToken, serveLocally } from "../serving/local-server.js";
import { siteIn, staticSite } from "../serving/site.js";
import { storeCalls } from "../serving/store-calls.js";
import { textOrNothing } from "../storage/lock.js";
import { writeFile } from "../storage/write.js";
import { notice, print } from "../terminal/output.js";
import { exitAfter, STOP_SIGNALS } from "../terminal/signals.js";
import { defineCommand, flag, number, text } from "./arguments/options.js";
import { appraiseAll, inBookletOrder } from "./files/appraising.js";
import type { Found } from "./files/puzzles.js";
import { firstRequest, playable, puzzlesIn } from "./files/puzzles.js";
import { logFolder } from "./files/saves.js";
import { app } from "./hosting/app.js";

/** A page that is still open finds a server that was started again, since the port and the token stay the same. */
const USUAL_PORT = 7373;

const NO_TOKEN = "This is BattleSweeper, but not its whole address. Open the one that the web command printed.\n";

/**
 * The server's token, kept in a file that only its owner can read. If that cannot be written, each run has a new one.
 */
function lastingToken(): string {
  const path = join(dirname(logFolder()), ".web-token");
  const token = /^[\w-]{22}$/.exec(textOrNothing(path))?.[0] ?? newToken();
  attemptIn(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, token, { mode: 0o600 });
  });
  return token;
}

/** A puzzle that cannot be played is refused here, and not in a reader's browser. */
async function linksIn(sources: readonly string[], keepOrder?: boolean): Promise<string[]> {
  const all: Found[] = [];
  for (const source of sources)
    for (const found of puzzlesIn(source)) {
      await playable(found);
      all.push(found as Found);
    }
  const { printable, others } = await appraiseAll(all);
  // Those that cannot be printed come last, so that the numbers of the rest match a booklet's.
  return [...inBookletOrder(printable, keepOrder), ...others].map(({ game, puzzle }) => linkTo(game, puzzle, ""));
}

/** The page and its service worker come last, so that a host never serves one that names a file it lacks. */
async function writeSite(out: string, links: readonly string[]): Promise<void> {
  const index = join(out, "index.html");
  if (existsSync(index) && !existsSync(join(out, "offline.js")))
    throw new Refusal(`${index} belongs to another site; name a folder of its own with --out`);
  const files = [...staticSite(await installed.site(), links)];
  const isLast = (path: string) => Number(["index.html", "offline.js"].includes(path));
  within(out, () => mkdirSync(join(out, "assets"), { recursive: true }));
  for (const [path, content] of files.sort(([a], [b]) => isLast(a) - isLast(b)))
    await writeFile(join(out, path), [content]);
  notice(
    `Wrote the site to ${out}${links.length > 0 ? `, with ${plural(links.length, "puzzle")}` : ""}. Any static host can serve it.`,
  );
}

async function serve(port: number | undefined) {
  const site = process.env.BATTLESWEEPER_SITE ?? "";
  const page = siteIn(await installed.site(), {
    served: "yes",
    ...(URL.canParse(site) && { site: new URL(site).href }),
  });
  const [token, routes] = [lastingToken(), { "POST store": storeCalls(app.store) }];
  const serveOn = (port: number) => serveLocally({ ...page, port, token, routes, refusal: NO_TOKEN });
  return serveOn(port ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) =>
    port === undefined
      ? serveOn(0)
      : refuse(
          `port ${port} ${error.code === "EADDRINUSE" ? "is in use" : "cannot be used"}; name another with --port`,
        ),
  );
}

/** With no browser to open, the printed address still serves. The package is loaded as it is, since it has files of its own. */
const openInBrowser = (address: string) =>
  createRequire(import.meta.filename)("open")
    .default(address)
    .catch(() => {});

export const command = defineCommand({
  positionals: {
    puzzles: { type: "string", array: true, describe: "A puzzle to start; with --out, those of a collection" },
  },
  options: {
    port: number(
      "port",
      `The port to serve on (${USUAL_PORT}, or any that is free)`,
      "a number from 0 to 65535",
      (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 16,
    ),
    open: flag("Open the address in a browser; --no-open only prints it"),
    out: text("Write a static site to this folder, and serve nothing"),
    "keep-order": flag("Number a collection in the order given, and not by level and rating"),
  },
  examples: [["$0 web"], ["$0 web puzzle.txt"], ["$0 web --out site winter.json"]],
  async run({ puzzles = [], port, open = true, out, "keep-order": keepsOrder }) {
    if (out !== undefined && port !== undefined) throw new UsageError("--out serves nothing, so it cannot have --port");
    if (out !== undefined) return writeSite(out, await linksIn(puzzles, keepsOrder));
    if (puzzles.length > 1) throw new UsageError("web starts one puzzle; a collection needs --out");
    const first = puzzles.length > 0 ? await firstRequest(puzzlesIn(puzzles[0])) : undefined;
    // The page would read an uncached log by a request of its own, which is far slower.
    await app.saved.whole();
    const { server, address } = await serve(port);
    const start = first && "puzzle" in first ? linkTo(gameCalled(first.puzzle.game), first.puzzle, address) : address;
    print(`${start}\n`);
    notice("The browser version is at that address, with your saved games. Ctrl-C stops it.");
    if (open) await openInBrowser(start);
    exitAfter(await Promise.race(STOP_SIGNALS.map((signal) => once(process, signal).then(() => signal))));
    server.close().closeAllConnections();
  },
});
