import { existsSync, fstatSync, statSync } from "node:fs";
import { formatsOf } from "../../games/read.js";
import { attempt, Refusal } from "../../games/refusal.js";
import { report, UsageError } from "../errors.js";
import { exportPuzzles, formatName, writing } from "./shared/export.js";
import { defineCommand } from "./shared/options.js";
import { about, type Found, puzzlesIn } from "./shared/puzzles.js";

/** Whether writing `out` would replace what is being read, by whatever name or by standard input. */
function isRead(source: string, out: string): boolean {
  const statOf = (path: string) => (existsSync(path) ? statSync(path) : undefined);
  const [read, written] = [source === "-" ? fstatSync(0) : statOf(source), statOf(out)];
  return written?.isFile() === true && read?.dev === written.dev && read.ino === written.ino;
}

/** Finds out whether a puzzle can be written while its line is still known. */
function check(found: Found, first: Found, name: string): Found {
  if (found.game !== first.game)
    throw new Refusal(`this is a ${found.game.title} puzzle, and a file is converted one game at a time`);
  formatsOf(found.game)
    .find((format) => format.name === name)
    ?.write(found.puzzle);
  return found;
}

export const command = defineCommand({
  positionals: {
    puzzle: { type: "string", demandOption: true, describe: "A file, an ID, a URL, or - for standard input" },
  },
  options: writing,
  examples: [["$0 convert puzzle.txt --format puzzlink"]],
  async run(argv) {
    const name = formatName(argv);
    if (name === undefined) throw new UsageError("say which format to write, with --format");
    if (argv.out !== undefined && isRead(argv.puzzle, argv.out))
      throw new UsageError("--out names the file being read, and what the new format does not hold would be lost");
    const good: Found[] = [];
    for (const found of puzzlesIn(argv.puzzle)) {
      const checked =
        found instanceof Refusal ? found : attempt(() => about(found, () => check(found, good[0] ?? found, name)));
      if (checked instanceof Refusal) report(checked);
      else good.push(checked);
    }
    const puzzles = good.map(({ puzzle }) => puzzle);
    if (good.length > 0) await exportPuzzles(good[0].game, puzzles, good.length, name, argv);
  },
});
