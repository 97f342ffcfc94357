import { countBits, lowestBit, span } from "../../common/bits.js";
import type { Size } from "../../common/grid.js";
import { sum } from "../../common/lists.js";
import type { Random } from "../../common/random.js";
import { Refusal } from "../../common/refusal.js";
import { shipGlyphs } from "../rules/layout.js";
import { WATER } from "../rules/puzzle.js";

const PLACING_TRIES = 2000;

/** A ship and the water along two of its sides take 2 x (length + 1) cells of a board that is one larger each way. */
export const hasRoomFor = (fleet: readonly number[], { width, height }: Size): boolean =>
  fleet[0] <= Math.max(width, height) && sum(fleet.map((length) => 2 * (length + 1))) <= (width + 1) * (height + 1);

/** A crowded fleet fits only when packed, so each failure pushes the next try's ships further towards the top. */
export function placeFleet(size: Size, fleet: readonly number[], random: Random): string[] {
  const { width, height } = size;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const cells = new Array<string>(width * height).fill(WATER);
    const free = new Array<number>(height).fill(span(0, width));
    if (fleet.every((length) => placeShip(size, cells, free, length, 1 + (tries >> 4), random))) return cells;
  }
  throw new Refusal(`no way was found to fit the fleet on a ${width}x${height} board; try fewer ships`);
}

/** Draws `draws` of the free places and takes the first. `free` holds a mask for each row. */
function placeShip(
  { width, height }: Size,
  cells: string[],
  free: number[],
  length: number,
  draws: number,
  random: Random,
) {
  const starts: number[] = [];
  let places = 0;
  for (let row = 0; row < height; row++) {
    let [across, down] = [free[row], length > 1 ? free[row] : 0];
    for (let step = 1; step < length; step++) {
      across &= free[row] >>> step;
      down &= row + step < height ? free[row + step] : 0;
    }
    starts.push(across, down);
    places += countBits(across) + countBits(down);
  }
  if (places === 0) return false;
  let place = places;
  for (let draw = 0; draw < draws; draw++) place = Math.min(place, random(places));
  let index = 0;
  while (place >= countBits(starts[index])) place -= countBits(starts[index++]);
  while (place-- > 0) starts[index] &= starts[index] - 1;
  const [row, column, isDown] = [index >> 1, lowestBit(starts[index]), index % 2 === 1];
  const glyphs = shipGlyphs(length, isDown);
  for (let step = 0; step < length; step++) cells[row * width + column + step * (isDown ? width : 1)] = glyphs[step];
  const ship = span(column, isDown ? 1 : length);
  for (let near = Math.max(row - 1, 0); near <= Math.min(row + (isDown ? length : 1), height - 1); near++) {
    free[near] &= ~(ship | (ship << 1) | (ship >>> 1));
  }
  return true;
}

export function talliesFor({ width, height }: Size, solution: readonly string[]) {
  const [rows, columns] = [new Array<number>(height).fill(0), new Array<number>(width).fill(0)];
  for (let cell = 0; cell < solution.length; cell++) {
    if (solution[cell] === WATER) continue;
    rows[(cell / width) | 0]++;
    columns[cell % width]++;
  }
  return { rows, columns };
}
