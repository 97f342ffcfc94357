import { type Frontier, OPEN } from "../frontier.js";

export const A_MINE = 9;
/** Listing gives up when it meets many more dead ends than layouts. */
const STEPS_PER_LAYOUT = 60;

/** What each of some spots would show in each layout, leaving out the mines already proved. */
export interface Layouts {
  readonly count: number;
  /** By the index of a spot, then by layout. */
  readonly shown: readonly number[][];
}

/**
 * Every way to put so many mines in these spots, or nothing if there are more than `most`. No other unknown spot may
 * lie beside them, or beside their numbers.
 */
export function listLayouts(
  frontier: Frontier,
  spots: readonly number[],
  mines: number,
  most: number,
): Layouts | undefined {
  const { state, neighbourSteps } = frontier;
  const numbers = spots.map((spot) =>
    neighbourSteps.map((step) => spot + step).filter((other) => state[other] === OPEN),
  );
  const beside = spots.map((spot) => frontier.spotsIn(spot).map((other) => spots.indexOf(other)));
  const need = frontier.need.slice();
  const room = new Int8Array(need.length);
  for (const number of numbers.flat()) room[number]++;
  const shown = spots.map((): number[] => []);
  /** A mine adds `A_MINE` to its own count, which sets it apart from any number. */
  const minesAround = spots.map(() => 0);
  const firstUnseen = numbers.findLastIndex((seenBy) => seenBy.length > 0) + 1;
  let count = 0;
  let stepsLeft = STEPS_PER_LAYOUT * most;

  const addMines = (index: number, added: 1 | -1) => {
    minesAround[index] += added * A_MINE;
    for (const other of beside[index]) minesAround[other] += added;
    for (const number of numbers[index]) need[number] -= added;
  };
  const extend = (index: number, left: number): void => {
    if (--stepsLeft < 0 || count > most || left > spots.length - index) return;
    if (index === spots.length || (left === 0 && index >= firstUnseen)) {
      for (let each = 0; each < spots.length; each++) shown[each].push(Math.min(minesAround[each], A_MINE));
      count++;
      return;
    }
    let canBeMine = left > 0;
    let canBeSafe = true;
    for (const number of numbers[index]) {
      if (need[number] === 0) canBeMine = false;
      if (need[number] > --room[number]) canBeSafe = false;
    }
    if (canBeSafe) extend(index + 1, left);
    if (canBeMine) {
      addMines(index, 1);
      extend(index + 1, left - 1);
      addMines(index, -1);
    }
    for (const number of numbers[index]) room[number]++;
  };
  extend(0, mines);
  return stepsLeft < 0 || count > most ? undefined : { count, shown };
}
