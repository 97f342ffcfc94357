import * as v from "valibot";
import { faultless, rowsFault, sizeFault, wholeNumber } from "../input.js";
import { CLEAR, COVERED, FLAG, LARGEST_SIDE, type Layout, MINE, type MinesFile, type MinesPuzzle } from "./puzzle.js";
import { dimensionsFault } from "./size.js";

export const POSITION_GLYPHS = `012345678${COVERED}${FLAG}`;

const named = { game: v.literal("mines"), name: v.string() };

function blockFault(field: string, rows: readonly string[], glyphs: string): string | undefined {
  const width = rows[0]?.length ?? 0;
  return sizeFault(width, rows.length, LARGEST_SIDE) ?? rowsFault(field, rows, width, glyphs);
}

export const layoutFault = (layout: readonly string[]): string | undefined =>
  blockFault("layout", layout, CLEAR + MINE);

function startFault({ layout, start }: Layout): string | undefined {
  const glyph = start ? layout[start[0]]?.[start[1]] : CLEAR;
  return glyph === CLEAR ? undefined : `the "start" cell is ${glyph ? "a mine" : "off the board"}`;
}

const layoutSchema = v.pipe(
  v.object({
    ...named,
    layout: v.array(v.string()),
    start: v.optional(v.strictTuple([wholeNumber(0), wholeNumber(0)])),
    difficulty: v.optional(v.string()),
  }),
  faultless((puzzle) => layoutFault(puzzle.layout) ?? startFault(puzzle)),
);

const positionSchema = v.pipe(
  v.object({ ...named, mines: wholeNumber(0), board: v.array(v.pipe(v.string(), v.toUpperCase())) }),
  faultless(({ board }) => blockFault("board", board, POSITION_GLYPHS)),
);

const newBoardSchema = v.pipe(
  v.object({
    ...named,
    width: wholeNumber(1),
    height: wholeNumber(1),
    mines: wholeNumber(1),
    difficulty: v.picklist(["no-guess", "random"]),
    seed: v.string(),
  }),
  faultless((puzzle) => dimensionsFault(puzzle)),
);

const has = (value: unknown, field: string) => typeof value === "object" && value !== null && field in value;

export const fileSchema: v.GenericSchema<unknown, MinesFile> = v.lazy((value) =>
  has(value, "board") && !has(value, "layout") ? positionSchema : layoutSchema,
);

export const puzzleSchema: v.GenericSchema<unknown, MinesPuzzle> = v.lazy((value) =>
  has(value, "layout") ? layoutSchema : newBoardSchema,
);
