import { countBits } from "../../common/bits.js";
import { sum } from "../../common/lists.js";
import { eitherOf, listOf } from "../../common/words.js";
import { cellName, cellNames, runNames } from "../rules/labels.js";
import * as deduce from "../solver/board/deductions.js";
import { growthsOf, placesOf, unfinishedShips } from "../solver/proofs/choices.js";
import * as patterns from "../solver/proofs/patterns.js";
import { finestOf } from "../solver/proofs/way.js";
import {
  cellSight,
  lengthsLeft,
  lettered,
  lineSight,
  linesOf,
  linesWithCellsFor,
  nameOfCells,
  nameOfLine,
  openLinesOf,
  outcome,
  rowsOf,
  shipsToFind,
  spelt,
  whyNothingFits,
  whyNowhereElse,
} from "./phrases.js";
import type { DirectTechnique, Scene } from "./technique.js";

function overlongRun({ board, subject, water: [cell] }: Scene): number {
  return patterns.runWith(board, subject, board.isRow(subject) ? board.columnOf(cell) : board.rowOf(cell));
}

export const longRun: DirectTechnique = {
  name: "long-run",
  title: "Too long a run",
  level: "medium",
  sentence: "A ship cell here would join two runs into a ship that the fleet does not have.",
  lesson:
    "Look for a gap of one cell between ship cells in a line. Add up the two runs and the gap. If that is more than the longest ship left, they are two ships, and the gap is water.",
  deduction: patterns.longRun,
  subjects: openLinesOf,
  look: (scene) => lineSight(scene.board, scene.subject, overlongRun(scene) & scene.board.ship[scene.subject]),
  say(scene) {
    const { board, fleet, subject, water } = scene;
    const run = overlongRun(scene);
    const joined = `${nameOfCells(board, subject, run)} one ship of ${countBits(run)}`;
    return `a ship cell at ${cellNames(board, water)} would make ${joined}, while ${lengthsLeft(fleet)}, so it is water`;
  },
};

export const smallShips: DirectTechnique = {
  name: "small-ships",
  title: "Counting small ships",
  level: "medium",
  sentence: "All the ships of one cell are found, so no other cell can stand alone.",
  lesson:
    "Keep count of the 1-ships. Once all are found, an unknown cell that is closed in by water can hold nothing, and a ship cell that has only one open side must go on there.",
  deduction: patterns.smallShips,
  subjects(board, fleet) {
    fleet.countFinished();
    return fleet.left[1] > 0 ? [] : [...unfinishedShips(board, fleet), ...board.unknownCells()];
  },
  look: ({ fleet }) => ({ name: "the 1-ships", lit: fleet.finishedShips(1).flat() }),
  say(scene) {
    const { board, fleet, subject, ship } = scene;
    const found = fleet.count[1] === 0 ? "the fleet has no 1-ship" : "every 1-ship is found";
    if (ship.length === 0)
      return `${found}, and ${cellName(board, subject)} has room for nothing longer, so it is water`;
    return `${found}, and the ship at ${cellName(board, subject)} has only one open side, so ${outcome(board, scene)}`;
  },
};

/** The stretches in which the ships of a length can lie, as a line and its cells. */
function stretches({ board, fleet, subject: length }: Scene): [line: number, cells: number][] {
  const ways = placesOf(board, fleet, length, Infinity)?.ways.flatMap(finestOf) ?? [];
  const lines = [...new Set(ways.map(({ line }) => line))];
  return lines.map((line) => [line, ways.reduce((cells, way) => (way.line === line ? cells | way.ship : cells), 0)]);
}

export const onlyPlace: DirectTechnique = {
  name: "only-place",
  title: "The only place",
  level: "medium",
  sentence: "The ships of a length need every place that they have.",
  lesson:
    "Take the longest ship left. It needs a line whose tally can still give that many cells, and a gap that long. If only one gap will do, slide the ship to both ends of it: the cells that it covers both times are ship. The same goes for two ships with just two gaps.",
  deduction: deduce.onlyPlace,
  subjects: (_board, fleet) => fleet.lengths,
  look(scene) {
    const { board, fleet, subject: length, breaks } = scene;
    const places = stretches(scene);
    const lines = breaks && length > 1 ? linesWithCellsFor(board, length) : places.map(([line]) => line);
    return {
      name: `the room for ${shipsToFind(fleet, length)}`,
      lit: breaks ? places.flatMap(([line, cells]) => board.cellsAt(line, cells)) : [],
      lines: lines.map((line) => lettered(board, line)),
    };
  },
  say(scene) {
    const { board, fleet, subject: length, breaks } = scene;
    const [ships, why] = [shipsToFind(fleet, length), whyNowhereElse(board, fleet, length)];
    const where = listOf(stretches(scene).flatMap(([line, cells]) => runNames(board, board.cellsAt(line, cells))));
    const room = sum(linesOf(board).map((line) => deduce.capacity(board, fleet, length, line)));
    if (breaks && where === "") return `no place is left for ${ships}, as ${why}`;
    if (breaks) return `${room > 0 ? `only ${spelt(room)}` : "none"} of ${ships} can fit, within ${where}, as ${why}`;
    const tight = room > 1 ? `, which hold just ${spelt(room)}` : "";
    return `${ships} can lie only within ${where}${tight}, as ${why}. So ${outcome(board, scene)}`;
  },
};

export const mustGrow: DirectTechnique = {
  name: "must-grow",
  title: "A ship that must grow",
  level: "medium",
  sentence: "An unfinished ship can lie along one line only, and every ship that fits there goes further.",
  lesson:
    "For an unfinished ship, ask which of the ships left it could become. If the short ones are all found, it has to grow. When there is room along only one line, the cells that it covers however it lies are ship.",
  deduction: deduce.mustGrow,
  subjects: unfinishedShips,
  look: ({ board, subject }) => ({ ...cellSight(board, subject), name: `the ship at ${cellName(board, subject)}` }),
  say(scene) {
    const { board, fleet, subject: cell, breaks } = scene;
    if (breaks) return whyNothingFits(board, fleet, [cell]);
    const ways = growthsOf(board, fleet, cell, Infinity)?.ways.flatMap(finestOf) ?? [];
    const places =
      ways.length > 3
        ? `a ship along ${nameOfLine(board, ways[0].line)}`
        : eitherOf(ways.map(({ line, ship }) => nameOfCells(board, line, ship)));
    return `as ${lengthsLeft(fleet)}, the ship at ${cellName(board, cell)} can only become ${places}. So ${outcome(board, scene)}`;
  },
};

export const noFit: DirectTechnique = {
  name: "no-fit",
  title: "Nothing fits",
  level: "medium",
  sentence: "No ship that is left can cover this cell.",
  lesson:
    "Late in a puzzle only a few lengths are left. A gap that is too short for all of them is water. So is one whose line has too few cells to give, if the other direction is no better.",
  deduction: deduce.noFit,
  subjects: rowsOf,
  look: ({ board, subject }) => ({
    ...lineSight(board, subject, 0),
    name: `the gaps in ${nameOfLine(board, subject)}`,
  }),
  say: (scene) => `${whyNothingFits(scene.board, scene.fleet, scene.water)}, so ${outcome(scene.board, scene)}`,
};
