import { beside, countBits } from "../../bits.js";
import { range } from "../../grid.js";
import type { Level } from "../../technique.js";
import { isOrAre, listOf, plural } from "../../words.js";
import { cellName, cellNames, lineLabel, lineName } from "../labels.js";
import type { Bitboard } from "./bitboard.js";
import * as deduce from "./deductions.js";
import type { Fleet } from "./fleet.js";

/** The board before an inference, and what the inference does to it. */
export interface Scene {
  readonly board: Bitboard;
  readonly fleet: Fleet;
  readonly subject: number;
  readonly ship: readonly number[];
  readonly water: readonly number[];
  readonly breaks: boolean;
}

export interface Rule {
  readonly name: string;
  readonly level: Level;
  readonly deduction: deduce.Deduction;
  subjects(board: Bitboard, fleet: Fleet): readonly number[];
  /** A sentence with neither capital nor full stop. */
  say(scene: Scene): string;
  /** The cells that it rests on. */
  basis(scene: Scene): number[];
}

const rows = (board: Bitboard) => range(board.height).map((row) => row + 1);
const lines = (board: Bitboard) => [
  ...rows(board),
  ...range(board.width).map((column) => board.columnLine(column + 1)),
];
const lettered = (board: Bitboard, line: number) => (board.isRow(line) ? line - 1 : line - 2);
const nameOf = (board: Bitboard, line: number) => lineName(board, lettered(board, line));
const shipCellsIn = ({ board, subject }: Scene) => board.cellsAt(subject, board.ship[subject]);
const areAll = (board: Bitboard, cells: readonly number[], what: string) =>
  `${cellNames(board, cells)} ${isOrAre(cells.length)} ${what}`;

function pieceCell({ board, subject }: Scene): number {
  const { row, column } = board.pieces[subject];
  return board.cellsAt(row, 1 << column)[0];
}

function outcome({ board, ship, water }: Scene): string {
  const parts = [ship.length > 0 && areAll(board, ship, "ship"), water.length > 0 && areAll(board, water, "water")];
  return parts.filter(Boolean).join(", and ");
}

function shipsLeft(fleet: Fleet): string {
  const lengths = fleet.lengths.filter((length) => fleet.left[length] > 0);
  return lengths.length === 0 ? "none" : `length ${listOf(lengths.map(String), { joiner: "or" })}`;
}

const PIECE_NAMES: Record<string, string> = {
  o: "a ship of one cell",
  "<": "the left end of a ship",
  ">": "the right end of a ship",
  "^": "the top end of a ship",
  v: "the bottom end of a ship",
  "+": "the middle of a ship",
};

