import type { Puzzle } from "../../games/types.js";
import { UsageError } from "../errors.js";
import { now } from "../terminal/time.js";
import { exportPuzzles, formatName } from "./shared/export.js";
import type * as options from "./shared/options.js";
import { findGame, freshSeed, gameNames, orderOf } from "./shared/puzzles.js";

/** A batch that is done sooner than this shows no bar. */
const PROGRESS_AFTER_MS = 300;

export async function generate(argv: options.Arguments<typeof options.generate>): Promise<void> {
  const game = findGame(argv.game);
  if (!game) throw new UsageError(`the game must be ${gameNames()}, not "${argv.game}"`);
  const [order, format] = [orderOf(argv, game), formatName(argv) ?? "board"];
  const { count = 1, seed = freshSeed() } = argv;

  // Puzzles that scroll by on the same terminal show the progress themselves.
  const showsProgress = process.stderr.isTTY && (argv.out !== undefined || !process.stdout.isTTY);
  const bar = showsProgress
    ? new (await import("cli-progress")).default.SingleBar({
        format: "{bar} {value}/{total} puzzles",
        clearOnComplete: true,
        linewrap: true,
        barsize: 30,
      })
    : undefined;
  const started = now();
  const { setter } = game;
  function* puzzles(): Generator<Puzzle> {
    for (let index = 1; index <= count; index++) {
      yield setter.generate(order, seed, index);
      if (!bar?.isActive && now() - started > PROGRESS_AFTER_MS) bar?.start(count, index);
      bar?.update(index);
    }
  }
  try {
    await exportPuzzles(game, puzzles(), count, format, argv);
  } finally {
    bar?.stop();
  }
}
