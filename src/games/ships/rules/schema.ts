import * as v from "valibot";
import { sizeOfRows, toCells } from "../../common/grid.js";
import { checkRows, checkSize, refuse } from "../../common/lines.js";
import { checkedBy, wholeNumber } from "../../common/schemas.js";
import { miscounted } from "../../common/words.js";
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
  /^[?.o<>^v+]*$/.test(row)
    ? row
    : row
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
  checkedBy((puzzle) => {
    checkShape(puzzle);
    checkSolution(puzzle);
  }),
);

export const solvedSchema = v.pipe(
  shipsSchema,
  v.check((puzzle) => puzzle.solution !== undefined, 'the puzzle has no "solution"'),
) as v.GenericSchema<unknown, SolvedPuzzle>;

function checkShape(puzzle: ShipsPuzzle): void {
  const size = sizeOf(puzzle);
  const checkBlock = (field: string, rows: readonly string[], glyphs: string) => {
    if (rows.length !== size.height) refuse(`"${field}" has ${miscounted(rows.length, size.height, "row")}`);
    checkRows(field, rows, size.width, glyphs);
  };
  checkSize(size, LARGEST_SIDE);
  checkBlock("givens", puzzle.givens, GIVEN_GLYPHS);
  if (puzzle.solution) checkBlock("solution", puzzle.solution, WATER + SHAPES);
}

function checkSolution({ solution, ...clues }: ShipsPuzzle): void {
  if (!solution) return;
  const cells = toCells(solution);
  const view = viewOf(
    clues,
    cells.map((glyph) => (isShip(glyph) ? SHIP : WATER)),
  );
  const [breach] = breachesOf(view);
  if (breach) refuse(`in the "solution", ${breach.text}`);
  const bent = withShapes(view).findIndex((glyph, cell) => glyph !== cells[cell]);
  if (bent >= 0) refuse(`in the "solution", ${cellName(sizeOfRows(solution), bent)} has the wrong shape`);
}
