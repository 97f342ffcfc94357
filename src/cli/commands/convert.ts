import { existsSync, realpathSync } from "node:fs";
import { formatsOf } from "../../games/read.js";
import { attempt, Refusal } from "../../games/refusal.js";
import { report, UsageError } from "../errors.js";
import { exportPuzzles, formatName } from "./shared/export.js";
import type * as options from "./shared/options.js";
import { about, type Found, puzzlesIn } from "./shared/puzzles.js";

export async function convert(argv: options.Arguments<typeof options.convert>): Promise<void> {
  const name = formatName(argv);
  if (name === undefined) throw new UsageError("say which format to write, with --format");
  if (argv.out !== undefined && isSameFile(argv.puzzle, argv.out)) {
    throw new UsageError("--out names the file being read, and what the new format does not hold would be lost");
  }
  const good: Found[] = [];
  for (const found of puzzlesIn(argv.puzzle)) {
    const checked =
      found instanceof Refusal ? found : attempt(() => about(found, () => check(found, good[0] ?? found, name)));
    if (checked instanceof Refusal) report(checked);
    else good.push(checked);
  }
  if (good.length > 0)
    await exportPuzzles(
      good[0].game,
      good.map(({ puzzle }) => puzzle),
      good.length,
      name,
      argv,
    );
}

const isSameFile = (one: string, other: string) =>
  existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);

/** Finds out whether a puzzle can be written while its line is still known. */
function check(found: Found, first: Found, name: string): Found {
  if (found.game !== first.game)
    throw new Refusal(`this is a ${found.game.title} puzzle, and a file is converted one game at a time`);
  formatsOf(found.game)
    .find((format) => format.name === name)
    ?.write(found.puzzle);
  return found;
}
