import type { Deadline } from "../../common/deadline.js";
import { cellsWhere, glyphRows, neighbours } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { COVERED, FLAG, isOpen, type MinesView, SAFE_MARK } from "../rules/puzzle.js";
import { briefly } from "../solver/certain.js";
import { Frontier, MINED, OPEN, SAFE, UNKNOWN } from "../solver/frontier.js";
import { CHAIN, Sweeper, WHOLE } from "../solver/sweeper.js";
import { Deducer } from "./deducer.js";

/**
 * Sorts the player's marks. It returns a deducer that knows those that the numbers prove, and a list of those that the
 * numbers refute.
 */
export function trustMarks(view: MinesView, deadline: Deadline): { deducer: Deducer; wrong: number[] } {
  const marks = cellsWhere(view.cells, (glyph) => glyph === FLAG || glyph === SAFE_MARK);
  const [trusted, wrong] = [Frontier.of(view), [] as number[]];
  if (marks.length === 0) return { deducer: new Deducer(trusted), wrong };
  const frontier = Frontier.of(view);
  const sweeper = new Sweeper(frontier);

  sweeper.sweepUpTo(CHAIN, deadline);
  if (marks.some((cell) => frontier.stateOf(cell) === UNKNOWN)) sweeper.sweepUpTo(WHOLE, briefly(deadline));
  for (const cell of marks.filter((each) => frontier.stateOf(each) !== UNKNOWN)) {
    const isMine = frontier.stateOf(cell) === MINED;
    if (isMine === (view.cells[cell] === FLAG)) trusted.prove(trusted.spotOf(cell), isMine);
    else wrong.push(cell);
  }
  return { deducer: new Deducer(trusted), wrong };
}

/** The wrong marks around a number that would make a cell a mine, or safe, if all of them were right. */
export function wrongMarksBehind(view: MinesView, cell: number, isMine: boolean, deadline: Deadline): number[] {
  const { cells } = view;
  const othersAround = (number: number) => neighbours(view, number).filter((other) => other !== cell);
  const couldBeMine = (other: number) => cells[other] === FLAG || (isMine && cells[other] === COVERED);
  const number = neighbours(view, cell).find(
    (each) =>
      isOpen(cells[each]) && othersAround(each).filter(couldBeMine).length + Number(isMine) === Number(cells[each]),
  );
  if (number === undefined) return [];
  return trustMarks(view, deadline).wrong.filter((mark) => othersAround(number).includes(mark));
}

export const withoutMarks = (view: MinesView, cells: readonly number[]): MinesView => ({
  ...view,
  cells: view.cells.map((glyph, cell) => (cells.includes(cell) ? COVERED : glyph)),
});

/** A frontier's open numbers, with a mark on each cell that it has proved. */
export function boardOf(frontier: Frontier, numbers: ArrayLike<string>): string[] {
  const cells = range(numbers.length).map((cell) => {
    const state = frontier.stateOf(cell);
    return state === OPEN ? numbers[cell] : state === MINED ? FLAG : state === SAFE ? SAFE_MARK : COVERED;
  });
  return glyphRows({ cells, width: frontier.width });
}
