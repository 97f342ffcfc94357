import { beside, countBits } from "../../common/bits.js";
import { range, sum } from "../../common/lists.js";
import { isOrAre, plural } from "../../common/words.js";
import * as deduce from "../solver/board/deductions.js";
import {
  aShip,
  cellSight,
  countOf,
  lengthsLeft,
  lettered,
  lineSight,
  linesOf,
  sayLengths,
  shipSight,
  spelt,
} from "./phrases.js";
import { type DirectTechnique, inferring } from "./technique.js";

export const tally: DirectTechnique = {
  name: "tally",
  title: "Counting a line",
  level: "easy",
  sentence: "A line has all its ship cells, or needs every cell that it has left.",
  lesson:
    "A line is a row or a column, and the number beside it, its tally, counts its ship cells. Once a line has that many, the rest of it is water. If it has just as many unknown cells as it still needs, they are all ship. Start with the zeros, and count again whenever a line changes.",
  deduction: deduce.tally,
  subjects: linesOf,
  state: inferring("tally", {
    facts: ({ board, subject }) => countOf(board, subject),
    look: ({ line, found }, names) => lineSight(line, found, names),
    say(facts, names) {
      const { tally, found, unknown, breaks, ship } = facts;
      const [line, need] = [names.line(facts.line), tally - found.length];
      if (breaks && need < 0) return `${line} has ${plural(found.length, "ship cell")}, but its tally is ${tally}`;
      if (breaks)
        return `${line} needs ${plural(tally, "ship cell")}, but has room for ${found.length + unknown.length || "none"}`;
      if (ship.length > 0) {
        const cells = plural(need, need < tally ? "more ship cell" : "ship cell");
        return `${line} needs ${cells} and has just ${plural(unknown.length, "unknown cell")}, so ${names.outcome(facts)}`;
      }
      if (tally === 0) return `${line} has a tally of 0, so it is all water`;
      return `${line} already has its ${plural(tally, "ship cell")}, so the rest is water`;
    },
  }),
};

/** Each shape's name, and what it asks of the cells beside it. */
const SHAPES: Record<string, readonly [string, string]> = {
  o: ["a whole 1-ship", "water on every side"],
  "<": ["the left end of a ship", "ship to its right and water on its other sides"],
  ">": ["the right end of a ship", "ship to its left and water on its other sides"],
  "^": ["the top end of a ship", "ship below it and water on its other sides"],
  v: ["the bottom end of a ship", "ship above it and water on its other sides"],
  "+": ["the middle of a ship", "ship on two opposite sides and water on the others"],
};

export const givenShape: DirectTechnique = {
  name: "given-shape",
  title: "A given's shape",
  level: "easy",
  sentence: "The shape of a given cell shows on which sides its ship goes on.",
  lesson:
    "A given is a cell that the puzzle shows from the start, drawn as its part of a ship. An end has ship on its flat, open side and water on the other three. A ship of one cell has water all round. A middle has ship on two opposite sides, so water or the edge beside it tells which two.",
  deduction: deduce.shape,
  subjects: (board) => range(board.pieces.length),
  state: inferring("given-shape", {
    facts({ board, subject, ship }) {
      const { row, column, glyph } = board.pieces[subject];
      const isAcross = ship.some((cell) => board.rowOf(cell) === row);
      const [line, position] = isAcross ? [row, column] : [board.columnLine(column), row];
      const isBegun = (beside(1 << position) & board.ship[line]) !== 0;
      return { cell: board.cellsAt(row, 1 << column)[0], glyph, isAcross, isBegun };
    },
    look: cellSight,
    say(facts, names) {
      const [shape, needs] = SHAPES[facts.glyph];
      const piece = `${names.cell(facts.cell)} is ${shape}`;
      if (facts.breaks) return `${piece}, and cannot have ${needs}`;
      const [way, other] = facts.isAcross ? ["across", "down"] : ["down", "across"];
      const bearing = facts.isBegun ? ` that runs ${way}` : ` that has no room to run ${other}`;
      return `${piece}${facts.glyph === "+" ? bearing : ""}, so ${names.outcome(facts)}`;
    },
  }),
};

