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
import type { Rung } from "../techniques/index.js";
import { DIRECT_RUNGS, isDirect, LADDER, nextStep } from "../techniques/index.js";
import type { ShipsTechnique } from "../techniques/technique.js";
import { tell } from "../techniques/telling.js";
import type { Reason } from "./advice.js";
import { reasonFor } from "./advice.js";
import { yieldsToHunch } from "./hunches.js";

const SIZE = { width: 8, height: 8 };
const FLEET = [4, 3, 3, 2, 2, 1, 1, 1];
/** With fewer cells unknown, there is nothing to look through. */
const LEAST_UNKNOWN = 6;
/** A drill has a frame for each link, and one for the result. */
export const MOST_FRAMES = 10;

/** The clues with these cells as their givens, and the step that is asked for there. */
export function drillOn(
  { fleet, rows, columns }: Clues,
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

/** The easier rungs, and then the technique alone. */
function rungsTo(technique: ShipsTechnique): Rung[] {
  const own = LADDER.findIndex((rung) => rung.includes(technique));
  return [...LADDER.slice(0, own), [technique]];
}

/** The drill on these cells, if its step is a short one of the technique, with all that the lesson speaks of. */
function typicalDrill(clues: Clues, cells: readonly string[], technique: ShipsTechnique, deadline: Deadline) {
  const reasoner = Reasoner.of(clues, cells);
  const step = nextStep({ reasoner, deadline }, rungsTo(technique));
  if (step?.technique !== technique) return undefined;
  const { sights, frames } = tell(reasoner, step);
  const isTypical = frames.length <= MOST_FRAMES && sights.length === ("target" in technique ? 2 : 1);
  return isTypical ? drillOn(clues, cells, reasonFor(reasoner, step)) : undefined;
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

  // Single inferences are made all at once unless they are being drilled, as that is far quicker.
  const skipsAhead = !isDirect(technique);
  const rungs = rungsTo(technique).slice(skipsAhead ? DIRECT_RUNGS.length : 0);
  while (search(reasoner, 2, deadline).count > 1) giveCell();

  while (!deadline()) {
    if (skipsAhead && reasoner.readClues()) settleDirectly(reasoner);
    if (board.countUnknown() < LEAST_UNKNOWN) break;
    const step = nextStep({ reasoner, deadline }, rungs);
    if (step?.technique === technique && !yieldsToHunch(reasoner, solution, technique, deadline)) {
      const cells = givens.map((glyph, cell) => (glyph === UNKNOWN ? board.glyphAt(cell) : glyph));
      const found = typicalDrill(clues, cells, technique, deadline);
      if (found) return found;
    }
    if (step) take(board, step);
    else giveCell();
  }
  return undefined;
}
