import { glyphRows, sizeOfRows, toCells } from "../../common/grid.js";
import { type Line, linesOf, refuse } from "../../common/lines.js";
import { withBlanksAs } from "../../reading/sheet.js";
import { cellsOf, readGrid, shareOf, withoutRules } from "../../reading/text-grid.js";
import { isComment, ONLY_HASHES, unwrapped } from "../../reading/unwrap.js";
import { cellName } from "../rules/labels.js";
import { breachesOf, shipsOf, withShapes } from "../rules/layout.js";
import {
  type Clues,
  isShip,
  LARGEST_SIDE,
  longestFirst,
  SHIP,
  type ShipsPuzzle,
  UNKNOWN,
  viewOf,
  WATER,
} from "../rules/puzzle.js";
import { normalGlyphs } from "../rules/schema.js";
import { talliesFor } from "../setter/placing.js";

const WATER_SIGNS = ".~-≈·";
const SHIP_SIGNS = "X#S□█";
const PICTURE_SIGNS = `${WATER_SIGNS}${SHIP_SIGNS}O<>^V+●◀▶▲▼■`;

/** The fleet, the tallies and the shapes of a grid of ship and water. Its ships may touch. */
export function cluesOfPicture(rows: readonly string[]): Clues & { solution: string[] } {
  const size = sizeOfRows(rows);
  const view = { ...size, cells: toCells(rows).map((glyph) => (isShip(glyph) ? SHIP : WATER)) };

  return {
    fleet: longestFirst(shipsOf(view).map((ship) => ship.length)),
    ...talliesFor(size, view.cells),
    givens: rows.map(() => UNKNOWN.repeat(size.width)),
    solution: glyphRows({ ...size, cells: withShapes(view) }),
  };
}

/** Where ships touch: at a corner, or end to end, which only their shapes can show. */
export function touchIn(rows: readonly string[]): { text: string; cells: readonly number[] } | undefined {
  const { solution, ...clues } = cluesOfPicture(rows);
  const [breach] = breachesOf(viewOf(clues, toCells(solution)));
  if (breach) return breach;
  const [drawn, shapes] = [rows.join(""), solution.join("")];
  const cell = [...drawn].findIndex((glyph, each) => glyph !== SHIP && isShip(glyph) && glyph !== shapes[each]);
  if (cell < 0) return undefined;
  const fault = shapes[cell] === "o" || drawn[cell] === "+" ? "is not part of a whole ship" : "touches another ship";
  return { text: `the ${drawn[cell]} at ${cellName(sizeOfRows(rows), cell)} ${fault}`, cells: [cell] };
}

const isRow = (text: string) => text !== "#" && cellsOf(text).every((sign) => PICTURE_SIGNS.includes(sign));

/** Reads a picture of a fleet as a puzzle with every tally and no givens. Any other text gives nothing. */
export function readPicture(text: string, name: string): ShipsPuzzle | undefined {
  const all: Line[] = [];
  for (const line of linesOf(unwrapped(text))) {
    const isRemark = (ONLY_HASHES.test(line.text) || isComment(line.text)) && !isRow(line.text);
    if (!isRemark && all.push(line) > 4 * LARGEST_SIDE) break;
  }
  // Where water has a sign, a spreadsheet's blanks are only padding.
  const hasWater = all.some(({ text }) => [...text].some((sign) => WATER_SIGNS.includes(sign)));
  const lines = withoutRules(hasWater ? all : withBlanksAs(WATER, all));
  if (shareOf(lines, isRow) < 0.5) return undefined;
  const signs = readGrid(lines, { limit: LARGEST_SIDE, glyphs: PICTURE_SIGNS });
  // With one sign for every ship cell, even `o` or `■` says nothing of shape.
  const isPlain = new Set(signs.flat().filter((sign) => !WATER_SIGNS.includes(sign))).size === 1;
  const glyphOf = (sign: string) =>
    WATER_SIGNS.includes(sign) ? WATER : isPlain || SHIP_SIGNS.includes(sign) ? SHIP : normalGlyphs(sign);
  const rows = signs.map((row) => row.map(glyphOf).join(""));
  const touch = touchIn(rows);
  if (touch) refuse(touch.text, lines[Math.floor(touch.cells[0] / rows[0].length)]);
  const clues = cluesOfPicture(rows);
  if (clues.fleet.length === 0) refuse("the picture has no ships; draw them with X, # or S", lines[0]);
  return { game: "ships", name, ...clues };
}
