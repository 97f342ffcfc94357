import yargs from "yargs/yargs";
import manifest from "../../package.json" with { type: "json" };
import * as options from "./commands/shared/options.js";
import { didYouMean } from "./commands/shared/suggest.js";
import { UsageError } from "./errors.js";

const MISSING = { one: "an argument is missing (%s of %s given)", other: "an argument is missing (%s of %s given)" };

/** Yargs drops a lone dash from the positionals, so it travels under a name that no argument can have. */
const DASH = "\0dash";

function restoreDashes(argv: Record<string, unknown>): void {
  const restored = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(restored) : value === DASH ? "-" : value;
  for (const [key, value] of Object.entries(argv)) argv[key] = restored(value);
}

type Offer = (words: string[]) => void;

/** The typings of yargs lack this form of the callback, in which its own completions can be had too. */
const completer =
  (words: string[]) =>
  (
    _current: string,
    _argv: unknown,
    byYargs: (offer: (error: unknown, words?: string[]) => void) => void,
    done: Offer,
  ) =>
    void import("./commands/completion.js").then(({ completionsFor }) => {
      const own = completionsFor(words);
      if (own) done(own);
      else byYargs((_error, offered = []) => done(offered.filter((word) => !word.startsWith("$0"))));
    });

/** Each command is loaded only when it is run, which keeps start-up short. */
export async function parseArguments(args: string[]): Promise<void> {
  await yargs(args.map((argument) => (argument === "-" ? DASH : argument)))
    .scriptName("battlesweeper")
    .locale("en")
    .version(manifest.version)
    .parserConfiguration({
      "duplicate-arguments-array": true,
      "parse-positional-numbers": false,
      "dot-notation": false,
    })
    .command(
      "$0 [players-file]",
      "The BattleSweeper menu: load and play Battleships puzzles",
      options.menu,
      async (argv) => (await import("./commands/menu.js")).menu(argv),
    )
    .command("play [what]", "Play either game on the full screen", options.play, async (argv) =>
      (await import("./commands/play.js")).play(argv),
    )
    .command("mines [board]", "Play one typed game of Minesweeper", options.mines, async (argv) =>
      (await import("./commands/mines.js")).playMines(argv),
    )
    .command("resume [log]", "Go on with an unfinished game", options.resume, async (argv) =>
      (await import("./commands/resume.js")).resume(argv),
    )
    .command("replay [log]", "Watch a game again", options.replay, async (argv) =>
      (await import("./commands/replay.js")).replay(argv),
    )
    .command("review [log]", "Judge each move of a finished game", options.review, async (argv) =>
      (await import("./commands/review.js")).reviewGame(argv),
    )
    .command("logs", "List the saved games, newest first", options.logs, async (argv) =>
      (await import("./commands/logs.js")).logs(argv),
    )
    .command("stats", "Show the records drawn from the saved games", options.stats, async (argv) =>
      (await import("./commands/stats.js")).stats(argv),
    )
    .command("solve <puzzles..>", "Solve, count or explain puzzles", options.solve, async (argv) =>
      (await import("./commands/solve.js")).solve(argv),
    )
    .command("generate <game>", "Make puzzles that never need a guess", options.generate, async (argv) =>
      (await import("./commands/generate.js")).generate(argv),
    )
    .command("convert <puzzle>", "Write a puzzle in another format", options.convert, async (argv) =>
      (await import("./commands/convert.js")).convert(argv),
    )
    .completion("completion", "Print a completion script for bash or zsh", completer(args.slice(2)) as never)
    .middleware(restoreDashes, true)
    .alias("help", "h")
    .strict()
    .updateStrings({ "Not enough non-option arguments: got %s, need at least %s": MISSING as never })
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      throw new UsageError(`${(message ?? error.message).replace(/\s*\n\s*/g, " ")}.${didYouMean(args[0] ?? "")}`);
    })
    .parseAsync();
}
