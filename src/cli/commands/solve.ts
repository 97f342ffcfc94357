import type { Answer, Asking } from "../../app/solving.js";
import { carryOut } from "../../events/play/intents.js";
import { Journal } from "../../events/play/journal.js";
import { newLog, playOf } from "../../events/play/log.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Game } from "../../games/contract/game.js";
import { jsonLine } from "../../games/reading/json.js";
import { report } from "../errors.js";
import { installed } from "../installed.js";
import { folderShelf } from "../storage/folder.js";
import { notice, printAll } from "../terminal/output.js";
import { winRateLine } from "../terminal/win-rate.js";
import { runBatch } from "../workers/runner.js";
import { defineCommand, flag, jobs, number, reporting, wantsJson } from "./arguments/options.js";
import { type Found, puzzlesIn, refusalAt } from "./files/puzzles.js";
import { logFolder, logPath } from "./files/saves.js";

/** Saves the solver's play as an ordinary log, and returns its path. */
async function record(game: Game, { puzzle, commands }: NonNullable<Answer["play"]>): Promise<string | undefined> {
  const log = newLog(game, puzzle, new Date(), { player: "solver" });
  const intents = commands.map((command) => ({ command }));
  const journal = new Journal(folderShelf(logFolder()), { ...log, events: carryOut(playOf(log), intents, 0).events });
  await journal
    .append([], Date.now())
    .catch((error) => report(new Refusal(`the game was not recorded: ${error.message}`)));
  if (journal.id) notice(`Recorded. To watch: ${installed.name} replay ${journal.id}`);
  return journal.id && logPath(journal.id);
}

async function* answers(
  sources: readonly string[],
  asking: Asking,
  results: (boolean | null)[],
  threads?: number,
): AsyncGenerator<string> {
  // A puzzle that could not be read keeps its place in the batch, so that its error comes in its turn.
  const waiting = new Map<number, Found | Refusal>();
  function* inputs() {
    let read = 0;
    for (const source of sources) {
      for (const found of puzzlesIn(source)) {
        waiting.set(read++, found);
        yield found instanceof Refusal ? asking : { puzzle: found.puzzle, ...asking };
      }
    }
  }
  let [gap, answered] = ["", 0];
  for await (const { text, won, play, problem } of runBatch("answer", inputs(), threads)) {
    const found = waiting.get(answered) as Found | Refusal;
    waiting.delete(answered++);
    if (found instanceof Refusal) report(found);
    else if (problem) report(refusalAt(found, { message: problem }));
    if (found instanceof Refusal || text === undefined) continue;
    if (won !== undefined) results.push(won);
    const log = play && (await record(found.game, play));
    yield log && asking.isJson ? jsonLine({ ...JSON.parse(text), log }) : gap + text;
    gap = asking.isJson ? "" : "\n";
  }
}

export const command = defineCommand({
  positionals: {
    puzzles: { type: "string", array: true, demandOption: true, describe: "Files, IDs, URLs, or - for standard input" },
  },
  options: {
    count: flag("Battleships: count all the solutions"),
    explain: flag("Show each step, with its technique"),
    repair: flag("Battleships: name the givens to add or to drop (unless --count); --no-repair is faster"),
    record: flag("Save the solver's play as a log, for replay"),
    timeout: number(
      "timeout",
      "Seconds allowed for each puzzle (10)",
      "a number of seconds above 0",
      (value) => value > 0,
    ),
    jobs,
    ...reporting,
  },
  examples: [["$0 solve puzzle.txt --explain"], ["$0 generate mines --json | $0 solve -"]],
  async run(argv) {
    const { count, explain, repair = !count, record, timeout } = argv;
    const results: (boolean | null)[] = [];
    await printAll(
      answers(argv.puzzles, { count, explain, repair, record, timeout, isJson: wantsJson(argv) }, results, argv.jobs),
    );
    const winRate = winRateLine(results);
    if (winRate) notice(winRate);
  },
});