/** Every deduction with its words, from the easiest to the hardest. */
export const RULES: readonly Rule[] = [
  {
    name: "tally",
    level: "easy",
    deduction: deduce.tally,
    subjects: lines,
    basis: ({ board, subject }) => board.cellsAt(subject, board.ship[subject]),
    say(scene) {
      const { board, subject, breaks, ship } = scene;
      const [line, tally, need] = [nameOf(board, subject), board.tally[subject], board.need(subject)];
      if (breaks && need < 0) return `${line} has ${plural(tally - need, "ship cell")}, but its tally is ${tally}`;
      if (breaks)
        return `${line} needs ${plural(tally, "ship cell")}, but has room for ${countBits(board.room(subject))}`;
      if (ship.length > 0) {
        return `${line} needs ${plural(need, "more ship cell")} and has just ${plural(need, "unknown cell")}, so ${outcome(scene)}`;
      }
      if (tally === 0) return `${line} has a tally of 0, so it is all water`;
      return `${line} already has its ${plural(tally, "ship cell")}, so the rest is water`;
    },
  },
  {
    name: "given-shape",
    level: "easy",
    deduction: deduce.shape,
    subjects: (board) => range(board.pieces.length),
    basis: (scene) => [pieceCell(scene)],
    say(scene) {
      const { glyph } = scene.board.pieces[scene.subject];
      const piece = `${cellName(scene.board, pieceCell(scene))} is ${PIECE_NAMES[glyph]}`;
      if (scene.breaks) return `${piece}, but the cells beside it do not allow that`;
      return `${piece}${glyph === "+" ? " that can lie only one way" : ""}, so ${outcome(scene)}`;
    },
  },
  {
    name: "diagonal",
    level: "easy",
    deduction: deduce.diagonal,
    subjects: rows,
    basis: shipCellsIn,
    say(scene) {
      const { board, subject: row } = scene;
      const near = scene.breaks ? board.ship : board.unknown;
      const sources = board.cellsAt(row, board.ship[row] & beside(near[row - 1] | near[row + 1]));
      if (scene.breaks) return `${cellName(board, sources[0])} touches another ship cell at a corner`;
      return `ships never touch at a corner, and ${areAll(board, sources, "ship")}, so ${outcome(scene)}`;
    },
  },
  {
    name: "full-length",
    level: "easy",
    deduction: deduce.fullLength,
    subjects: lines,
    basis: ({ board, fleet, subject }) => board.cellsAt(subject, deduce.fullGrownRun(board, fleet, subject)),
    say(scene) {
      const { board, fleet } = scene;
      const run = this.basis(scene);
      const ship = `the ship ${run.length > 1 ? `from ${cellName(board, run[0])} to` : "at"} ${cellName(board, run[run.length - 1])}`;
      if (scene.breaks) return `${ship} is longer than any ship left (${shipsLeft(fleet)})`;
      return `${ship} cannot grow, as no ship left is longer than ${run.length}, so ${outcome(scene)}`;
    },
  },
  {
    name: "fleet-count",
    level: "easy",
    deduction: deduce.fleetCount,
    subjects: () => [0],
    basis: () => [],
    say({ fleet }) {
      const has = fleet.count[fleet.surplus];
      if (has === 0) return `there is a ship of length ${fleet.surplus}, and the fleet has no such ship`;
      return `there are ${has - fleet.left[fleet.surplus]} ships of length ${fleet.surplus}, and the fleet has only ${has}`;
    },
  },
  {
    name: "hidden-tallies",
    level: "easy",
    deduction: deduce.hiddenTallies,
    subjects: () => [deduce.ROWS, deduce.COLUMNS],
    basis: () => [],
    say({ board, fleet, subject, breaks, ship }) {
      const { lines, total } = deduce.hiddenLines(board, fleet, subject);
      const axis = subject === deduce.ROWS ? "row" : "column";
      const fleetHas = `the fleet has ${plural(fleet.cells, "cell")}`;
      if (lines.length === 0 || total < 0)
        return `the ${axis} tallies add up to ${fleet.cells - total}, but ${fleetHas}`;
      const hidden = `${axis}${lines.length > 1 ? "s" : ""} ${listOf(lines.map((line) => lineLabel(lettered(board, line))))}`;
      const share = `${fleetHas}, and the other tallies leave ${total} for ${hidden}`;
      if (breaks) return `${share}, which the cells there cannot match`;
      return `${share}; ${ship.length > 0 ? "that takes every cell left there, so all are ship" : "that many are found, so the rest there is water"}`;
    },
  },
  {
    name: "only-place",
    level: "medium",
    deduction: deduce.onlyPlace,
    subjects: (_chart, fleet) => fleet.lengths,
    basis: () => [],
    say(scene) {
      const { board, fleet, subject: length } = scene;
      const left = fleet.left[length];
      const ships = `the ${left === 1 ? "ship" : `${left} ships`} of length ${length}${left < fleet.count[length] ? " still to find" : ""}`;
      const places = lines(board).filter((line) => deduce.capacity(board, fleet, length, line) > 0);
      if (scene.breaks)
        return places.length === 0 ? `there is no room for ${ships}` : `there is too little room for ${ships}`;
      const where = listOf(places.map((line) => nameOf(board, line)));
      return `${ships} can fit only in ${where}${left > 1 ? ", with no place to spare" : ""}, so ${outcome(scene)}`;
    },
  },
  {
    name: "must-grow",
    level: "medium",
    deduction: deduce.mustGrow,
    subjects: (board) => rows(board).flatMap((row) => board.cellsAt(row, board.ship[row])),
    basis: ({ subject }) => [subject],
    say(scene) {
      const [cell, left] = [cellName(scene.board, scene.subject), shipsLeft(scene.fleet)];
      if (scene.breaks) return `${cell} is ship, but no ship left (${left}) fits there`;
      return `each way that a ship left (${left}) can cover ${cell} goes further, so ${outcome(scene)}`;
    },
  },
  {
    name: "no-fit",
    level: "medium",
    deduction: deduce.noFit,
    subjects: rows,
    basis: () => [],
    say: ({ board, fleet, water }) =>
      `no ship left (${shipsLeft(fleet)}) can cover ${cellNames(board, water)}, so ${water.length === 1 ? "it is" : "they are"} water`,
  },
];
