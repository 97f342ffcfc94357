import { NO_DEADLINE } from "../../common/deadline.js";
import { cellsWhere, glyphRows, neighbours, toCells } from "../../common/grid.js";
import { type Line, refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { listOf, plural, quoted } from "../../common/words.js";
import type { TextFormat } from "../../contract/format.js";
import { cellName, parseCell } from "../rules/labels.js";
import { shipsOf, withShapes } from "../rules/layout.js";
import { isStandard, SHIP, type ShipsPuzzle, STANDARD, UNKNOWN, WATER } from "../rules/puzzle.js";
import { talliesFor } from "../setter/placing.js";
import { withSolution } from "../setter/solvable.js";

const { width, height, fleet } = STANDARD;

interface Token {
  readonly text: string;
  readonly line: Line;
}

interface Ship {
  readonly cells: readonly number[];
  readonly line: Line;
}

const viewWith = (ships: readonly number[]) => ({
  ...STANDARD,
  cells: range(width * height).map((cell) => (ships.includes(cell) ? SHIP : WATER)),
});

/** A cell as this format writes it, such as `a,g`. */
const listed = (cell: number): string => [...cellName(STANDARD, cell).toLowerCase()].join(",");

function cellOf({ text, line }: Token): number {
  const cell = text.includes(",") ? parseCell(STANDARD, text) : undefined;
  if (cell !== undefined) return cell;
  const fault = /^\w+,\w+$/.test(text) ? "is off the board" : "is not a cell";
  throw new Refusal(`${quoted(text)} ${fault}: rows are a to f and columns g to l, as in a,g`, line.number);
}

function distinctCells(tokens: readonly Token[]): number[] {
  const cells: number[] = [];
  for (const token of tokens) {
    const cell = cellOf(token);
    if (cells.includes(cell)) refuse(`${listed(cell)} is listed twice`, token.line);
    cells.push(cell);
  }
  return cells;
}

/** A line is a ship. With all of them on one line, the cells that join are. */
function readShips(tokens: readonly Token[]): Ship[] {
  const cells = distinctCells(tokens);
  const lines = [...new Set(tokens.map(({ line }) => line))];
  if (lines.length === 1) return shipsOf(viewWith(cells)).map((ship) => ({ cells: ship, line: lines[0] }));
  return lines.map((line) => ({ line, cells: cells.filter((_, index) => tokens[index].line === line) }));
}

function checkShip({ cells, line }: Ship, earlier: readonly Ship[]): void {
  const view = viewWith(cells);
  const name = `the ship at ${listed(cells[0])}`;
  if (shipsOf(view).length > 1 || withShapes(view).includes(SHIP)) refuse(`${name} bends or has a gap`, line);
  const around = cells.flatMap((cell) => neighbours(STANDARD, cell));
  const touched = earlier.flatMap((ship) => ship.cells).find((cell) => around.includes(cell));
  if (touched !== undefined) refuse(`${name} touches the one at ${listed(touched)}`, line);
  const allowed = fleet.filter((length) => length === cells.length).length;
  if (earlier.filter((ship) => ship.cells.length === cells.length).length < allowed) return;
  refuse(`${name} is one too many of length ${cells.length}: the fleet is ${fleet.join(" ")}`, line);
}

function read(lines: readonly Line[]) {
  const tokens = lines.flatMap((line) =>
    line.text
      .split(/\s+/)
      .join(" ")
      .replace(/ ?, ?/g, ",")
      .split(" ")
      .map((text) => ({ text, line })),
  );
  const countAt = tokens.findIndex(({ text }) => /^-?\d+$/.test(text));
  const ships = readShips(countAt < 0 ? tokens : tokens.slice(0, countAt));
  for (const [index, ship] of ships.entries()) checkShip(ship, ships.slice(0, index));
  const count = tokens[countAt];
  if (!count) throw new Refusal("the number of given cells is missing after the ships", lines.at(-1)?.number);
  if (ships.length < fleet.length) {
    const found = listOf(ships.map((ship) => `${ship.cells.length}`));
    refuse(`the fleet is ${fleet.join(" ")}, but the ships listed have lengths ${found}`, count.line);
  }
  const givens = distinctCells(tokens.slice(countAt + 1));
  if (givens.length !== Number(count.text)) {
    refuse(
      `the number of given cells is ${count.text}, but the file lists ${plural(givens.length, "cell")}`,
      count.line,
    );
  }

  const solution = withShapes(viewWith(ships.flatMap((ship) => ship.cells)));
  return {
    game: "ships",
    fleet,
    ...talliesFor(STANDARD, solution),
    givens: glyphRows({ width, cells: solution.map((glyph, cell) => (givens.includes(cell) ? glyph : UNKNOWN)) }),
    solution: glyphRows({ width, cells: solution }),
  };
}

function write(puzzle: ShipsPuzzle): string {
  if (!isStandard(puzzle)) refuse(`the list format holds only 6x6 puzzles with the fleet ${fleet.join(" ")}`);
  if ([...puzzle.rows, ...puzzle.columns].includes(null)) refuse("the list format cannot hide a tally");
  const givens = toCells(puzzle.givens);
  if (givens.includes(SHIP)) refuse("the list format cannot give a ship cell without its shape");
  const ships = shipsOf({ ...STANDARD, cells: toCells(withSolution(puzzle, NO_DEADLINE).solution) });
  const names = (cells: number[]) => cells.map(listed);
  const given = names(cellsWhere(givens, (glyph) => glyph !== UNKNOWN));
  const shipLines = ships.sort((a, b) => a.length - b.length).map((ship) => names(ship).join(" "));
  return `${[...shipLines, given.length, ...given].join("\n")}\n`;
}

export const list: TextFormat<ShipsPuzzle> = {
  name: "list",
  extension: "txt",
  recognises: (line) => /^[a-z]{1,2}\s*,\s*\w+\b(?!\s*,\s*[^\s,])/i.test(line),
  read,
  write,
};
