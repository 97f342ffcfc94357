import fc from "fast-check";

// These share no code with the product, and are as plain as they can be.

/** Every way to lay a fleet on a board, as rows of glyphs. */
export function allLayouts(width, height, fleet) {
  const found = new Set();
  const grid = Array.from({ length: height }, () => Array(width).fill("."));
  const isClear = (row, column) =>
    [-1, 0, 1].every((r) => [-1, 0, 1].every((c) => (grid[row + r]?.[column + c] ?? ".") === "."));
  function place(index) {
    if (index === fleet.length) return void found.add(grid.map((row) => row.join("")).join("\n"));
    const length = fleet[index];
    const middle = "+".repeat(Math.max(length - 2, 0));
    for (const [glyphs, down, across] of length === 1
      ? [["o", 0, 0]]
      : [
          [`<${middle}>`, 0, 1],
          [`^${middle}v`, 1, 0],
        ]) {
      for (let row = 0; row + down * (length - 1) < height; row++) {
        for (let column = 0; column + across * (length - 1) < width; column++) {
          const cells = [...glyphs].map((glyph, step) => [row + down * step, column + across * step, glyph]);
          if (!cells.every(([r, c]) => isClear(r, c))) continue;
          for (const [r, c, glyph] of cells) grid[r][c] = glyph;
          place(index + 1);
          for (const [r, c] of cells) grid[r][c] = ".";
        }
      }
    }
  }
  place(0);
  return [...found].map((text) => text.split("\n"));
}

const layouts = new Map();
function layoutsOf(width, height, fleet) {
  const key = `${width} ${height} ${fleet}`;
  if (!layouts.has(key)) layouts.set(key, allLayouts(width, height, fleet));
  return layouts.get(key);
}

const rowTallies = (rows) => rows.map((row) => row.replaceAll(".", "").length);
const columnTallies = (rows) => [...rows[0]].map((_, column) => rows.filter((row) => row[column] !== ".").length);

/** The solutions of a puzzle, or of a player's cells in place of its givens. */
export function shipSolutions({ fleet, rows, columns, givens }, cells = givens.join("")) {
  const agree = (wanted, actual) => wanted.every((tally, line) => tally === null || tally === actual[line]);
  return layoutsOf(columns.length, rows.length, fleet).filter(
    (layout) =>
      agree(rows, rowTallies(layout)) &&
      agree(columns, columnTallies(layout)) &&
      [...layout.join("")].every(
        (glyph, cell) => cells[cell] === "?" || cells[cell] === glyph || (cells[cell] === "S" && glyph !== "."),
      ),
  );
}

const BOARDS = [
  [4, 4, [2, 1, 1]],
  [5, 5, [3, 2, 1, 1]],
  [5, 4, [2, 2, 1]],
  [3, 6, [3, 1, 1]],
  [7, 1, [2, 1, 1]],
  [5, 5, [4, 2, 2]],
  [6, 4, [3, 3, 1]],
];

/** Small puzzles with hidden tallies and givens of every kind. With `spoilt`, some clues are made wrong. */
export const smallPuzzles = (spoilt = false) =>
  fc
    .tuple(fc.constantFrom(...BOARDS), fc.noBias(fc.nat()), fc.infiniteStream(fc.noBias(fc.nat(99))))
    .map(([[width, height, fleet], pick, dice]) => {
      const all = layoutsOf(width, height, fleet);
      const solution = all[pick % all.length];
      const roll = () => dice.next().value;
      const [hiding, giving] = [roll() / 2, roll() / 8];
      const tally = (count) => (roll() < hiding ? null : spoilt && roll() < 2 ? count + 1 : count);
      const given = (glyph) =>
        spoilt && roll() < 1
          ? ".So<>^v+"[roll() % 8]
          : roll() >= giving
            ? "?"
            : glyph !== "." && roll() < 25
              ? "S"
              : glyph;
      return {
        game: "ships",
        name: "small",
        fleet,
        rows: rowTallies(solution).map(tally),
        columns: columnTallies(solution).map(tally),
        givens: solution.map((row) => [...row].map(given).join("")),
        ...(!spoilt && { solution }),
      };
    });

export function around(width, height, cell) {
  const all = Array.from({ length: width * height }, (_, other) => other);
  const distance = (other) =>
    Math.max(
      Math.abs((other % width) - (cell % width)),
      Math.abs(Math.floor(other / width) - Math.floor(cell / width)),
    );
  return all.filter((other) => distance(other) === 1);
}

/** Every set of mines that fits a position. */
export function mineLayouts({ width, height, mines, cells }) {
  const covered = cells.flatMap((glyph, cell) => (/\d/.test(glyph) ? [] : [cell]));
  const numbers = cells.flatMap((glyph, cell) =>
    /\d/.test(glyph) ? [[Number(glyph), around(width, height, cell)]] : [],
  );
  const choose = (from, count) =>
    count === 0
      ? [[]]
      : covered
          .slice(from)
          .flatMap((cell, index) => choose(from + index + 1, count - 1).map((rest) => [cell, ...rest]));
  return choose(0, mines).filter((layout) =>
    numbers.every(([number, near]) => near.filter((cell) => layout.includes(cell)).length === number),
  );
}

export function mineRisks(view) {
  const fitting = mineLayouts(view);
  if (fitting.length === 0) return undefined;
  return view.cells.map((glyph, cell) =>
    /\d/.test(glyph) ? null : fitting.filter((layout) => layout.includes(cell)).length / fitting.length,
  );
}

/** Small positions with flags right and wrong. With `spoilt`, some numbers are made wrong. */
export const smallPositions = (spoilt = false) =>
  fc
    .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 1, max: 4 }), fc.infiniteStream(fc.noBias(fc.nat(99))))
    .map(([width, height, dice]) => {
      const roll = () => dice.next().value;
      const all = Array.from({ length: width * height }, (_, cell) => cell);
      const mines = all.filter(() => roll() < 25).slice(0, 5);
      const opening = 10 + roll() / 2;
      const number = (cell) =>
        around(width, height, cell).filter((other) => mines.includes(other)).length + Number(spoilt && roll() < 8);
      const cells = all.map((cell) =>
        !mines.includes(cell) && roll() < opening ? `${number(cell)}` : roll() < 10 ? "F" : "*",
      );
      return { width, height, mines: mines.length, cells, laid: true };
    });
