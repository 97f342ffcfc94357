import * as v from "valibot";
import { sizeOfRows, toCells } from "../grid.js";
import { faultless, rowsFault, sizeFault, wholeNumber } from "../input.js";
import { cellName } from "./labels.js";
import { breachesOf, withShapes } from "./layout.js";
import {
  GIVEN_GLYPHS,
  isShip,
  LARGEST_SIDE,
  longestFirst,
  SHAPES,
  SHIP,
  type ShipsPuzzle,
  type SolvedPuzzle,
  sizeOf,
  viewOf,
  WATER,
} from "./puzzle.js";

export const MOST_SHIPS = (LARGEST_SIDE / 2) ** 2;

/** What the full screen draws for each glyph. */
const PICTURES: Record<string, string> = {
  "·": "?",
  "~": ".",
  "≈": ".",
  "□": "S",
  "●": "o",
  "◀": "<",
  "▶": ">",
  "▲": "^",
  "▼": "v",
  "■": "+",
};

/** People type `O`, `V` and `s` too, and paste pictures. */
export const normalGlyphs = (row: string): string =>
  row
    .replace(/\s/g, "")
    .toLowerCase()
    .replaceAll("s", SHIP)
    .replace(/[^ -~]|~/g, (glyph) => PICTURES[glyph] ?? glyph);

const rowsSchema = v.array(v.pipe(v.string(), v.transform(normalGlyphs)));
const talliesSchema = v.array(v.nullable(wholeNumber(0, 999)));

export const shipsSchema: v.GenericSchema<unknown, ShipsPuzzle> = v.pipe(
  v.object({
    game: v.literal("ships"),
    name: v.string(),
    fleet: v.pipe(
      v.array(wholeNumber(1, LARGEST_SIDE)),
      v.minLength(1, "needs at least one ship"),
      v.maxLength(MOST_SHIPS, `has more ships than the limit of ${MOST_SHIPS}`),
      v.transform((fleet) => longestFirst(fleet)),
    ),
    rows: talliesSchema,
    columns: talliesSchema,
    givens: rowsSchema,
    solution: v.optional(
      v.pipe(
        v.nullable(rowsSchema),
        v.transform((rows) => rows ?? undefined),
      ),
    ),
    difficulty: v.optional(v.string()),
    rating: v.optional(v.number()),
  }),
  faultless((puzzle) => shapeFault(puzzle) ?? solutionFault(puzzle)),
);

export const solvedSchema = v.pipe(
  shipsSchema,
  v.check((puzzle) => puzzle.solution !== undefined, 'the puzzle has no "solution"'),
) as v.GenericSchema<unknown, SolvedPuzzle>;

function shapeFault(puzzle: ShipsPuzzle): string | undefined {
  const { width, height } = sizeOf(puzzle);
  const blockFault = (field: string, rows: readonly string[], glyphs: string) =>
    rows.length === height
      ? rowsFault(field, rows, width, glyphs)
      : `"${field}" has ${rows.length} rows where ${height} are expected`;
  return (
    sizeFault(width, height, LARGEST_SIDE) ??
    blockFault("givens", puzzle.givens, GIVEN_GLYPHS) ??
    (puzzle.solution && blockFault("solution", puzzle.solution, WATER + SHAPES))
  );
}

function solutionFault({ solution, ...clues }: ShipsPuzzle): string | undefined {
  if (!solution) return undefined;
  const cells = toCells(solution);
  const view = viewOf(
    clues,
    cells.map((glyph) => (isShip(glyph) ? SHIP : WATER)),
  );
  const [breach] = breachesOf(view);
  if (breach) return `in the "solution", ${breach.text}`;
  const bent = withShapes(view).findIndex((glyph, cell) => glyph !== cells[cell]);
  return bent < 0 ? undefined : `in the "solution", ${cellName(sizeOfRows(solution), bent)} has the wrong shape`;
}
