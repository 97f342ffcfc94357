import { capitalised, printable } from "../../games/common/words.js";
import type { AnyGame } from "../../games/contract/game.js";
import { mines } from "../../games/mines/index.js";
import { looksLikeSize } from "../../games/mines/rules/size.js";
import { sizingMachine } from "../../machines/typed/sizing.js";
import { UsageError } from "../errors.js";
import { print } from "../terminal/output.js";
import type { flag, oneOf } from "./arguments/options.js";
import { defineCommand, inspect, seed, text } from "./arguments/options.js";
import { orderingOf, suggestSizes } from "./arguments/order.js";
import { firstRequest, namesPuzzle, puzzlesIn } from "./files/puzzles.js";
import { playTyped, runTyped, typedActors } from "./hosting/typed.js";

const isSize = (board: string) => looksLikeSize(board) || !(namesPuzzle(board) || /\.[a-z]|^[./]/i.test(board));

const ordering = orderingOf([mines as AnyGame]);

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
    difficulty: ordering.difficulty as ReturnType<typeof oneOf>,
    random: ordering.random as ReturnType<typeof flag>,
    seed,
    inspect,
  },
  examples: [["$0 mines 20x10/30 --seed lunch"], ["$0 mines field.txt"]],
  async run(argv) {
    const { board = argv.size, random, difficulty, seed } = argv;
    if (board === undefined) {
      const machine = sizingMachine.provide({
        actors: typedActors(mines),
        actions: { showProblem: (_, problem) => print(`${printable(capitalised(problem))}.\n`) },
      });
      await runTyped(machine, { order: { random, difficulty }, seed }, argv);
      return;
    }
    if (isSize(board))
      return playTyped({ type: "new", game: "mines", order: { size: board, random, difficulty }, seed }, argv);
    const stray = (["random", "difficulty", "seed"] as const).find((option) => argv[option]);
    if (stray) throw new UsageError(`--${stray} applies only to a new board, not to a puzzle`);
    return playTyped(await firstRequest(puzzlesIn(board), mines), argv);
  },
});
