import { distanceBetween } from "../../common/grid.js";
import type { Frontier } from "./frontier.js";
/** Those of some spots that lie within a radius of a cell, the nearest first. */
export function nearestFirst(frontier: Frontier, cell: number, spots: readonly number[], radius = Infinity): number[] {
  const distances = spots.map((spot) => ({ spot, distance: distanceBetween(frontier, cell, frontier.cellOf(spot)) }));
  return distances
    .filter(({ distance }) => distance <= radius)
    .sort((a, b) => a.distance - b.distance)
    .map(({ spot }) => spot);
}
