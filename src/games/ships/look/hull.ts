import { range, sum } from "../../common/lists.js";
import type { Area } from "../../contract/terminal.js";

/** A ship cell: the sides on which it goes on, and whether it is known to end on the others. */
export interface Hull {
  readonly up?: boolean;
  readonly down?: boolean;
  readonly left?: boolean;
  readonly right?: boolean;
  readonly isClosed: boolean;
}

/** By the quarters that are filled: 1 and 2 on top, 4 and 8 below. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

function onOneLine({ up, down, left, right, isClosed }: Hull): string {
  if (up || down) return !isClosed || (up && down) ? "▐█▌" : down ? "▗█▖" : "▝█▘";
  if (!left && !right) return isClosed ? " ● " : " ■ ";
  return `${left ? "█" : " "}${isClosed && !left ? "◀" : isClosed && !right ? "▶" : "█"}${right ? "█" : " "}`;
}

/** `x` and `y` are shares of the cell, from its middle. An end is round once it is known to be one. */
function covers({ up, down, left, right, isClosed }: Hull, x: number, y: number, radius: number): boolean {
  const [isInRow, isInColumn] = [Math.abs(y) < radius, Math.abs(x) < radius];
  if ((isInRow && (x < 0 ? left : right)) || (isInColumn && (y < 0 ? up : down))) return true;
  return isClosed ? Math.hypot(x, y) < radius : isInRow && isInColumn;
}

/** The lines of a cell. The board and the legend both draw with this, so a ship is the same in each. */
export function drawHull(hull: Hull, { width, height }: Area): readonly string[] {
  if (height === 1) return [onOneLine(hull)];
  // Two lines have only four rows of quarters, and a round end needs them all.
  const radius = height === 2 ? 0.47 : 0.37;
  const quarter = (column: number, line: number, bit: number) =>
    covers(hull, (column + ((bit & 1) + 0.5) / 2) / width - 0.5, (line + ((bit >> 1) + 0.5) / 2) / height - 0.5, radius)
      ? 1 << bit
      : 0;
  const blockAt = (column: number, line: number) => QUARTERS[sum(range(4).map((bit) => quarter(column, line, bit)))];
  return range(height).map((line) => range(width).reduce((text, column) => text + blockAt(column, line), ""));
}

/** A ship lying across, as the lines of its cells side by side. */
export function drawShip(length: number, size: Area): string[] {
  const cells = range(length).map((cell) =>
    drawHull({ left: cell > 0, right: cell < length - 1, isClosed: true }, size),
  );
  return range(size.height).map((line) => cells.map((cell) => cell[line]).join(""));
}
