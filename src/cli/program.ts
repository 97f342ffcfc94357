import { COMMANDS } from "./commands/index.js";
import { report } from "./errors.js";
import { closePool } from "./workers/pool.js";

async function dispatch(args: string[]): Promise<void> {
  // With nothing to parse, the parser is not even loaded.
  if (args.length === 0) return (await COMMANDS[0].load()).command.run({}, COMMANDS);
  if (args[0] === "--get-yargs-completions")
    return (await import("./commands/arguments/complete.js")).complete(COMMANDS, args.slice(2));
  return (await import("./commands/arguments/parse.js")).parse(args, COMMANDS);
}

export async function run(args: string[]): Promise<void> {
  try {
    await dispatch(args);
  } catch (error) {
    report(error);
  } finally {
    await closePool();
  }
}

/** What a thread of the pool is given to do. */
export const work = async (task: never) => (await import("./commands/hosting/jobs.js")).thinker.work(task);
