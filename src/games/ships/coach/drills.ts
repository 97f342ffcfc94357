import type { Deadline } from "../../common/deadline.js";
import { glyphRows } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { pick, type Random, seeded } from "../../common/random.js";
import type { Drill } from "../../contract/tutor.js";
import { type Clues, isShip, SHIP, type Tally, UNKNOWN } from "../rules/puzzle.js";
import type { ShipsTypes } from "../rules/types.js";
import { placeFleet, talliesFor } from "../setter/placing.js";
import { findingsOf, take } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { settleDirectly } from "../solver/proofs/reach.js";
import { search } from "../solver/search/search.js";
import { hiddenTallies } from "../techniques/easy.js";
import { isDirect, LADDER, nextStep } from "../techniques/index.js";
import type { ShipsTechnique } from "../techniques/technique.js";
import { type Reason, Reasons } from "./reasons.js";

const SIZE = { width: 8, height: 8 };
const FLEET = [4, 3, 3, 2, 2, 1, 1, 1];
/** With fewer cells unknown, there is nothing to look through. */
const LEAST_UNKNOWN = 6;
/** A drill has a frame for each link, and one for the result. */
const MOST_FRAMES = 10;

/** The clues with these cells as their givens, and a step from there: the one named, or else the easiest. */
export function drillOn(
  { fleet, rows, columns }: Clues,
  cells: readonly string[],
  deadline: Deadline,
  reason?: Reason,
): Drill<ShipsTypes> | undefined {
  const clues = { fleet, rows, columns, givens: glyphRows({ cells, width: columns.length }) };
  const advice = reason ?? new Reasons(Reasoner.of(clues), deadline).next();
  return (
    advice && {
      technique: advice.technique,
      position: { game: "ships", name: advice.technique, ...clues },
      cells: findingsOf(advice),
      advice,
    }
  );
}

export function drill(name: string, seed: string, index: number, deadline: Deadline): Drill<ShipsTypes> {
  const technique = LADDER.flat().find((each) => each.name === name && each.lesson) ?? refuse(`${name} has no drills`);
  const random = seeded("drill", name, seed, index);
  while (!deadline()) {
    const found = drillIn(placeFleet(SIZE, FLEET, random), technique, random, deadline);
    if (found) return found;
  }
  return refuse("no drill was found in time");
}

const hidingTwo = (tallies: readonly number[], random: Random): Tally[] => {
  const hidden = [random(tallies.length), random(tallies.length)];
  return tallies.map((tally, line) => (hidden.includes(line) ? null : tally));
};

/** Plays a puzzle by easier steps, with a cell given whenever those are stuck, until the technique is due. */
function drillIn(solution: readonly string[], technique: ShipsTechnique, random: Random, deadline: Deadline) {
  const { rows, columns } = talliesFor(SIZE, solution);
  const clues = {
    fleet: FLEET,
    rows: technique === hiddenTallies ? hidingTwo(rows, random) : rows,
    columns,
    givens: [],
  };
  const reasoner = new Reasoner(clues);
  const { board } = reasoner;
  const givens = solution.map(() => UNKNOWN);
  const giveCell = () => {
    const unknown = board.unknownCells();
    const ships = unknown.filter((cell) => isShip(solution[cell]));
    const cell = pick(ships.length > 0 && random(2) === 0 ? ships : unknown, random);
    // A ship cell without its shape leaves more to work out.
    givens[cell] = isShip(solution[cell]) && technique.level !== "easy" ? SHIP : solution[cell];
    board.enter(cell, givens[cell]);
  };
  while (search(reasoner, 2, deadline).count > 1) giveCell();

  const rungs = LADDER.slice(0, LADDER.findIndex((rung) => rung.includes(technique)) + 1);
  while (!deadline()) {
    if (!isDirect(technique) && reasoner.readClues()) settleDirectly(reasoner);
    if (board.countUnknown() < LEAST_UNKNOWN) break;
    const step = nextStep({ reasoner, deadline }, rungs);
    // Easy steps come up from the start, so most are passed over.
    if (step?.technique === technique && (technique.level !== "easy" || random(4) === 0)) {
      const cells = givens.map((glyph, cell) => (glyph === UNKNOWN ? board.glyphAt(cell) : glyph));
      const found = drillOn(clues, cells, deadline);
      if (found?.technique === technique.name && (found.advice.frames?.length ?? 0) <= MOST_FRAMES) return found;
    }
    if (step) take(board, step);
    else giveCell();
  }
  return undefined;
}
