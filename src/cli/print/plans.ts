import type { Plan } from "./layout.js";

/** In points, as are the plans' measures. Below this a digit in a cell cannot be read. */
export const SMALLEST_CELL = 5;

/** A cell under about 6 mm is hard to write in, so fewer puzzles go on the page instead. */
export const PUZZLES: Plan = {
  divisions: [
    [2, 2],
    [1, 2],
    [1, 1],
  ],
  leastCell: 16,
  largestCell: 24,
  captionBand: 18,
};

export const ANSWERS: Plan = {
  divisions: [
    [4, 3],
    [2, 2],
    [1, 1],
  ],
  leastCell: 8,
  largestCell: 12,
  captionBand: 16,
};
