import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { mines } from "../games/mines/index.js";
import { ships } from "../games/ships/index.js";
import { install } from "./installed.js";
import { runCommand } from "./run.js";

// The battlesweeper command, which the build bundles into one script.

install({
  name: "battlesweeper",
  version: manifest.version,
  games: [ships, mines],
  thread: { filename: join(import.meta.dirname, "battlesweeper.cjs") },
  site: async () => join(import.meta.dirname, "../site"),
});

export const run = runCommand;

/** What a thread of the pool is given to do. */
export const work = async (task: never) => (await import("./workers/thread.js")).work(task);
