import { range } from "../../../games/grid.js";
import { shipGlyphs } from "../../../games/ships/layout.js";
import { type Clues, SHIP, sizeOf, UNKNOWN, WATER } from "../../../games/ships/puzzle.js";

export type Page = PDFKit.PDFDocument;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** As shares of a cell. */
const INSET = 0.12;
const FLEET_GAP = 0.6;
const FLEET_ROW = 1.45;
/** Where an end's square half lies, as steps from the middle of its cell. */
const STERNS: Record<string, readonly [number, number]> = { "<": [1, 0], ">": [-1, 0], "^": [0, 1], v: [0, -1] };

function drawWaves(page: Page, x: number, y: number, cell: number): void {
  for (const level of [0.4, 0.62]) {
    page.moveTo(x + 0.2 * cell, y + level * cell);
    for (const crest of range(4)) {
      const [start, swing] = [0.2 + crest * 0.15, crest % 2 === 0 ? -0.11 : 0.11];
      page.quadraticCurveTo(
        x + (start + 0.075) * cell,
        y + (level + swing) * cell,
        x + (start + 0.15) * cell,
        y + level * cell,
      );
    }
  }
  page.lineWidth(cell / 24).stroke("black");
}

function drawGlyph(page: Page, glyph: string, x: number, y: number, cell: number): void {
  if (glyph === UNKNOWN) return;
  if (glyph === WATER) drawWaves(page, x, y, cell);
  else drawPiece(page, glyph, x, y, cell);
}

function drawPiece(page: Page, glyph: string, x: number, y: number, cell: number): void {
  const [middleX, middleY, radius] = [x + cell / 2, y + cell / 2, cell * (0.5 - INSET)];
  if (glyph === SHIP) {
    page
      .polygon(
        [middleX, middleY - radius],
        [middleX + radius, middleY],
        [middleX, middleY + radius],
        [middleX - radius, middleY],
      )
      .fill("black");
    return;
  }
  if (glyph !== "+") page.circle(middleX, middleY, radius).fill("black");
  if (glyph === "o") return;
  const [across, down] = STERNS[glyph] ?? [0, 0];
  const [left, top] = [across > 0 ? middleX : middleX - radius, down > 0 ? middleY : middleY - radius];
  page.rect(left, top, radius * (across === 0 ? 2 : 1), radius * (down === 0 ? 2 : 1)).fill("black");
}

/** The tallies go on top and on the right, as in the game. */
export function drawGrid(page: Page, clues: Clues, rows: readonly string[], x: number, y: number, cell: number): void {
  const { width, height } = sizeOf(clues);
  const top = y + cell;
  for (const column of range(width - 1))
    page.moveTo(x + (column + 1) * cell, top).lineTo(x + (column + 1) * cell, top + height * cell);
  for (const row of range(height - 1))
    page.moveTo(x, top + (row + 1) * cell).lineTo(x + width * cell, top + (row + 1) * cell);
  page.lineWidth(0.5).stroke("#777");
  page
    .rect(x, top, width * cell, height * cell)
    .lineWidth(Math.max(cell / 16, 0.8))
    .stroke("black");
  for (const [row, glyphs] of rows.entries()) {
    for (const [column, glyph] of [...glyphs].entries())
      drawGlyph(page, glyph, x + column * cell, top + row * cell, cell);
  }
  page
    .fillColor("black")
    .font("Helvetica-Bold")
    .fontSize(cell * 0.56);
  const label = (tally: number | null, left: number, line: number) => {
    if (tally !== null)
      page.text(`${tally}`, left + (cell - page.widthOfString(`${tally}`)) / 2, line + cell * 0.3, {
        lineBreak: false,
      });
  };
  for (const [column, tally] of clues.columns.entries()) label(tally, x + column * cell, y);
  for (const [row, tally] of clues.rows.entries()) label(tally, x + width * cell, top + row * cell);
}

/** Lays the ships in rows, a length to a row where they fit. The units are the fleet's own cells. */
function arrangeFleet({ fleet, rows }: Clues): { length: number; x: number; y: number }[] {
  const room = Math.max(fleet[0], 7.3, fleet.length / Math.max(rows.length / 4, 1));
  let [x, y] = [0, -FLEET_ROW];
  return fleet.map((length, index) => {
    if (length !== fleet[index - 1] || x + length > room) [x, y] = [0, y + FLEET_ROW];
    x += length + FLEET_GAP;
    return { length, x: x - length - FLEET_GAP, y };
  });
}

export function fleetSize(clues: Clues): { width: number; height: number } {
  const ships = arrangeFleet(clues);
  return { width: Math.max(...ships.map(({ x, length }) => x + length)), height: ships[ships.length - 1].y + 1 };
}

export function drawFleet(page: Page, clues: Clues, left: number, top: number, cell: number): void {
  for (const { length, x, y } of arrangeFleet(clues)) {
    for (const [step, glyph] of [...shipGlyphs(length)].entries())
      drawGlyph(page, glyph, left + (x + step) * cell, top + y * cell, cell);
  }
}
