import { commandsFor } from "./commands/index.js";
import { report } from "./errors.js";
import { GAMES } from "./installed.js";
import { closePool } from "./workers/pool.js";

async function dispatch(args: string[]): Promise<void> {
  const commands = commandsFor(GAMES);
  // With nothing to parse, the parser is not even loaded.
  if (args.length === 0) return (await commands[0].load()).command.run({}, commands);
  if (args[0] === "--get-yargs-completions")
    return (await import("./commands/arguments/complete.js")).complete(commands, args.slice(2));
  return (await import("./commands/arguments/parse.js")).parse(args, commands);
}

export async function runCommand(args: string[]): Promise<void> {
  try {
    await dispatch(args);
  } catch (error) {
    report(error);
  } finally {
    await closePool();
  }
}
