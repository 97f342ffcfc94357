import type { Deadline } from "../../common/deadline.js";
import { glyphRows } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { pick, type Random, seeded } from "../../common/random.js";
import { LEVELS } from "../../contract/technique.js";
import type { Drill } from "../../contract/tutor.js";
import { type Clues, isShip, SHIP, type Tally } from "../rules/puzzle.js";
import type { ShipsTypes } from "../rules/types.js";
import { placeFleet, talliesFor } from "../setter/placing.js";
import { findingsOf, settles, take } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";
import { hiddenTallies } from "../techniques/easy.js";
import { DIRECT_RUNGS, isDirect, LADDER, nextStep, rungOf } from "../techniques/index.js";
import type { ShipsTechnique, Step } from "../techniques/technique.js";
import { tell } from "../techniques/telling.js";
import { type Reason, reasonFor } from "./advice.js";
import { inferUpTo } from "./grade.js";
import { isOftenLucky, rightHunch } from "./hunches.js";

const SIZE = { width: 8, height: 8 };
/** Each further 1-ship makes the positions that need a harder technique several times as rare. */
const FLEET = [4, 3, 3, 3, 2, 1];
/** With fewer cells unknown, there is nothing to look through. */
const LEAST_UNKNOWN = 6;
/** A drill has a frame for each link, and one for the result. */
export const MOST_FRAMES = 10;

/** The clues with these cells as their givens, and the step that is asked for there. */
export function drillOn(
  { fleet, rows, columns }: Omit<Clues, "givens">,
  cells: readonly string[],
  advice: Reason,
  name = advice.technique,
): Drill<ShipsTypes> {
  const { technique } = advice;
  const givens = glyphRows({ cells, width: columns.length });
  const position = { game: "ships", name, fleet, rows, columns, givens } as const;
  return { technique, position, cells: findingsOf(advice), advice };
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

/** Whether a step is a short one, with all that the lesson speaks of. */
function isTypical(reasoner: Reasoner, step: Step): boolean {
  const { sights, frames } = tell(reasoner, step);
  return frames.length <= MOST_FRAMES && sights.length === ("target" in step.technique ? 2 : 1);
}

/** Plays a puzzle by easier steps, with a cell given whenever those are stuck, until the technique is due. */
function drillIn(solution: readonly string[], technique: ShipsTechnique, random: Random, deadline: Deadline) {
  const { rows, columns } = talliesFor(SIZE, solution);
  const clues = { fleet: FLEET, rows: technique === hiddenTallies ? hidingTwo(rows, random) : rows, columns };
  const reasoner = new Reasoner(clues);
  const { board } = reasoner;
  // The single inferences that are easier than the technique's level are made all at once, which is far quicker.
  const skipped = isDirect(technique) ? LEVELS[LEVELS.indexOf(technique.level) - 1] : technique.level;
  const rungs = [...LADDER.slice(isDirect(technique) ? 0 : DIRECT_RUNGS.length, rungOf(technique)), [technique]];
  const givens = new Map<number, string>();
  const giveCell = () => {
    const ships = board.unknownCells().filter((cell) => isShip(solution[cell]));
    const cell = pick(ships.length > 0 ? ships : board.unknownCells(), random);
    // A ship cell without its shape leaves more to work out.
    const glyph = ships.length > 0 && technique.level !== "easy" ? SHIP : solution[cell];
    givens.set(cell, glyph);
    board.enter(cell, glyph);
  };

  for (let hasOneSolution = false; !deadline(); ) {
    if (skipped && reasoner.readClues()) inferUpTo(reasoner, skipped);
    if (board.countUnknown() < LEAST_UNKNOWN) break;
    hasOneSolution ||= search(reasoner, 2, deadline).count === 1;
    const step = hasOneSolution && nextStep({ reasoner, deadline }, rungs);
    if (!step) giveCell();
    else if (step.technique !== technique) take(board, step);
    else {
      const hunch = rightHunch(reasoner, solution, step, deadline);
      if (!hunch && isTypical(reasoner, step) && !isOftenLucky(reasoner, solution, step, deadline)) {
        const cells = board.glyphs().map((glyph, cell) => givens.get(cell) ?? glyph);
        return drillOn(clues, cells, reasonFor(reasoner, step));
      }
      // With the hunch's cell filled in, the step may still be due.
      if (hunch && !settles(step, hunch)) board.mark(hunch.cell, hunch.isShip);
      else take(board, step);
    }
  }
  return undefined;
}
