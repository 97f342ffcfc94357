import { cellsWhere, neighbours, placeOf, type Size } from "../../common/grid.js";
import { plural } from "../../common/words.js";
import type { View } from "../../contract/types.js";
import { cellName, lineName } from "./labels.js";
import { cellsOfLine, isShip, SHIP, type ShipsView, talliesOf, UNKNOWN, WATER } from "./puzzle.js";

/** A ship cell's shape, or `S` while its neighbours leave that open. Beyond the edge is water. */
function shapeAt({ width, cells }: View, cell: number): string {
  const above = cell < width ? WATER : cells[cell - width];
  const below = cell + width < cells.length ? cells[cell + width] : WATER;
  const before = cell % width === 0 ? WATER : cells[cell - 1];
  const after = (cell + 1) % width === 0 ? WATER : cells[cell + 1];
  const isDown = isShip(above) || isShip(below);
  const isAcross = isShip(before) || isShip(after);
  if (isDown !== isAcross) return isDown ? shapeBetween(above, below, "^v") : shapeBetween(before, after, "<>");
  return above === WATER && below === WATER && before === WATER && after === WATER ? "o" : SHIP;
}

/** The shape of a cell that has ship on at least one of two opposite sides. */
const shapeBetween = (one: string, other: string, ends: string): string =>
  one === WATER ? ends[0] : other === WATER ? ends[1] : isShip(one) && isShip(other) ? "+" : SHIP;

/** A whole ship, from its first cell to its last. */
export const shipGlyphs = (length: number, isDown = false): string =>
  length === 1 ? "o" : `${isDown ? "^" : "<"}${"+".repeat(length - 2)}${isDown ? "v" : ">"}`;

/** The cells, with each `S` in its shape where that is settled. */
export const withShapes = (view: View): string[] =>
  view.cells.map((glyph, cell) => (glyph === SHIP ? shapeAt(view, cell) : glyph));

/** The groups of ship cells that join side to side. */
export function shipsOf(view: View): number[][] {
  const unseen = new Set(cellsWhere(view.cells, isShip));
  const ships: number[][] = [];
  for (const first of unseen) {
    const ship = [first];
    unseen.delete(first);
    for (const cell of ship) {
      ship.push(...neighbours(view, cell).filter((other) => !isDiagonal(view, cell, other) && unseen.delete(other)));
    }
    ships.push(ship);
  }
  return ships;
}

/** The ships that are whole: closed in by water, or by the shapes of their givens. */
export function finishedShips(view: View): number[][] {
  const shapes = withShapes(view);
  return shipsOf(view).filter((ship) => {
    const glyphs = ship.map((cell) => shapes[cell]).join("");
    return glyphs === shipGlyphs(ship.length) || glyphs === shipGlyphs(ship.length, true);
  });
}

function isDiagonal(size: Size, cell: number, other: number): boolean {
  const [[row, column], [otherRow, otherColumn]] = [placeOf(size, cell), placeOf(size, other)];
  return row !== otherRow && column !== otherColumn;
}

export const countInLine = (view: View, line: number, test: (glyph: string) => boolean): number =>
  cellsOfLine(view, line).filter((cell) => test(view.cells[cell])).length;

export interface Breach {
  readonly text: string;
  readonly cells: readonly number[];
  readonly line?: number;
}

/** The rules that the marks already break. A full grid with none is a solution. */
export function* breachesOf(view: ShipsView): Generator<Breach> {
  yield* touchingShips(view);
  yield* wrongShapes(view);
  yield* wrongTallies(view);
  yield* wrongFleet(view);
}

export function* touchingShips(view: View): Generator<Breach> {
  for (const cell of cellsWhere(view.cells, isShip)) {
    for (const other of neighbours(view, cell)) {
      if (other < cell || !isShip(view.cells[other]) || !isDiagonal(view, cell, other)) continue;
      const text = `the ship cells ${cellName(view, cell)} and ${cellName(view, other)} touch at a corner`;
      yield { text, cells: [cell, other] };
    }
  }
}

function* wrongShapes(view: ShipsView): Generator<Breach> {
  for (const [cell, given] of [...view.givens.join("")].entries()) {
    if (given === UNKNOWN) continue;
    const found = isShip(view.cells[cell]) ? shapeAt(view, cell) : WATER;
    const agrees = isShip(found) === isShip(given) && (found === given || found === SHIP || given === SHIP);
    if (!agrees) yield { text: `${cellName(view, cell)} is given as ${given} but lies as ${found}`, cells: [cell] };
  }
}

function* wrongTallies(view: ShipsView): Generator<Breach> {
  for (const [line, tally] of talliesOf(view).entries()) {
    if (tally === null) continue;
    const ships = countInLine(view, line, isShip);
    const room = countInLine(view, line, (glyph) => glyph !== WATER);
    if (ships <= tally && tally <= room) continue;
    const has = ships > tally ? plural(ships, "ship cell") : `room for ${plural(room, "ship cell")}`;
    yield { text: `${lineName(view, line)} has ${has}, but its tally is ${tally}`, cells: [], line };
  }
}

function* wrongFleet(view: ShipsView): Generator<Breach> {
  const ships = finishedShips(view);
  const isFull = !view.cells.includes(UNKNOWN);
  for (const length of new Set([...view.fleet, ...ships.map((ship) => ship.length)])) {
    const found = ships.filter((ship) => ship.length === length);
    const wanted = view.fleet.filter((each) => each === length).length;
    if (found.length === wanted || (found.length < wanted && !isFull)) continue;
    const text = `the board has ${plural(found.length, "ship")} of length ${length}, but the fleet has ${wanted}`;
    yield { text, cells: found.flat() };
  }
}
