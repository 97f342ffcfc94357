import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";
import type { AnyGame } from "../games/contract/game.js";
import { install } from "./installed.js";
import { runCommand } from "./run.js";

export interface CliOptions {
  readonly games: readonly AnyGame[];
  /** What the user types to run it, for the help and for the commands that it suggests. */
  readonly name?: string;
  readonly version?: string;
}

/**
 * The whole command, for your own games. Threads and the browser version get the games by running the script that
 * calls this, so that script should do nothing else.
 */
export async function runCli({ games, name = "battlesweeper", version = "0.0.0" }: CliOptions): Promise<void> {
  if (!isMainThread) return;
  const script = realpathSync(process.argv[1]);
  install({
    name,
    version,
    games,
    thread: { filename: new URL("./workers/thread.js", import.meta.url).href, script },
    async site() {
      const folder = mkdtempSync(join(tmpdir(), "battlesweeper-site-"));
      process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
      await (await import("./serving/build-site.js")).buildSite(folder, script);
      return folder;
    },
  });
  await runCommand(process.argv.slice(2));
}
