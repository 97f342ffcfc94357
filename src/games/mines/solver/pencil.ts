import type { Deadline } from "../../common/deadline.js";
import { refuse } from "../../common/lines.js";
import { cellName } from "../rules/labels.js";
import type { Pencil, Position } from "../rules/puzzle.js";
import { COVERED, minesOf, positionView, toLayout } from "../rules/puzzle.js";
import { examine, WHY_NO_ODDS } from "./analyse.js";
import { MINED } from "./frontier.js";
import { gradeOfSweep, sweeperOn } from "./grade.js";
import { WHOLE } from "./sweeper.js";

/** Makes a pencil puzzle of a position that has one layout, without its marks. Throws a Refusal if it has not. */
export function toPencil(position: Position, deadline: Deadline): Pencil {
  const analysis = examine(positionView(position), deadline);
  const { frontier, sweeper } = sweeperOn(position);
  if (!sweeper.sweepUpTo(WHOLE, deadline)) {
    if ("lacks" in analysis && analysis.lacks !== "count")
      refuse(`it is not known whether just one layout fits: ${WHY_NO_ODDS[analysis.lacks]}`);
    const open = cellName(frontier, frontier.cellOf(frontier.unknownSpots()[0]));
    refuse(
      `this position does not say where the mines are, as ${open} may or may not be one; it can be solved, but not played`,
    );
  }
  const solution = toLayout(frontier, (cell) => frontier.stateOf(cell) === MINED);
  const board = position.board.map((row) => row.replace(/\D/g, COVERED));
  const mines = minesOf(solution).length;
  if (mines === 0) refuse("this position has no mine to find; it can be solved, but not played");
  return { game: "mines", name: position.name, mines, board, solution, ...gradeOfSweep(sweeper) };
}
