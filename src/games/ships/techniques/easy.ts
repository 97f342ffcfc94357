import { beside, countBits } from "../../common/bits.js";
import { range, sum } from "../../common/lists.js";
import { isOrAre, listOf, plural } from "../../common/words.js";
import { cellName, cellNames, lineLabel } from "../rules/labels.js";
import * as deduce from "../solver/board/deductions.js";
import {
  areAll,
  aShip,
  cellSight,
  lengthsLeft,
  lettered,
  lineSight,
  linesOf,
  nameOfCells,
  nameOfLine,
  outcome,
  spelt,
} from "./phrases.js";
import type { DirectTechnique, Scene } from "./technique.js";

export const tally: DirectTechnique = {
  name: "tally",
  title: "Counting a line",
  level: "easy",
  sentence: "A line has all its ship cells, or needs every cell that it has left.",
  lesson:
    "A tally counts the ship cells in its row or column. Once a line has that many, the rest of it is water. If it has just as many unknown cells as it still needs, they are all ship. Start with the zeros, and count again whenever a line changes.",
  deduction: deduce.tally,
  subjects: linesOf,
  look: ({ board, subject }) => lineSight(board, subject),
  say(scene) {
    const { board, subject, breaks, ship } = scene;
    const [line, total, need] = [nameOfLine(board, subject), board.tally[subject], board.need(subject)];
    if (breaks && need < 0) return `${line} has ${plural(total - need, "ship cell")}, but its tally is ${total}`;
    if (breaks)
      return `${line} needs ${plural(total, "ship cell")}, but has room for ${countBits(board.room(subject)) || "none"}`;
    if (ship.length > 0) {
      const cells = plural(need, need < total ? "more ship cell" : "ship cell");
      return `${line} needs ${cells} and has just ${plural(need, "unknown cell")}, so ${outcome(board, scene)}`;
    }
    if (total === 0) return `${line} has a tally of 0, so it is all water`;
    return `${line} already has its ${plural(total, "ship cell")}, so the rest is water`;
  },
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

function pieceCell({ board, subject }: Scene): number {
  const { row, column } = board.pieces[subject];
  return board.cellsAt(row, 1 << column)[0];
}

/** Which way the ship through a middle lies, and why. */
function bearing({ board, subject, ship }: Scene): string {
  const { row, column } = board.pieces[subject];
  const isAcross = board.rowOf(ship[0]) === row;
  const [line, position] = isAcross ? [row, column] : [board.columnLine(column), row];
  if (beside(1 << position) & board.ship[line]) return `that runs ${isAcross ? "across" : "down"}`;
  return `that has no room to run ${isAcross ? "down" : "across"}`;
}

export const givenShape: DirectTechnique = {
  name: "given-shape",
  title: "A given's shape",
  level: "easy",
  sentence: "A given shows on which sides its ship goes on.",
  lesson:
    "An end has ship on its open side and water on the other three. A ship of one cell has water all round. A middle has ship on two opposite sides, so water or the edge beside it tells which two.",
  deduction: deduce.shape,
  subjects: (board) => range(board.pieces.length),
  look: (scene) => cellSight(scene.board, pieceCell(scene)),
  say(scene) {
    const { glyph } = scene.board.pieces[scene.subject];
    const [shape, needs] = SHAPES[glyph];
    const piece = `${cellName(scene.board, pieceCell(scene))} is ${shape}`;
    if (scene.breaks) return `${piece}, and cannot have ${needs}`;
    return `${piece}${glyph === "+" ? ` ${bearing(scene)}` : ""}, so ${outcome(scene.board, scene)}`;
  },
};

/** The ship cells of a line whose corners are in question. */
function cornered({ board, subject: line, breaks }: Scene): number[] {
  const near = breaks ? board.ship : board.unknown;
  return board.cellsAt(line, board.ship[line] & beside(near[line - 1] | near[line + 1]));
}

export const diagonal: DirectTechnique = {
  name: "diagonal",
  title: "Clear corners",
  level: "easy",
  sentence: "What is diagonal to a ship cell is water.",
  lesson:
    "Ships are straight, and never touch each other, not even at a corner. So the four cells diagonal to any ship cell are water, whichever way that ship turns out to lie.",
  deduction: deduce.diagonal,
  subjects: linesOf,
  look: (scene) => ({ name: cellNames(scene.board, cornered(scene)), lit: cornered(scene) }),
  say(scene) {
    const { board, breaks } = scene;
    if (breaks) return `${cellName(board, cornered(scene)[0])} touches another ship cell at a corner`;
    return `ships never touch at a corner, and ${areAll(board, cornered(scene), "ship")}, so ${outcome(board, scene)}`;
  },
};

export const fullLength: DirectTechnique = {
  name: "full-length",
  title: "A full-grown ship",
  level: "easy",
  sentence: "A run as long as the longest ship left ends there.",
  lesson:
    "Cross the finished ships off the fleet, and keep the longest one left in mind. A run of ship cells that has reached that length cannot grow, so there is water at both its ends.",
  deduction: deduce.fullLength,
  subjects: linesOf,
  look({ board, fleet, subject }) {
    const lit = board.cellsAt(subject, deduce.fullGrownRun(board, fleet, subject));
    return { name: `the ship at ${cellNames(board, lit)}`, lit };
  },
  say(scene) {
    const { board, fleet, subject, breaks } = scene;
    const run = deduce.fullGrownRun(board, fleet, subject);
    const ship = `the ship at ${nameOfCells(board, subject, run)}`;
    if (breaks) return `${ship} is at least ${countBits(run)} long, while ${lengthsLeft(fleet)}`;
    return `${ship} cannot grow, as no ship left is longer than ${countBits(run)}, so ${outcome(board, scene)}`;
  },
};

/** It settles no cell, and only ever ends an argument. */
export const fleetCount: DirectTechnique = {
  name: "fleet-count",
  title: "Counting the fleet",
  level: "easy",
  sentence: "No length has more ships than the fleet lists.",
  deduction: deduce.fleetCount,
  subjects: () => [0],
  look: ({ fleet }) => ({ name: "the finished ships", lit: fleet.finishedShips(fleet.surplus).flat() }),
  say({ board, fleet }) {
    const [ships, has] = [fleet.finishedShips(fleet.surplus), fleet.count[fleet.surplus]];
    const where = listOf(ships.map((cells) => cellNames(board, cells)));
    if (has === 0) return `there is ${aShip(fleet.surplus)} at ${where}, and the fleet has none`;
    return `there are ${spelt(ships.length)} ${fleet.surplus}-ships, at ${where}, and the fleet has only ${spelt(has)}`;
  },
};

const axisOf = (subject: number) => (subject === deduce.ROWS ? "row" : "column");

export const hiddenTallies: DirectTechnique = {
  name: "hidden-tallies",
  title: "Hidden tallies",
  level: "easy",
  sentence: "The lines with hidden tallies share what the other tallies leave of the fleet.",
  lesson:
    "The row tallies add up to the number of cells in the fleet, and so do the column tallies. Take away those that are shown, and what is left belongs to the hidden lines together. Then count them as you would one line.",
  deduction: deduce.hiddenTallies,
  subjects: () => [deduce.ROWS, deduce.COLUMNS],
  look: ({ board, fleet, subject }) => ({
    name: `the hidden ${axisOf(subject)} tallies`,
    lines: deduce.hiddenLines(board, fleet, subject).lines.map((line) => lettered(board, line)),
  }),
  say({ board, fleet, subject, breaks, ship }) {
    const { lines, total } = deduce.hiddenLines(board, fleet, subject);
    const axis = axisOf(subject);
    const fleetHas = `the fleet has ${plural(fleet.cells, "cell")}`;
    if (lines.length === 0 || total < 0) return `the ${axis} tallies add up to ${fleet.cells - total}, but ${fleetHas}`;
    const hidden = `${axis}${lines.length > 1 ? "s" : ""} ${listOf(lines.map((line) => lineLabel(lettered(board, line))))}`;
    const share = `${fleetHas}, and the other tallies leave ${total} for ${hidden}`;
    const found = sum(lines.map((line) => countBits(board.ship[line])));
    if (breaks)
      return `${share}, where there ${found > total ? `${isOrAre(found)} already ${found}` : "is room for fewer"}`;
    return `${share}; ${ship.length > 0 ? "that takes every cell left there, so all are ship" : "that many are found, so the rest there is water"}`;
  },
};
