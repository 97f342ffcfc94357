import type { Deadline } from "../../common/deadline.js";
import { NO_DEADLINE } from "../../common/deadline.js";
import { seeded } from "../../common/random.js";
import { attempt, Refusal } from "../../common/refusal.js";
import { capitalised } from "../../common/words.js";
import type { Rules } from "../../contract/rules.js";
import type { NewBoard } from "../rules/puzzle.js";
import { laysMines, rules } from "../rules/rules.js";
import type { MinesBoard, MinesMove, MinesTypes } from "../rules/types.js";
import { layMines } from "./generate.js";

function lay(board: MinesBoard, cell: number, deadline: Deadline): MinesMove | Refusal {
  const puzzle = board.puzzle as NewBoard;
  const layout = attempt(() => layMines(puzzle, cell, seeded("mines", puzzle.seed, 1), deadline).layout);
  return layout instanceof Refusal
    ? new Refusal(`${capitalised(layout.message)}. Another first cell may do.`)
    : { type: "laid", cell, layout };
}

/** The rules, with the one decision that takes a generator: where the mines of a new board go. */
export const layingRules: Rules<MinesTypes> = {
  ...rules,
  decide: (board, command, deadline = NO_DEADLINE) =>
    "cell" in command && laysMines(board, command) ? lay(board, command.cell, deadline) : rules.decide(board, command),
};
