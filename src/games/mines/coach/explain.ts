import type { Deadline } from "../../common/deadline.js";
import type { Size } from "../../common/grid.js";
import type { ExplainedStep, Explanation } from "../../contract/explanation.js";
import type { MinesFile } from "../rules/puzzle.js";
import { gradeOf } from "../solver/grade.js";
import type { MinesStep } from "../techniques/step.js";
import { findingsOf } from "../techniques/step.js";
import { reasonOf } from "./argument.js";
import type { Guessed } from "./walkthrough.js";
import { Walkthrough } from "./walkthrough.js";

function explained(size: Size, move: MinesStep | Guessed): ExplainedStep {
  if (!("advice" in move)) {
    const { technique, ...words } = reasonOf(size, [move]);
    return { rule: technique, ...words, links: move.links().length, cells: findingsOf(move) };
  }
  const { technique = "", text, frames = [text] } = move.advice;
  const cells = [{ cell: move.cell, value: move.isSafe ? "safe" : "mine" }];
  return { rule: technique, text: move.isSafe ? text : `${text} It is a mine.`, links: frames.length, cells };
}

/** A layout as it is played to its end, or all that can be proved of a position, by the easiest step each time. */
export function explain(puzzle: MinesFile, deadline: Deadline): Explanation {
  const walkthrough = new Walkthrough(puzzle);
  const { frontier } = walkthrough.deducer;
  const steps = Array.from(walkthrough.moves(deadline), (move) => explained(frontier, move));
  return frontier.unknownCount > 0 ? { steps } : { ...gradeOf(puzzle, deadline), steps };
}
