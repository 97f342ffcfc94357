import { beside, countBits } from "../../common/bits.js";
import { eitherOf, plural } from "../../common/words.js";
import {
  type Choice,
  fillingsOf,
  growthsOf,
  isOfPlaces,
  lastCellsOf,
  placesOf,
  spareIn,
} from "../solver/proofs/choices.js";
import * as patterns from "../solver/proofs/patterns.js";
import type { Proof } from "../solver/proofs/proof.js";
import { toFullLines, toNextLine, toShipsLeft, toTightLine } from "../solver/proofs/reach.js";
import type { Method } from "../solver/proofs/survey.js";
import { proofsBy } from "./finding.js";
import { anyOfCells, lineSight, nameOfLine, openLinesOf, outcome } from "./phrases.js";
import type { CaseInquiry, CaseTechnique, DirectTechnique } from "./technique.js";

/** What can still be checked by eye: the links of a whole step, and the lines filled in before a way's one check. */
const MOST_NAMED_LINKS = 8;
const MOST_LINES_COMPLETED = 2;

const isByEye = ({ cases }: Proof): boolean =>
  cases.every(
    ({ chain, split, fails }) =>
      chain.length - Number(fails && !split) <= MOST_LINES_COMPLETED && (!split || isByEye(split)),
  );

const byEye = (test: (choice: Choice) => boolean, method: Method) =>
  function* (inquiry: CaseInquiry) {
    for (const proof of proofsBy(inquiry, inquiry.choices.filter(test), method, MOST_NAMED_LINKS))
      if (isByEye(proof)) yield proof;
  };

/** After each way, the longest ship that is then left is placed too. */
const WITH_THE_LONGEST: Method = {
  reach: toShipsLeft,
  next({ board, fleet }) {
    fleet.countFinished();
    return fleet.longest > 1 ? placesOf(board, fleet, fleet.longest, MOST_NAMED_LINKS - 3) : undefined;
  },
};

export const starvedLine: DirectTechnique = {
  name: "starved-line",
  title: "Starving a line",
  level: "hard",
  sentence: "A ship cell beside a tight line would put more water in it than it can spare.",
  lesson:
    "Find a line with just one cell to spare. A ship cell in the next line has water at its corners, and two of those are in the tight line. If both are still unknown, that is one too many, so the cell is water. A ship cell that fills its own row or column adds more water, so count that too.",
  deduction: patterns.starving,
  subjects: openLinesOf,
  look: ({ board, subject }) => lineSight(board, subject, board.unknown[subject]),
  say(scene) {
    const { board, subject: line, water } = scene;
    const spare = spareIn(board, line);
    const positionOf = (cell: number) => (board.isRow(line) ? board.columnOf(cell) : board.rowOf(cell));
    const filling = water.filter((cell) => countBits(beside(1 << positionOf(cell)) & board.unknown[line]) <= spare);
    const filled = [...new Set(filling.map((cell) => nameOfLine(board, board.crossing(line, positionOf(cell)))))];
    const how = filled.length === 0 ? "at its corners" : `at its corners and by filling ${eitherOf(filled)}`;
    const tight = `${nameOfLine(board, line)} has only ${plural(spare, "cell")} to spare`;
    return `${tight}. A ship cell at ${anyOfCells(board, water)} would take ${spare + 1} from it, ${how}. So ${outcome(board, scene)}`;
  },
};

export const crowdedLine: CaseTechnique = {
  name: "crowded-line",
  title: "A crowded line",
  level: "hard",
  sentence: "A line has a cell or two to spare, and every way to fill it agrees here.",
  lesson:
    "In a line that is nearly all ship, ask where the water can go. It has to break up any run that would be longer than the ships left, and the runs that it makes must be in the fleet. A cell that is ship in every filling that works is ship, and one that is always diagonal to a ship cell is water.",
  proofs: byEye(({ chooser }) => chooser === fillingsOf, { reach: toFullLines }),
};

export const lastCell: CaseTechnique = {
  name: "last-cell",
  title: "The last cell of a line",
  level: "hard",
  sentence: "A line needs one more ship cell, and wherever that goes, this cell is settled.",
  lesson:
    "When a line needs just one more ship cell, try each place for it. It turns the rest of the line to water, and its corners too. Drop a place that leaves another line short or makes one ship too many, and mark what the others have in common.",
  proofs: byEye(({ chooser }) => chooser === lastCellsOf, { reach: toFullLines }),
};

export const commonGround: CaseTechnique = {
  name: "common-ground",
  title: "Common ground",
  level: "hard",
  sentence: "The ships of a length fit in a few places, and all of them cover this cell or put water there.",
  lesson:
    "List the places for a long ship, each with the water round it. Drop any that would leave a neighbouring line short of its tally. A cell that is the same in all the rest is settled, though you may not know yet which place is right.",
  proofs: byEye(({ chooser }) => chooser === placesOf, { reach: toFullLines }),
};

export const growingShip: CaseTechnique = {
  name: "growing-ship",
  title: "Growing a ship",
  level: "hard",
  sentence: "An unfinished ship can be finished in a few ways, and all of them agree here.",
  lesson:
    "An unfinished ship either stays as it is or goes on in some direction. Draw each way with the water round it, drop those that break a tally, and mark what the others have in common.",
  proofs: byEye(({ chooser }) => chooser === growthsOf, { reach: toFullLines }),
};

export const twoLines: CaseTechnique = {
  name: "two-lines",
  title: "Two lines side by side",
  level: "hard",
  sentence:
    "Filling a line this way would take the last spare cell of the line beside it, which then cannot be filled.",
  lesson:
    "Look for neighbouring lines that both have little choice. A way to fill the first puts water in the second, which may then need every cell that it has left. If those cells break a tally or make a ship that the fleet lacks, that way is out.",
  proofs: byEye((choice) => !isOfPlaces(choice), { reach: toNextLine }),
};

export const bigShips: CaseTechnique = {
  name: "big-ships",
  title: "The big ships together",
  level: "hard",
  sentence: "Each place for one long ship leaves the next few places or none, and all that work agree here.",
  lesson:
    "Long ships compete for the same few lines. Put one in each of its places, fill in the lines that it completes, and see where the next one can still go. Drop a place that shuts another ship out, and mark what the rest have in common.",
  proofs: byEye(({ chooser, subject }) => chooser === placesOf && subject > 1, WITH_THE_LONGEST),
};

export const shutOut: CaseTechnique = {
  name: "shut-out",
  title: "Shutting a ship out",
  level: "hard",
  sentence: "Finishing a line or a ship this way would leave no room for a ship that is still to be finished.",
  lesson:
    "When a ship has few places left, guard them. Look at the lines and unfinished ships near those places that have little choice. A way to finish one that spoils every place is out.",
  proofs: byEye(({ chooser }) => chooser !== placesOf, { reach: toShipsLeft }),
};

export const squeezedLine: CaseTechnique = {
  name: "squeezed-line",
  title: "Squeezing a line",
  level: "hard",
  sentence:
    "Placing a ship or finishing a line this way would leave another line one way to be filled, and that breaks a rule.",
  lesson:
    "A line with one cell to spare is easily squeezed: a single cell of water leaves it no choice. Picture it filled. If that starves its neighbour, makes a ship too many or shuts one out, then whatever would put the water there is out.",
  proofs: byEye(() => true, { reach: toTightLine }),
};
