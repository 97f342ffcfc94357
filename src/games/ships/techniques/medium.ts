import * as deduce from "../solver/board/deductions.js";
import { unfinishedShips } from "../solver/proofs/choices.js";
import * as patterns from "../solver/proofs/patterns.js";
import {
  countOf,
  countSight,
  itOrThey,
  lengthsLeft,
  lettered,
  lineSight,
  openLinesOf,
  positionIn,
  rowsOf,
  sayLengths,
  shipSight,
  spelt,
} from "./phrases.js";
import { aside, futureOf, obstaclesOn, roomFor, roomSight, sayFuture, sayLimits, sayRoom } from "./room.js";
import { type DirectTechnique, inferring } from "./technique.js";

export const longRun: DirectTechnique = {
  name: "long-run",
  title: "Too long a run",
  level: "medium",
  sentence: "A cell is water if ship there would make a longer ship than any that is left.",
  lesson:
    "A run is an unbroken string of ship cells in a line. Look for one unknown cell between two runs, and add up both runs and that cell. If that is more than the longest ship left to find, the runs are two ships, and the cell between them is water.",
  deduction: patterns.longRun,
  subjects: openLinesOf,
  state: inferring("long-run", {
    facts: ({ board, fleet, subject: line, water: [cell] }) => ({
      line: lettered(board, line),
      run: board.cellsAt(line, patterns.runWith(board, line, positionIn(board, line, cell))),
      lengths: lengthsLeft(fleet),
    }),
    look: ({ line, run, water }, names) =>
      lineSight(
        line,
        run.filter((cell) => !water.includes(cell)),
        names,
      ),
    say: ({ run, lengths, water }, names) =>
      `${sayLengths(lengths)}. A ship cell at ${names.cells(water)} would join ${names.cells(run)} into one ship of ${run.length}, so it is water`,
  }),
};

export const smallShips: DirectTechnique = {
  name: "small-ships",
  title: "Counting small ships",
  level: "medium",
  sentence: "Once all the ships of one cell are found, no other cell can stand alone.",
  lesson:
    "A 1-ship is a ship of one cell. Keep count of them. Once all are found, an unknown cell with water on every side is water too. And a ship cell with water on three sides must go on to the fourth. The edge of the board counts as water.",
  deduction: patterns.smallShips,
  subjects(board, fleet) {
    fleet.countFinished();
    return fleet.left[1] > 0 ? [] : [...unfinishedShips(board, fleet), ...board.unknownCells()];
  },
  state: inferring("small-ships", {
    facts: ({ fleet, subject }) => ({ cell: subject, found: fleet.finishedShips(1).flat(), count: fleet.count[1] }),
    look: ({ found }) => ({ name: "the 1-ships", lit: found }),
    say(facts, names) {
      const found = facts.count === 0 ? "the fleet has no 1-ship" : "every 1-ship is found";
      const cell = names.cell(facts.cell);
      if (facts.ship.length === 0) return `${found}, and ${cell} has room for nothing longer, so it is water`;
      return `${found}, and the ship at ${cell} has only one open side, so ${names.outcome(facts)}`;
    },
  }),
};

export const onlyPlace: DirectTechnique = {
  name: "only-place",
  title: "The only place",
  level: "medium",
  sentence: "The ships of one length have only just enough places, so they must use them all.",
  lesson:
    "Take the longest ship left to find. It needs a line whose tally allows it, and in that line a gap, a stretch with no water, that is long enough. If only one gap will do, slide the ship to both ends of it: the cells that it covers both times are ship. The same goes for two ships with just two gaps.",
  deduction: deduce.onlyPlace,
  subjects: (_board, fleet) => fleet.lengths,
  state: inferring("only-place", {
    facts(scene) {
      const room = roomFor(scene, scene.subject);
      // The deduction knows only the marks, and so may count a place that a supposed ship has taken.
      return { ...room, ...(room.holds < room.left && { breaks: true, ship: [], water: [] }) };
    },
    // To light the place would give the answer away.
    look: (room) => ({ ...roomSight(room), lit: [] }),
    say(room, names) {
      const { length, left, holds, stretches, breaks } = room;
      const [where, limits] = [sayRoom(room, names), sayLimits(room, names)];
      if (stretches.length === 0) return where;
      const fit = holds === 1 ? `only one ${length}-ship fits` : `only ${spelt(holds)} ${length}-ships fit`;
      if (holds < left) return `${where}, and ${holds > 0 ? fit : "none fits"} there${limits}`;
      const tight = `${where}. That is room for just ${spelt(holds)}${limits}`;
      if (breaks) return `${tight}, and two of them would touch`;
      if (left > 1) return `${tight}, so ${names.outcome(room)}`;
      return `${where}. ${stretches[0].length > length ? "However it lies there," : "So"} ${names.outcome(room)}`;
    },
  }),
};

export const mustGrow: DirectTechnique = {
  name: "must-grow",
  title: "A ship that must grow",
  level: "medium",
  sentence: "An unfinished ship is too short for the ships that are left, and has only one line to grow along.",
  lesson:
    "A ship is unfinished while a cell at its end is unknown. Ask which of the ships left to find it could become. If the short ones are all found, it has to grow. When there is room along only one line, the cells that it covers however it lies there are ship.",
  deduction: deduce.mustGrow,
  subjects: unfinishedShips,
  state: inferring("must-grow", {
    facts(scene) {
      const future = futureOf(scene, scene.subject);
      return { ...future, ...(future.places.length === 0 && { breaks: true, ship: [] }) };
    },
    look: shipSight,
    say(facts, names) {
      const future = sayFuture(facts, names);
      return facts.breaks
        ? future
        : `${future}. ${facts.places.length > 1 ? "However it lies," : "So"} ${names.outcome(facts)}`;
    },
  }),
};

export const noFit: DirectTechnique = {
  name: "no-fit",
  title: "Nothing fits",
  level: "medium",
  sentence: "A cell that none of the ships left can cover is water.",
  lesson:
    "Late in a puzzle, only ships of a few lengths are left to find. Take an unknown cell, and try each of them on it, across and down. If every one would cross water, touch another ship or put more ship cells in its line than the tally allows, the cell is water.",
  deduction: deduce.noFit,
  subjects: rowsOf,
  state: inferring("no-fit", {
    facts: (scene) => ({
      ...countOf(scene.board, scene.subject),
      lengths: lengthsLeft(scene.fleet),
      obstacles: obstaclesOn(scene, scene.water),
    }),
    look: (count, names) => ({ ...countSight(count, names), name: `the unknown cells of ${names.line(count.line)}` }),
    say({ lengths, obstacles, water }, names) {
      if (lengths.length === 0) return `every ship is found, so ${names.outcome({ ship: [], water })}`;
      const why = aside("where one has the space, it", obstacles, names) || ", for lack of space";
      const noRoom = `none can cover ${names.anyOf(water)}${why}`;
      return `${sayLengths(lengths)}, and ${noRoom}. So ${itOrThey(water.length)} water`;
    },
  }),
};
