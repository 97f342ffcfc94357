import { beside, countBits } from "../../common/bits.js";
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
import type { Method } from "../solver/proofs/trying.js";
import { tally } from "./easy.js";
import { proofsBy } from "./finding.js";
import { onlyPlace } from "./medium.js";
import { countOf, countSight, itOrThey, lettered, openLinesOf, positionIn, spelt } from "./phrases.js";
import { roomFor, roomSight } from "./room.js";
import { type CaseInquiry, type CaseTechnique, type DirectTechnique, inferring } from "./technique.js";

/** A hard step must be short enough to check by eye: few links in all, and few lines filled in for any one way. */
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

/** The line that a way leaves no cell to spare, so that the rest of it is ship. */
const squeezed: CaseTechnique["target"] = ({ board }, _proof, inferences, names) => {
  const filling = inferences.find(({ technique, ship }) => technique === tally && ship.length > 0);
  return filling && countSight(countOf(board, filling.subject), names);
};

/** The places, as they are now, of the ships that a way leaves short of room. */
const crowdedOut: CaseTechnique["target"] = (situation, { choice, cases }, inferences) => {
  const lengths = [
    ...cases.flatMap(({ split }) => split?.choice.subject ?? []),
    ...inferences.filter(({ technique }) => technique === onlyPlace).map(({ subject }) => subject),
  ];
  const length = lengths.find((each) => choice.chooser !== placesOf || each !== choice.subject);
  return length === undefined ? undefined : { ...roomSight(roomFor(situation, length)), lines: [] };
};

export const starvedLine: DirectTechnique = {
  name: "starved-line",
  title: "Starving a line",
  level: "hard",
  sentence: "A ship cell beside a nearly full line would put more water in that line than it can take.",
  lesson:
    "Find a line that needs all but one of its unknown cells, so that it can take just one more cell of water. A ship cell in the next line has water at its four corners, and two of those lie in the first line. If both are still unknown, that is one too many, so the cell is water. If the ship cell would complete its own row or column, count the water that this adds too.",
  deduction: patterns.starving,
  subjects: openLinesOf,
  state: inferring("starved-line", {
    facts({ board, subject: line, water }) {
      const spare = spareIn(board, line);
      const cornersOf = (cell: number) => countBits(beside(1 << positionIn(board, line, cell)) & board.unknown[line]);
      // Where its corners are not enough, a ship cell does it by being the last one of the line that crosses.
      const crossings = water
        .filter((cell) => cornersOf(cell) <= spare)
        .map((cell) => board.crossing(line, positionIn(board, line, cell)));
      return {
        ...countOf(board, line),
        spare,
        completed: [...new Set(crossings)].map((each) => lettered(board, each)),
      };
    },
    look: countSight,
    say({ line, spare, completed, water }, names) {
      const tight = `${names.line(line)} can take only ${spelt(spare)} more ${spare > 1 ? "cells" : "cell"} of water`;
      const [cells, crossing] = [names.anyOf(water), completed[0]];
      const full =
        water.length > 1
          ? `any ${names.axis(crossing)} that it completes`
          : `${names.line(crossing ?? 0)}, which it completes`;
      const how = completed.length === 0 ? "at its corners" : `at its corners and in the rest of ${full}`;
      return `${tight}. A ship cell at ${cells} would put ${spelt(spare + 1)} there, ${how}. So ${itOrThey(water.length)} water`;
    },
  }),
};

export const crowdedLine: CaseTechnique = {
  name: "crowded-line",
  title: "A crowded line",
  level: "hard",
  sentence:
    "All but one or two of a line's unknown cells are ship, and a cell comes out the same wherever the water goes.",
  lesson:
    "In a line that needs nearly all its unknown cells, ask where the water can go. Try each place for it, with ship in the rest. Drop a place that makes a ship too long, makes one ship too many, or leaves another line unable to meet its tally. A cell that comes out the same in all the others is settled.",
  proofs: byEye(({ chooser }) => chooser === fillingsOf, { reach: toFullLines }),
};

