import { countBits, firstRun } from "../../common/bits.js";
import { eitherOf, listOf, plural } from "../../common/words.js";
import { cellName } from "../rules/labels.js";
import { type Bitboard, HIDDEN } from "../solver/board/bitboard.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import {
  type Choice,
  type Chooser,
  fillingsOf,
  growthsOf,
  lastCellsOf,
  placesOf,
  runAt,
  spareIn,
  valuesOf,
} from "../solver/proofs/choices.js";
import { finestOf, type Way } from "../solver/proofs/way.js";
import { aShip, lengthsLeft, lettered, lineSight, nameOfCells, nameOfLine, shipsToFind, spelt } from "./phrases.js";
import type { Sight } from "./technique.js";

/** How a kind of choice is put into words. Each function is given the board on which the choice is made. */
interface ChoiceWords {
  readonly look: (reasoner: Reasoner, choice: Choice) => Sight;
  /** Why its ways are worth trying. */
  readonly open: (reasoner: Reasoner, choice: Choice, cases: number) => string;
  /** Sums up the ways that fail, if the others need no look. It is followed by what they all have. */
  readonly dismiss?: (reasoner: Reasoner, ways: readonly Way[]) => string;
  /** What is supposed in one way, to follow "Try". */
  readonly name: (reasoner: Reasoner, choice: Choice, way: Way) => string;
}

/** All the cells that the ship might cover. */
const extentOf = (way: Way): number => finestOf(way).reduce((cells, { ship }) => cells | ship, 0);

function placeOf({ board }: Reasoner, way: Way): string {
  const extent = extentOf(way);
  if (firstRun(extent) !== extent) return `along ${nameOfLine(board, way.line)}`;
  return `${way.finer.length > 0 ? "within" : "at"} ${nameOfCells(board, way.line, extent)}`;
}

const PLACES: ChoiceWords = {
  look: ({ board, fleet }, { subject, ways }) => ({
    name: `the room for ${shipsToFind(fleet, subject)}`,
    lines: [...new Set(ways.map(({ line }) => lettered(board, line)))],
  }),
  open(reasoner, { subject, need, ways }) {
    const ships = shipsToFind(reasoner.fleet, subject);
    const places = ways.map((way) => placeOf(reasoner, way));
    if (ways.length === 0) return `no line has both a gap and the cells to give for ${ships}`;
    if (need === 1) return `${ships} can lie only ${listOf(places, { joiner: "or", most: Infinity })}`;
    return `${ships} have just ${spelt(ways.length)} ${ways.length > 1 ? "places" : "place"}, each with room for one: ${listOf(places, { most: Infinity })}`;
  },
  name(reasoner, { subject, need }, way) {
    const core =
      way.finer.length > 0 && way.ship !== 0
        ? `, where it must cover ${nameOfCells(reasoner.board, way.line, way.ship)}`
        : "";
    return `${need === 1 ? `the ${subject}-ship` : aShip(subject)} ${placeOf(reasoner, way)}${core}`;
  },
};

function runOf({ board }: Reasoner, cell: number): [line: number, cells: number] {
  const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
  const across = runAt(board.ship[row], column);
  return countBits(across) > 1
    ? [row, across]
    : [board.columnLine(column), runAt(board.ship[board.columnLine(column)], row)];
}

const GROWTHS: ChoiceWords = {
  look: (reasoner, { subject }) => ({
    name: `the ship at ${nameOfCells(reasoner.board, ...runOf(reasoner, subject))}`,
    lit: reasoner.board.cellsAt(...runOf(reasoner, subject)),
  }),
  open: (reasoner, choice, cases) =>
    `${GROWTHS.look(reasoner, choice).name} can be finished in just ${spelt(cases)} ${cases === 1 ? "way" : "ways"}, as ${lengthsLeft(reasoner.fleet)}`,
  name({ board }, { subject }, { line, ship, finer }) {
    const cells = nameOfCells(board, line, ship);
    if (finer.length === 0) return `it as ${aShip(countBits(ship))} at ${cells}`;
    const isBackward = board.cellsAt(line, ship)[0] < subject;
    const [backward, forward] = board.isRow(line) ? ["left", "right"] : ["up", "down"];
    return `it growing ${isBackward ? backward : `${forward} only`}, so that it must cover ${cells}`;
  },
};

