import {
  createGrid,
  defineGame,
  type Grid,
  type PlainTypes,
  paint,
  Refusal,
  range,
  seeded,
  shuffle,
} from "battlesweeper";
import * as v from "valibot";

// Towers: each row and column holds every height once, and its clue counts the towers seen from that end.

const SIZE = 5;
export const HEIGHTS = range(SIZE).map((index) => `${index + 1}`);
export const EMPTY = ".";

const puzzleSchema = v.object({
  game: v.literal("towers"),
  name: v.string(),
  givens: v.pipe(v.string(), v.regex(/^[.1-5]{25}$/, "must be 25 heights or dots")),
  /** For each row, seen from the right, and then for each column, seen from above. */
  clues: v.pipe(v.array(v.number()), v.length(2 * SIZE)),
});
const moveSchema = v.object({ type: v.literal("built"), cell: v.number(), height: v.picklist([...HEIGHTS, EMPTY]) });

type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Board = Grid & { puzzle: Puzzle };
type Command = { type: "build"; cell: number; height: string };
export type Towers = PlainTypes<Puzzle, Board, Command, v.InferOutput<typeof moveSchema>>;

/** The cells of each line, from its clue inwards. */
export const LINES = [
  ...range(SIZE).map((row) => range(SIZE).map((step) => row * SIZE + SIZE - 1 - step)),
  ...range(SIZE).map((column) => range(SIZE).map((step) => step * SIZE + column)),
];

const seenIn = (heights: string[]) =>
  heights.filter((height, at) => heights.slice(0, at).every((nearer) => nearer < height)).length;

/** Whether a line has a height twice, or is full and does not meet its clue. */
export function isBroken(cells: string[], clues: number[], line: number): boolean {
  const heights = LINES[line].map((cell) => cells[cell]).filter((height) => height !== EMPTY);
  return new Set(heights).size < heights.length || (heights.length === SIZE && seenIn(heights) !== clues[line]);
}

export const linesThrough = (cell: number) => [Math.floor(cell / SIZE), SIZE + (cell % SIZE)];

/** Every way to finish a grid, found by trying each height in each empty cell. */
export function* solutionsOf(cells: string[], clues: number[]): Generator<string[]> {
  const cell = cells.indexOf(EMPTY);
  if (cell < 0) yield cells;
  else
    for (const next of HEIGHTS.map((height) => cells.with(cell, height)))
      if (!linesThrough(cell).some((line) => isBroken(next, clues, line))) yield* solutionsOf(next, clues);
}

/** Shuffles a full grid, and then takes away each given that the clues can do without. */
function deal(seed: string): Puzzle {
  const random = seeded("towers", seed);
  const [rows, columns, heights] = [range(SIZE), range(SIZE), range(SIZE)].map((order) => shuffle(order, random));
  let cells = rows.flatMap((row) => columns.map((column) => HEIGHTS[heights[(row + column) % SIZE]]));
  const clues = LINES.map((line) => seenIn(line.map((cell) => cells[cell])));
  for (const cell of shuffle(range(SIZE * SIZE), random)) {
    const [, second] = solutionsOf(cells.with(cell, EMPTY), clues);
    if (!second) cells = cells.with(cell, EMPTY);
  }
  return { game: "towers", name: `towers-${seed}`, givens: cells.join(""), clues };
}

const isFree = ({ puzzle }: Board, cell: number) => puzzle.givens[cell] === EMPTY;

export const towers = defineGame<Towers>({
  name: "towers",
  title: "Towers",
  rules: {
    puzzleSchema,
    moveSchema,
    start: (puzzle) => ({ ...createGrid({ width: SIZE, height: SIZE }, [...puzzle.givens]), puzzle }),
    decide(board, { cell, height }) {
      if (!isFree(board, cell)) return new Refusal("That tower is given.");
      return board.cells[cell] === height ? undefined : { type: "built", cell, height };
    },
    evolve: (board, { cell, height }) =>
      isFree(board, cell) ? paint(board, [[cell, height]]) : new Refusal("That cell is not free."),
    status: ({ cells, puzzle }) =>
      cells.includes(EMPTY) || LINES.some((_, line) => isBroken(cells, puzzle.clues, line)) ? "playing" : "won",
  },
  look: {
    howToPlay: () =>
      "Build towers 1 to 5 high, so that each row and each column has every height once. A clue counts the towers that can be seen from there: a taller tower hides the lower ones behind it.",
    gestures: () => [
      ...HEIGHTS.map((height) => ({
        keys: [height],
        word: height,
        help: `build a tower ${height} high`,
        command: (_: Board, cell: number): Command => ({ type: "build", cell, height }),
      })),
      {
        keys: ["x", "backspace"],
        word: "clear",
        help: "pull the tower down",
        command: (_, cell) => ({ type: "build", cell, height: EMPTY }),
      },
    ],
    picture: ({ width, height, cells, puzzle }) => ({
      width,
      height,
      cells,
      given: range(cells.length).filter((cell) => puzzle.givens[cell] !== EMPTY),
      clues: puzzle.clues.map((clue, line) => ({
        text: `${clue}`,
        state: isBroken(cells, puzzle.clues, line) ? "broken" : undefined,
      })),
    }),
  },
  setter: { deal: (_order, seed) => deal(seed) },
});
