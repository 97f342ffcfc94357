import { capitalised } from "../../games/common/words.js";
import { mines } from "../../games/mines/index.js";
import { looksLikeSize } from "../../games/mines/rules/size.js";
import { sizingMachine } from "../../machines/sizing.js";
import { UsageError } from "../errors.js";
import { print, printable } from "../terminal/output.js";
import { converse } from "../typed/dialogue.js";
import { defineCommand, inspect, seed, text } from "./arguments/options.js";
import { ordering, suggestSizes } from "./arguments/order.js";
import { firstLog, namesPuzzle, puzzlesIn } from "./files/puzzles.js";
import { logFor } from "./hosting/opening.js";
import { playTyped, typedActors } from "./hosting/typed.js";
import { withActor } from "./hosting/watch.js";

const isSize = (board: string) => looksLikeSize(board) || !(namesPuzzle(board) || /\.[a-z]|^[./]/i.test(board));

export const command = defineCommand({
  positionals: {
    board: {
      type: "string",
      describe: "beginner, intermediate, expert, WIDTHxHEIGHT/MINES or a puzzle",
      suggest: suggestSizes,
    },
  },
  options: {
    size: { ...text("The same as a size for the board"), conflicts: "board", suggest: suggestSizes },
    difficulty: ordering.difficulty,
    random: ordering.random,
    seed,
    inspect,
  },
  examples: [["$0 mines 20x10/30 --seed lunch"], ["$0 mines field.txt"]],
  async run(argv) {
    const { board = argv.size, random, difficulty, seed } = argv;
    if (board === undefined) {
      const machine = sizingMachine.provide({
        actors: typedActors(mines).actors,
        actions: { showProblem: (_, problem) => print(`${printable(capitalised(problem))}.\n`) },
      });
      return withActor(machine, { input: { order: { random, difficulty }, seed }, inspect: argv.inspect }, converse);
    }
    if (isSize(board))
      return playTyped(
        await logFor({ type: "new", game: mines, order: { size: board, random, difficulty }, seed }),
        argv,
      );
    const stray = (["random", "difficulty", "seed"] as const).find((option) => argv[option]);
    if (stray) throw new UsageError(`--${stray} applies only to a new board, not to a puzzle`);
    return playTyped(await firstLog(puzzlesIn(board), mines), argv);
  },
});
