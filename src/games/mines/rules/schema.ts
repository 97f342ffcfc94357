import * as v from "valibot";
import { checkRows, checkSize, refuse } from "../../common/lines.js";
import { checkedBy, wholeNumber } from "../../common/schemas.js";
import { LEVELS } from "../../contract/technique.js";
import {
  CLEAR,
  COVERED,
  FLAG,
  LARGEST_SIDE,
  type Layout,
  MINE,
  type MinesFile,
  type MinesPuzzle,
  minesOf,
  numbersOf,
  type Pencil,
  SAFE_MARK,
} from "./puzzle.js";

export const POSITION_GLYPHS = `012345678${COVERED}${FLAG}`;

const named = { game: v.literal("mines"), name: v.string() };

const graded = { difficulty: v.optional(v.string()), rating: v.optional(v.number()) };

function checkBlock(field: string, rows: readonly string[], glyphs: string): void {
  const width = rows[0]?.length ?? 0;
  checkSize({ width, height: rows.length }, LARGEST_SIDE);
  checkRows(field, rows, width, glyphs);
}

export const checkLayout = (layout: readonly string[]): void => checkBlock("layout", layout, CLEAR + MINE);

function checkStart({ layout, start }: Layout): void {
  const glyph = start ? layout[start[0]]?.[start[1]] : CLEAR;
  if (glyph !== CLEAR) refuse(`the "start" cell is ${glyph ? "a mine" : "off the board"}`);
}

const layoutSchema = v.pipe(
  v.object({
    ...named,
    layout: v.array(v.string()),
    start: v.optional(v.strictTuple([wholeNumber(0), wholeNumber(0)])),
    ...graded,
  }),
  checkedBy(({ layout }) => checkLayout(layout)),
  checkedBy((puzzle) => checkStart(puzzle)),
);

const positionSchema = v.pipe(
  v.object({
    ...named,
    mines: v.optional(wholeNumber(0)),
    board: v.array(v.pipe(v.string(), v.toUpperCase())),
    solution: v.optional(v.unknown()),
    ...graded,
  }),
  checkedBy(({ board }) => checkBlock("board", board, POSITION_GLYPHS + SAFE_MARK)),
  // A position is whole without its solution, so one that does not fit is passed over.
  v.transform(({ solution, ...position }) => {
    const pencil = solution === undefined ? undefined : v.safeParse(pencilSchema, { ...position, solution });
    return pencil?.success ? pencil.output : position;
  }),
);

function checkPencil({ board, solution, mines }: Pencil): void {
  checkBlock("solution", solution, CLEAR + MINE);
  checkRows("board", board, solution[0].length, POSITION_GLYPHS.replace(FLAG, ""));
  const [shown, numbers] = [board.join(""), numbersOf(solution)];
  const agrees =
    shown.length === numbers.length && [...shown].every((glyph, cell) => glyph === COVERED || glyph === numbers[cell]);
  if (!agrees || minesOf(solution).length !== mines) refuse('the "solution" does not fit the board');
}

const pencilSchema = v.pipe(
  v.object({ ...named, mines: wholeNumber(0), board: v.array(v.string()), solution: v.array(v.string()), ...graded }),
  checkedBy((puzzle) => checkPencil(puzzle)),
);

/** A game imported from another program may have no mines at all, or only mines. */
const newBoardSchema = v.pipe(
  v.object({
    ...named,
    width: wholeNumber(1),
    height: wholeNumber(1),
    mines: wholeNumber(0),
    difficulty: v.picklist(["no-guess", "random", ...LEVELS]),
    seed: v.string(),
  }),
  checkedBy((puzzle) => checkSize(puzzle, LARGEST_SIDE)),
  v.check(({ width, height, mines }) => mines <= width * height, "the board has more mines than cells"),
);

const has = (value: unknown, field: string) => typeof value === "object" && value !== null && field in value;

export const fileSchema: v.GenericSchema<unknown, MinesFile> = v.lazy((value) =>
  has(value, "board") && !has(value, "layout") ? positionSchema : layoutSchema,
);

export const puzzleSchema: v.GenericSchema<unknown, MinesPuzzle> = v.lazy((value) =>
  has(value, "layout") ? layoutSchema : has(value, "board") ? pencilSchema : newBoardSchema,
);
