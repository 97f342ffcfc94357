import type { Deadline } from "../../common/deadline.js";
import type { Frontier } from "../solver/frontier.js";
import { groupAround } from "../solver/proofs.js";
import { numbersIn, type Refutation, RefutationSearch } from "../solver/refutation.js";
import type { Link } from "./links.js";
import { type Clue, cellsOf, clueAt, concluding, type MinesStep, type MinesTechnique } from "./step.js";

const SPOTS_COMPARED = 12;
const DEEPEST_CASES = 3;
const MOST_TRIES = 600;

/**
 * Steps for spots that are known to be certain, each by the shortest refutation of the opposite. The spots that no
 * number sees are all alike, so one stands for the rest.
 */
export function supposedSteps(
  technique: MinesTechnique,
  frontier: Frontier,
  certain: ReadonlyMap<number, boolean>,
  { numbers, usesCount }: { numbers: readonly number[]; usesCount: boolean },
  deadline: Deadline,
): MinesStep[] {
  const unseen = [...certain.keys()].filter((spot) => !frontier.isSeen(spot));
  const seen = new Set(numbers.flatMap((spot) => frontier.spotsIn(spot, frontier.around[spot])));
  const spots = [...unseen.slice(0, 1), ...[...seen].filter((spot) => certain.has(spot))].slice(0, SPOTS_COMPARED);
  const stepFor = (spot: number, refutation?: Refutation): MinesStep => {
    const conclusion = concluding(cellsOf(frontier, spot === unseen[0] ? unseen : [spot]), certain.get(spot) === true);
    const used = refutation ? numbersIn(refutation) : usesCount ? numbers : groupAround(frontier, spot);
    const clues = new Map(used.map((number) => [number, clueAt(frontier, number)]));
    const { minesLeft } = frontier;
    const links = (): Link[] => {
      const supposed = concluding([frontier.cellOf(spot)], !certain.get(spot));
      return [
        { kind: "supposes", depth: 0, conclusion: supposed },
        ...(refutation
          ? linksOf(frontier, clues, refutation, 0)
          : [{ kind: "tangled", clues: [...clues.values()], minesLeft: usesCount ? minesLeft : undefined } as const]),
        { kind: "reverses", depth: 0, conclusion },
      ];
    };
    return {
      technique,
      clues: [...clues.values()],
      ...conclusion,
      usesCount,
      length: refutation ? refutation.links + 1 : Infinity,
      links,
    };
  };
  const search = new RefutationSearch(frontier, usesCount, MOST_TRIES, deadline);
  for (let depth = 0; depth <= DEEPEST_CASES; depth++) {
    const found = spots.flatMap((spot) => search.refute(spot, !certain.get(spot), depth) ?? []);
    if (found.length > 0) return found.sort((a, b) => a.links - b.links).map((each) => stepFor(each.spot, each));
  }
  return spots.map((spot) => stepFor(spot));
}

/** What follows from a supposition, up to where it fails. `depth` is how many others it lies within. */
function linksOf(frontier: Frontier, clues: ReadonlyMap<number, Clue>, refutation: Refutation, depth: number): Link[] {
  const { consequences, clash, cases } = refutation;
  const cluesAt = (numbers: readonly number[]) => numbers.map((number) => clues.get(number) as Clue);
  const links = consequences.map(
    ({ number, spots, areMines }): Link => ({
      kind: "follows",
      clues: cluesAt([number]),
      conclusion: concluding(cellsOf(frontier, spots), areMines),
    }),
  );
  if (clash) {
    const { numbers, hasTooMany, count } = clash;
    if (count) return [...links, { kind: "miscounts", clues: cluesAt(numbers), hasTooMany, ...count }];
    return [...links, { kind: "breaks", clue: cluesAt(numbers)[0], hasTooMany }];
  }
  const [asMine, asSafe] = cases;
  const cell = frontier.cellOf(asMine.spot);
  return [
    ...links,
    { kind: "supposes", depth: depth + 1, conclusion: concluding([cell], true) },
    ...linksOf(frontier, clues, asMine, depth + 1),
    { kind: "reverses", depth: depth + 1, conclusion: concluding([cell], false) },
    ...linksOf(frontier, clues, asSafe, depth),
  ];
}
