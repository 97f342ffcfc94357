import { beside, countBits, span } from "../../bits.js";
import { type Chart, HIDDEN } from "./chart.js";

/** A place for one ship (its length, its line and its first position) packed in a number, as searches handle millions. */
export type Berth = number;

export const berthAt = (length: number, line: number, start: number): Berth => (length << 12) | (line << 5) | start;
export const lengthOf = (berth: Berth): number => berth >> 12;
export const lineOf = (berth: Berth): number => (berth >> 5) & 127;
export const startOf = (berth: Berth): number => berth & 31;

/** Marks a whole ship and the water around it. */
export function moor(chart: Chart, berth: Berth): void {
  const line = lineOf(berth);
  const ship = span(startOf(berth), lengthOf(berth));
  const wake = ship | beside(ship);
  chart.markShip(line, ship);
  chart.markWater(line, wake ^ ship);
  chart.markWater(line - 1, wake);
  chart.markWater(line + 1, wake);
}

/** Whether the water around a ship here would leave a neighbouring line too little room. */
export function starves(chart: Chart, berth: Berth): boolean {
  const wake = span(startOf(berth) - 1, lengthOf(berth) + 2);
  return lacksRoom(chart, lineOf(berth) - 1, wake) || lacksRoom(chart, lineOf(berth) + 1, wake);
}

function lacksRoom(chart: Chart, line: number, water: number): boolean {
  const tally = chart.tally[line];
  return tally !== HIDDEN && countBits(chart.room(line) & ~water) < tally;
}
