import { countBits } from "../../common/bits.js";
import type { Deadline } from "../../common/deadline.js";
import { SHAPES } from "../rules/puzzle.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { cellsApart, type Given, givenAt, type Solution } from "../solver/board/solution.js";
import { Meter } from "../solver/search/meter.js";
import { leavesOne, type Sample, type Witnesses } from "../solver/search/witnesses.js";
import { sampleWith } from "./givens.js";
import { rarestFirst } from "./rarity.js";

/** In the meter's units: what it costs to try some givens, beside any search. */
const WORK_PER_TRY = 8;

/** Looks for a repair with one given fewer, again and again, until there is none or the deadline passes. */
export function shortened(
  reasoner: Reasoner,
  witnesses: Witnesses,
  repair: readonly Given[],
  wanted: Solution | undefined,
  deadline: Deadline,
): readonly Given[] {
  const { board } = reasoner;
  const meter = new Meter(deadline);

  /** To leave a certain solution, a repair must rule out its nearest rival. If the solutions are unknown, any shape may do. */
  function* choicesAfter(givens: readonly Given[], { solutions, isAll }: Sample): Iterable<Given> {
    if (!wanted && !isAll) {
      for (const cell of rarestFirst(reasoner, givens, (row) => board.room(row)))
        if (givens.every((given) => given.cell !== cell)) for (const glyph of SHAPES) yield { cell, glyph };
      return;
    }
    for (const target of wanted ? [wanted] : solutions) {
      const rival = nearestTo(target, solutions);
      for (const cell of rarestFirst(reasoner, givens, (row) => cellsApart(target, rival, row)))
        yield givenAt(board, target, cell);
    }
  }

  function extended(givens: readonly Given[], most: number): readonly Given[] | undefined {
    meter.spend(WORK_PER_TRY);
    const sample = sampleWith(reasoner, witnesses, givens, 2, deadline);
    if (leavesOne(sample)) return givens;
    if (givens.length === most || sample.solutions.length < 2) return undefined;
    for (const given of choicesAfter(givens, sample)) {
      const found = extended([...givens, given], most);
      if (found || meter.timedOut) return found;
    }
    return undefined;
  }

  const fewer = repair.length > 1 ? extended([], repair.length - 1) : undefined;
  return fewer ? shortened(reasoner, witnesses, fewer, wanted, deadline) : repair;
}

/** Of the other solutions, the one that differs in the fewest cells. */
function nearestTo(target: Solution, solutions: readonly Solution[]): Solution {
  let [nearest, least] = [target, Infinity];
  for (const other of solutions) {
    const distance = other.reduce((total, mask, index) => total + countBits(mask ^ target[index]), 0);
    if (distance > 0 && distance < least) [nearest, least] = [other, distance];
  }
  return nearest;
}