export const lastCell: CaseTechnique = {
  name: "last-cell",
  title: "The last cell of a line",
  level: "hard",
  sentence: "A line needs one more ship cell, and some cell comes out the same wherever that goes.",
  lesson:
    "When a line needs just one more ship cell, try it on each unknown cell there. The rest of the line turns to water, and so do the four cells at its corners. If that leaves another line unable to meet its tally, or makes one ship too many, the cell is water. A cell that comes out the same in all the other tries is settled too.",
  proofs: byEye(({ chooser }) => chooser === lastCellsOf, { reach: toFullLines }),
};

export const commonGround: CaseTechnique = {
  name: "common-ground",
  title: "Common ground",
  level: "hard",
  sentence: "A ship has only a few places, and some cell comes out the same in all of them.",
  lesson:
    "List the places where a long ship can still lie, and picture it in each, with water all round it. Drop a place that leaves some line unable to meet its tally. A cell that is ship in all the other places, or water in all of them, is settled, though you may not know yet which place is right.",
  proofs: byEye(({ chooser }) => chooser === placesOf, { reach: toFullLines }),
};

export const growingShip: CaseTechnique = {
  name: "growing-ship",
  title: "Growing a ship",
  level: "hard",
  sentence: "An unfinished ship can end in only a few ways, and some cell comes out the same in all of them.",
  lesson:
    "A ship is unfinished while a cell next to it could still be part of it. It either stays as it is or grows in some direction. Picture each way with water all round it, and drop those that break a tally or make one ship too many. A cell that comes out the same in all the others is settled.",
  proofs: byEye(({ chooser }) => chooser === growthsOf, { reach: toFullLines }),
};

export const twoLines: CaseTechnique = {
  name: "two-lines",
  title: "Two lines side by side",
  level: "hard",
  sentence: "One way to fill a line forces the line next to it, and that breaks a rule.",
  lesson:
    "Look for two lines side by side that both have few ways to be filled. Try one way for the first. Its ship cells put water at their corners, in the second line, which may then need every unknown cell that it has left. If making those ship breaks a tally or makes one ship too many, the way that you tried is wrong.",
  target: squeezed,
  proofs: byEye((choice) => !isOfPlaces(choice), { reach: toNextLine }),
};

export const bigShips: CaseTechnique = {
  name: "big-ships",
  title: "The big ships together",
  level: "hard",
  sentence: "Long ships compete for room: where one of them lies decides where the next can go.",
  lesson:
    "Picture a long ship in each of its places, with water round it and in the rest of any line that it completes. Then look for room for the longest ship that is still left. Drop a place that leaves it none. A cell that comes out the same however the two ships lie is settled.",
  target: crowdedOut,
  proofs: byEye(({ chooser, subject }) => chooser === placesOf && subject > 1, WITH_THE_LONGEST),
};

export const shutOut: CaseTechnique = {
  name: "shut-out",
  title: "Shutting a ship out",
  level: "hard",
  sentence: "One way to finish a line or a ship would leave no room for another ship, so it is wrong.",
  lesson:
    "Find a ship that has few places left. Then look nearby for a line, or an unfinished ship, that can be finished in only a few ways. Try each way, with the water that it brings. If one spoils so many places that the ships no longer fit, that way is wrong.",
  target: crowdedOut,
  proofs: byEye(({ chooser }) => chooser !== placesOf, { reach: toShipsLeft }),
};

export const squeezedLine: CaseTechnique = {
  name: "squeezed-line",
  title: "Squeezing a line",
  level: "hard",
  sentence: "One way to place a ship or finish a line forces some other line, and that breaks a rule.",
  lesson:
    "A line that needs all but one of its unknown cells is easily forced: one more cell of water, and the rest must be ship. Picture it so. If that breaks a tally, makes one ship too many or leaves a ship no room, then whatever would put the water there is wrong.",
  target: squeezed,
  proofs: byEye(() => true, { reach: toTightLine }),
};
