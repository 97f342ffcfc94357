import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import type { Deadline } from "../../../games/deadline.js";
import { attempt, Refusal } from "../../../games/refusal.js";
import { type ShipsPuzzle, type SolvedPuzzle, sizeOf } from "../../../games/ships/puzzle.js";
import { withSolution } from "../../../games/ships/solve.js";
import { type Box, drawFleet, drawGrid, fleetSize, type Page } from "./figure.js";

const MARGIN = 42;
const HEADER = 62;
const FOOTER = 14;
const GAP = 18;
const CAPTION = 20;
/** In points. A smaller cell is hard to write in, so fewer puzzles go on the page instead. */
const LEAST_CELL = 16;
const LARGEST_CELL = 30;
const LEAST_ANSWER_CELL = 11;
/** The fleet is drawn at this share of the grid's scale. */
const FLEET_SCALE = 0.5;

const RULES =
  "Find the fleet. Ships lie across or down and never touch, not even at a corner. " +
  "Each number counts the ship cells in its row or column. Waves are water.";

/** The built-in fonts have only Latin letters, and a name with others would come out as different ones. */
const isPrintable = (name: string) => /^[\x20-\x7e\xa0-\xff]*$/.test(name);

interface Section {
  readonly title: string;
  readonly note: string;
  /** Columns and rows of puzzles on a page, the most crowded first. */
  readonly layouts: readonly (readonly [number, number])[];
  readonly leastCell: number;
  /** The room that a puzzle takes, in cells. */
  extent(puzzle: SolvedPuzzle): { width: number; height: number };
  draw(page: Page, puzzle: SolvedPuzzle, at: Box, cell: number): void;
}

const PUZZLES: Section = {
  title: "Battleships",
  note: RULES,
  layouts: [
    [2, 3],
    [1, 3],
    [1, 2],
    [1, 1],
  ],
  leastCell: LEAST_CELL,
  extent(puzzle) {
    const [{ width, height }, fleet] = [sizeOf(puzzle), fleetSize(puzzle)];
    return {
      width: width + 1.4 + fleet.width * FLEET_SCALE,
      height: Math.max(height + 1, 1 + fleet.height * FLEET_SCALE),
    };
  },
  draw(page, puzzle, { x, y }, cell) {
    drawGrid(page, puzzle, puzzle.givens, x, y, cell);
    drawFleet(page, puzzle, x + (puzzle.columns.length + 1.4) * cell, y + cell, cell * FLEET_SCALE);
  },
};

const ANSWERS: Section = {
  title: "Answers",
  note: "",
  layouts: [
    [4, 5],
    [3, 4],
    [2, 3],
    [2, 2],
    [1, 2],
    [1, 1],
  ],
  leastCell: LEAST_ANSWER_CELL,
  extent: ({ rows, columns }) => ({ width: columns.length + 1, height: rows.length + 1 }),
  draw: (page, puzzle, { x, y }, cell) =>
    drawGrid(
      page,
      puzzle,
      puzzle.solution.map((row) => row.replaceAll(".", "?")),
      x,
      y,
      cell,
    ),
};

function startPage(page: Page, { title, note }: Section, number: number): void {
  page.addPage();
  const { width, height } = page.page;
  page.fillColor("black").font("Helvetica-Bold").fontSize(18).text(title, MARGIN, MARGIN);
  page
    .font("Helvetica")
    .fontSize(9.5)
    .text(note, MARGIN, MARGIN + 24, { width: width - 2 * MARGIN });
  page.fontSize(9).text(`${number}`, 0, height - MARGIN, { width, align: "center" });
}

function drawCaption(
  page: Page,
  { name, difficulty }: SolvedPuzzle,
  number: number,
  { x, y, width }: Box,
  isFull: boolean,
): void {
  const details = [difficulty, isFull && name].filter((text) => text && isPrintable(text)).join("  ·  ");
  page.fillColor("black").font("Helvetica-Bold").fontSize(11).text(`${number}`, x, y, { lineBreak: false });
  const indent = page.widthOfString(`${number}`) + 7;
  page
    .fillColor("#555")
    .font("Helvetica")
    .fontSize(8.5)
    .text(details, x + indent, y + 2, { width: width - indent, height: 10, ellipsis: true });
}

/** Fills pages with as many puzzles as stay large enough, and returns the number of the last page. */
function drawSection(page: Page, section: Section, puzzles: readonly SolvedPuzzle[], lastPage: number): number {
  let pages = lastPage;
  for (let first = 0; first < puzzles.length; ) {
    startPage(page, section, ++pages);
    const top = MARGIN + (section.note ? HEADER : HEADER / 2);
    const options = section.layouts.map(([across, down]) => {
      const width = (page.page.width - 2 * MARGIN + GAP) / across - GAP;
      const height = (page.page.height - MARGIN - FOOTER - top + GAP) / down - GAP;
      const extents = puzzles.slice(first, first + across * down).map(section.extent);
      const cell = Math.min(
        LARGEST_CELL,
        ...extents.flatMap((extent) => [width / extent.width, (height - CAPTION) / extent.height]),
      );
      return { across, width, height, cell, extents };
    });
    const { across, width, height, cell, extents } =
      options.find((each) => each.cell >= section.leastCell) ?? options[options.length - 1];
    for (const [index, extent] of extents.entries()) {
      const x = MARGIN + (index % across) * (width + GAP) + (width - extent.width * cell) / 2;
      const box = { x, y: top + Math.floor(index / across) * (height + GAP), width: extent.width * cell };
      drawCaption(page, puzzles[first + index], first + index + 1, box, section === PUZZLES);
      section.draw(page, puzzles[first + index], { ...box, y: box.y + CAPTION }, cell);
    }
    first += extents.length;
  }
  return pages;
}

export async function printSheets(
  puzzles: readonly ShipsPuzzle[],
  paper: string,
  deadline: () => Deadline,
): Promise<Uint8Array> {
  const solved = puzzles.map((puzzle) => {
    const result = attempt(() => withSolution(puzzle, deadline()));
    if (result instanceof Refusal) throw new Refusal(`${puzzle.name}: ${result.message}`);
    return result;
  });
  const page = new PDFDocument({
    size: paper.toUpperCase(),
    margin: 0,
    autoFirstPage: false,
    info: { Title: "Battleships", Creator: "BattleSweeper" },
  });
  drawSection(page, ANSWERS, solved, drawSection(page, PUZZLES, solved, 0));
  page.end();
  return buffer(page);
}
