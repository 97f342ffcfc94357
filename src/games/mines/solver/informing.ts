import { countBits } from "../../common/bits.js";
import type { Deadline } from "../../common/deadline.js";
import type { MinesView } from "../rules/puzzle.js";
import { Frontier, OPEN, SAFE, UNKNOWN } from "./frontier.js";
import { findOdds, proveCertain, risksByCell } from "./odds.js";

const MOST_WAYS_SEALED = 256;
/** Risks that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;

/**
 * Whether uncovering cells that are proved safe, now or later, could ever change the risk of a cell. If the deadline
 * comes before that is known, it is taken that it could.
 */
export function canBeInformed(view: MinesView, cell: number, deadline: Deadline): boolean {
  const frontier = Frontier.of(view);
  let firstRisk: number | undefined;
  /** Tries each number that the next safe spot could show, and goes on from each. */
  const changesFromHere = (): boolean => {
    const odds = deadline() ? undefined : findOdds(frontier, deadline);
    if (odds?.kind !== "exact") return odds?.kind !== "impossible";
    const risk = risksByCell(frontier, odds)[cell] ?? 0;
    proveCertain(frontier, odds);
    if (firstRisk === undefined && isSealed(frontier, frontier.spotOf(cell))) return false;
    firstRisk ??= risk;
    if (Math.abs(risk - firstRisk) > ROUNDING) return true;
    const safe = frontier.proved.find((each) => frontier.state[each] === SAFE && frontier.around[each] !== 0);
    if (safe === undefined) return false;
    for (let need = countBits(frontier.around[safe]); need >= 0; need--)
      if (frontier.supposeOpen(safe, need, changesFromHere)) return true;
    return false;
  };
  return changesFromHere();
}

/**
 * Whether a spot lies in a pocket, such as a walled-in 50/50, whose ways to be filled all have as many mines and look
 * the same from every cell outside it. Then there is no need to try the safe moves, of which there may be hundreds.
 */
function isSealed(frontier: Frontier, spot: number): boolean {
  const { state, need, neighbourSteps } = frontier;
  const seenFrom = (from: number, mines: readonly number[]) =>
    mines.filter((mine) => neighbourSteps.includes(mine - from)).length;
  const pocket = [spot];
  const outsideOf = (number: number) => frontier.spotsIn(number).filter((each) => !pocket.includes(each));
  for (let ways = [[], [spot]]; ways.length <= MOST_WAYS_SEALED; ) {
    const varies = (count: (mines: number[]) => number) => new Set(ways.map(count)).size > 1;
    const onlookers = [...new Set(pocket.flatMap((inside) => neighbourSteps.map((step) => inside + step)))].filter(
      (other) =>
        [UNKNOWN, SAFE, OPEN].includes(state[other]) &&
        !pocket.includes(other) &&
        varies((mines) => seenFrom(other, mines)),
    );
    // A number that can tell the ways apart has its other cells in the pocket too.
    const [number] = onlookers
      .filter((other) => state[other] === OPEN)
      .sort((a, b) => outsideOf(a).length - outsideOf(b).length);
    if (number === undefined) return onlookers.length === 0 && !varies((mines) => mines.length);
    for (const added of outsideOf(number)) {
      pocket.push(added);
      ways = ways.flatMap((mines) => [mines, [...mines, added]]);
    }
    ways = ways.filter((mines) => seenFrom(number, mines) === need[number]);
  }
  return false;
}
