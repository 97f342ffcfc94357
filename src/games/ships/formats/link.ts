import { type CellCoding, packCells, packLevel, packNumber, toCode, unpacker } from "../../common/link-code.js";
import { range } from "../../common/lists.js";
import type { LinkCode } from "../../contract/link.js";
import { countsByLength, LARGEST_SIDE, type ShipsPuzzle } from "../rules/puzzle.js";

const GIVENS: CellCoding = ["?.o<>^v+S", 4, 2];

/** The size, the level, the ships of each length, the tallies with 0 for a hidden one, and the givens. */
export const link: LinkCode<ShipsPuzzle> = {
  write({ fleet, rows, columns, givens, difficulty }) {
    const counts = countsByLength(fleet);
    return toCode(
      ...[columns, rows].map(({ length }) => packNumber(length - 1, 4)),
      packLevel(difficulty),
      ...[counts.length, ...counts].map((count) => packNumber(count, 2)),
      ...[...rows, ...columns].map((tally) => packNumber(tally === null ? 0 : tally + 1, 2)),
      packCells(givens, GIVENS),
    );
  },
  read(code) {
    const { number, level, cells } = unpacker(code);
    const [width, height] = range(2).map(() => number(4, LARGEST_SIDE - 1) + 1);
    const graded = level();
    const fleet = range(number(2, LARGEST_SIDE)).flatMap((index) =>
      range(number(2, LARGEST_SIDE ** 2)).map(() => index + 1),
    );
    const [rows, columns] = [height, width].map((count) =>
      range(count)
        .map(() => number(2))
        .map((tally) => (tally === 0 ? null : tally - 1)),
    );
    return { fleet, rows, columns, givens: cells({ width, height }, GIVENS), ...graded };
  },
};
