import { type Chain, splitAlong } from "../solver/chains.js";
import type { Frontier } from "../solver/frontier.js";
import { type Bound, exactly, type Link } from "./links.js";
import { type Clue, cellsOf, clueAt, concluding, type MinesStep, type MinesTechnique } from "./step.js";

/** A number's place in a chain. */
interface Member {
  readonly clue: Clue;
  readonly limits: boolean;
  /** The cells that it passes on to the next number, and those that the chain settles. */
  readonly passed: readonly number[];
  readonly own: readonly number[];
}

export function chainStep(technique: MinesTechnique, frontier: Frontier, chain: Chain): MinesStep {
  const members = splitAlong(frontier, chain).map(({ spot, limits, passed, own }): Member => {
    const cellsIn = (mask: number) => cellsOf(frontier, frontier.spotsIn(spot, mask));
    return { clue: clueAt(frontier, spot), limits, passed: cellsIn(passed), own: cellsIn(own) };
  });
  const ownOf = (limits: boolean) => [...new Set(members.flatMap((each) => (each.limits === limits ? each.own : [])))];
  const clues = members.map(({ clue }) => clue);
  return { technique, clues, safe: ownOf(true), mines: ownOf(false), links: () => linksOf(members) };
}

/** The argument runs from both ends to one number near the middle, settles its cells, and then those of the rest. */
function linksOf(members: readonly Member[]): Link[] {
  const between: Bound[] = [];
  for (const { clue, limits, passed, own } of members.slice(0, -1))
    between.push(exactly(clue.need - (between.at(-1)?.mines ?? 0) - (limits ? 0 : own.length), passed));
  const offCentre = (at: number) => Math.abs(2 * at - members.length + 1) + Number(members[at].limits) / 2;
  const places = [...members.keys()];
  const settling = places.filter((at) => members[at].own.length > 0).sort((a, b) => offCentre(a) - offCentre(b));
  const [focus] = settling;
  const inner = (at: number) => between[at < focus ? at : at - 1];
  const outer = (at: number) => between[at < focus ? at - 1 : at];
  /** What a number is told by its neighbour in the chain. */
  const told = (at: number, bound?: Bound): Bound[] =>
    bound ? [{ ...bound, is: members[at].limits ? "at least" : "at most" }] : [];

  const passes = [...places.slice(0, focus), ...places.slice(focus + 1).reverse()].map((at): Link => {
    const { clue, limits, own } = members[at];
    const [before] = told(at, outer(at));
    if (!before && own.length === 0) return { kind: "passes", clue, holds: inner(at) };
    const gets: Bound | undefined = limits
      ? before
      : { cells: [...(before?.cells ?? []), ...own], is: "at most", mines: clue.need - inner(at).mines };
    return { kind: "passes", clue, gets, holds: { ...inner(at), is: limits ? "at most" : "at least" } };
  });
  const settled = new Set<number>();
  const settles = settling.flatMap((at): Link[] => {
    const { clue, limits, own } = members[at];
    if (own.every((cell) => settled.has(cell))) return [];
    for (const cell of own) settled.add(cell);
    const conclusion = concluding(own, !limits);
    return at === focus
      ? [{ kind: "settles", clue, gets: [...told(at, between[at - 1]), ...told(at, between[at])], conclusion }]
      : [{ kind: "settles", clue, exact: inner(at), gets: told(at, outer(at)), conclusion }];
  });
  return [...passes, ...settles];
}