export const diagonal: DirectTechnique = {
  name: "diagonal",
  title: "Clear corners",
  level: "easy",
  sentence: "A cell that is diagonal to a ship cell is water.",
  lesson:
    "Ships are straight, and never touch each other, not even at a corner. So the four cells diagonal to any ship cell, its corners, are water, whichever way that ship turns out to lie.",
  deduction: deduce.diagonal,
  subjects: linesOf,
  state: inferring("diagonal", {
    facts({ board, subject: line, breaks }) {
      const near = breaks ? board.ship : board.unknown;
      return { cells: board.cellsAt(line, board.ship[line] & beside(near[line - 1] | near[line + 1])) };
    },
    look: ({ cells }, names) => ({ name: names.cells(cells), lit: cells }),
    say(facts, names) {
      const { cells, breaks } = facts;
      if (breaks) return `${names.cell(cells[0])} touches another ship cell at a corner`;
      return `ships never touch at a corner, and ${names.cells(cells)} ${isOrAre(cells.length)} ship, so ${names.outcome(facts)}`;
    },
  }),
};

export const fullLength: DirectTechnique = {
  name: "full-length",
  title: "A full-grown ship",
  level: "easy",
  sentence: "A ship that is as long as the longest ship left ends there.",
  lesson:
    "A ship is finished once there is water or the edge at both its ends. Cross the finished ships off the fleet: the others are the ships left. When ship cells in a row have reached the length of the longest ship left, they cannot grow, so there is water at both ends.",
  deduction: deduce.fullLength,
  subjects: linesOf,
  state: inferring("full-length", {
    facts: ({ board, fleet, subject }) => ({
      run: board.cellsAt(subject, deduce.fullGrownRun(board, fleet, subject)),
      lengths: lengthsLeft(fleet),
    }),
    look: shipSight,
    say(facts, names) {
      const { run, lengths, breaks } = facts;
      const ship = `the ship at ${names.cells(run)}`;
      if (breaks) return `${ship} is at least ${run.length} long, while ${sayLengths(lengths)}`;
      return `${ship} cannot grow, as no ship left is longer than ${run.length}, so ${names.outcome(facts)}`;
    },
  }),
};

/** It settles no cell, and only ever ends an argument. */
export const fleetCount: DirectTechnique = {
  name: "fleet-count",
  title: "Counting the fleet",
  level: "easy",
  sentence: "No length has more ships than the fleet lists.",
  deduction: deduce.fleetCount,
  subjects: () => [0],
  state: inferring("fleet-count", {
    facts: ({ fleet }) => ({ ships: fleet.finishedShips(fleet.surplus), count: fleet.count[fleet.surplus] }),
    look: ({ ships }) => ({ name: "the finished ships", lit: ships.flat() }),
    say({ ships, count }, names) {
      const [{ length }, where] = [ships[0], names.places(ships)];
      const found = ships.length > 1 ? `are ${spelt(ships.length)} ${length}-ships` : `is ${aShip(length)}`;
      return `there ${found}, at ${where}, and the fleet has ${count > 0 ? `only ${spelt(count)}` : "none"}`;
    },
  }),
};

export const hiddenTallies: DirectTechnique = {
  name: "hidden-tallies",
  title: "Hidden tallies",
  level: "easy",
  sentence: "The lines with hidden tallies share the ship cells that the other tallies do not count.",
  lesson:
    "Some puzzles hide a tally, and show a dash. The row tallies still add up to the number of cells in the fleet, and so do the column tallies. Take away those that are shown, and what is left belongs to the hidden lines together. Then count them as you would one line.",
  deduction: deduce.hiddenTallies,
  subjects: () => [deduce.ROWS, deduce.COLUMNS],
  state: inferring("hidden-tallies", {
    facts({ board, fleet, subject }) {
      const { lines, total } = deduce.hiddenLines(board, fleet, subject);
      return {
        axis: subject === deduce.ROWS ? "row" : "column",
        lines: lines.map((line) => lettered(board, line)),
        fleetCells: fleet.cells,
        share: total,
        found: sum(lines.map((line) => countBits(board.ship[line]))),
      };
    },
    look: ({ axis, lines }) => ({ name: `the hidden ${axis} tallies`, lines }),
    say({ axis, lines, fleetCells, share, found, breaks, ship }, names) {
      const fleetHas = `the fleet has ${plural(fleetCells, "cell")}`;
      const shown = `${axis} tallies add up to ${fleetCells - share}`;
      if (lines.length === 0 || share < 0) return `the ${shown}, but ${fleetHas}`;
      const left = `${fleetHas}, and the other ${shown}, which leaves ${share} for ${names.lines(lines)}`;
      if (breaks)
        return `${left}, where there ${found > share ? `${isOrAre(found)} already ${found}` : "is room for fewer"}`;
      if (ship.length > 0) return `${left}. That takes every unknown cell there, so all are ship`;
      return `${left}. ${share > 0 ? "That many are found, so the rest" : "So every cell"} there is water`;
    },
  }),
};