function cannotBe({ board }: Reasoner, ways: readonly Way[], mark: "ship" | "water"): string {
  const cells = ways.flatMap((way) => board.cellsAt(way.line, way[mark])).sort((a, b) => a - b);
  return `It cannot be ${eitherOf(cells.map((cell) => cellName(board, cell)))}, so`;
}

const FILLINGS: ChoiceWords = {
  look: ({ board }, { subject }) => lineSight(board, subject),
  open({ board, fleet }, { subject: line, omitsLongRuns }) {
    const spare = spareIn(board, line);
    const water = `just ${spelt(spare)} of the ${countBits(board.unknown[line])} unknown cells of ${nameOfLine(board, line)} ${spare > 1 ? "are" : "is"} water`;
    return omitsLongRuns ? `${water}, which must leave no new run longer than ${fleet.longest}` : water;
  },
  dismiss: (reasoner, ways) =>
    countBits(ways[0].water) > 1 ? "No way to place them works unless" : cannotBe(reasoner, ways, "water"),
  name: ({ board }, _choice, { line, water }) =>
    `water at ${nameOfCells(board, line, water)}, with ship at ${nameOfCells(board, line, board.unknown[line] & ~water)}`,
};

const LAST_CELLS: ChoiceWords = {
  look: FILLINGS.look,
  open: ({ board }, { subject: line, ways }) =>
    `${nameOfLine(board, line)} needs just one ${board.tally[line] > 1 ? "more " : ""}ship cell, and has ${spelt(ways.length)} places for it`,
  dismiss: (reasoner, ways) => cannotBe(reasoner, ways, "ship"),
  name: ({ board }, _choice, { line, ship }) =>
    `it at ${nameOfCells(board, line, ship)}, with water in the rest of ${nameOfLine(board, line)}`,
};

/** The line through a cell that has the fewer unknown cells, of those with a tally. */
function tighterLine(board: Bitboard, cell: number): number | undefined {
  const [line] = [board.rowOf(cell), board.columnLine(board.columnOf(cell))]
    .filter((each) => board.tally[each] !== HIDDEN)
    .sort((a, b) => countBits(board.unknown[a]) - countBits(board.unknown[b]));
  return line;
}

const VALUES: ChoiceWords = {
  look: ({ board }, { subject }) => lineSight(board, tighterLine(board, subject) ?? board.rowOf(subject)),
  open({ board }, { subject: cell }) {
    const line = tighterLine(board, cell);
    if (!line) return `${cellName(board, cell)} is either ship or water`;
    const among = `${cellName(board, cell)} is one of ${plural(countBits(board.unknown[line]), "unknown cell")} in ${nameOfLine(board, line)}`;
    return `${among}, which needs ${board.need(line)} of them`;
  },
  dismiss: (_reasoner, [{ ship }]) => `It cannot be ${ship === 0 ? "water" : "ship"}, so`,
  name: ({ board }, { subject }, { ship }) => `${ship === 0 ? "water" : "ship"} at ${cellName(board, subject)}`,
};

const WORDS: readonly (readonly [Chooser, ChoiceWords])[] = [
  [placesOf, PLACES],
  [growthsOf, GROWTHS],
  [fillingsOf, FILLINGS],
  [lastCellsOf, LAST_CELLS],
  [valuesOf, VALUES],
];

export function wordsFor({ fleet }: Reasoner, choice: Choice): ChoiceWords {
  fleet.countFinished();
  return WORDS.find(([chooser]) => chooser === choice.chooser)?.[1] ?? VALUES;
}

export const cellsOf = ({ board }: Reasoner, way: Way): number[] => board.cellsAt(way.line, extentOf(way) || way.water);
