import type { Frame } from "../../contract/technique.js";
import { type Clue, type Conclusion, ghostsOf, settledIn } from "./step.js";

/** How many mines some cells hold. */
export interface Bound {
  readonly cells: readonly number[];
  readonly is: "at least" | "at most" | "exactly";
  readonly mines: number;
}

export const exactly = (mines: number, cells: readonly number[]): Bound => ({ cells, is: "exactly", mines });

/** What one sentence of an argument claims. Its words and its picture are both made from this. */
export type Link =
  /** A number, with what it `gets` from some of its cells, bounds the mines in others. */
  | { readonly kind: "passes"; readonly clue: Clue; readonly gets?: Bound; readonly holds: Bound }
  /** A number, with what it `gets`, settles its other cells. `exact` is a bound that the links so far make exact. */
  | {
      readonly kind: "settles";
      readonly clue: Clue;
      readonly exact?: Bound;
      readonly gets: readonly Bound[];
      readonly conclusion: Conclusion;
    }
  /** A number needs more than another allows in the cells that they share. */
  | {
      readonly kind: "outnumbers";
      readonly clue: Clue;
      readonly other: Clue;
      readonly shared: readonly number[];
      readonly conclusion: Conclusion;
    }
  /** After the links so far, these numbers have all their mines, or just enough cells for them. */
  | { readonly kind: "follows"; readonly clues: readonly Clue[]; readonly conclusion: Conclusion }
  /** What is left of the count, after numbers that share no cell, settles every other cell. */
  | {
      readonly kind: "counts";
      readonly clues: readonly Clue[];
      readonly minesLeft: number;
      readonly conclusion: Conclusion;
    }
  /** A supposition is made, or has failed and is reversed. `depth` is how many others it lies within. */
  | { readonly kind: "supposes" | "reverses"; readonly depth: number; readonly conclusion: Conclusion }
  | { readonly kind: "breaks"; readonly clue: Clue; readonly hasTooMany: boolean }
  /** With `hasTooMany`, the numbers need `bound` mines. Without, the covered cells have room for only `bound`. */
  | {
      readonly kind: "miscounts";
      readonly clues: readonly Clue[];
      readonly hasTooMany: boolean;
      readonly minesLeft: number;
      readonly bound: number;
    }
  /** These numbers, and the count if it is given, cannot all be met, but it takes too many cases to show. */
  | { readonly kind: "tangled"; readonly clues: readonly Clue[]; readonly minesLeft?: number };

/** What each link lights, with all that is supposed or concluded by then. */
export function picturesOf(links: readonly Link[]): Omit<Frame, "text">[] {
  let ghosts: ReturnType<typeof ghostsOf> = [];
  const beforeSupposing: (typeof ghosts)[] = [];
  let supposed: readonly number[] = [];
  return links.map((link) => {
    if (link.kind === "supposes") [beforeSupposing[link.depth], supposed] = [ghosts, settledIn(link.conclusion)];
    if (link.kind === "reverses") ghosts = beforeSupposing[link.depth];
    if ("conclusion" in link) ghosts = [...ghosts, ...ghostsOf(link.conclusion)];
    const cells = cellsSpokenOf(link);
    if ("conclusion" in link || link.kind === "passes") return { lit: cells, ghosts };
    return { clash: cells.length > 0 ? cells : supposed, ghosts };
  });
}

function cellsSpokenOf(link: Link): number[] {
  switch (link.kind) {
    case "passes":
      return [link.clue.cell, ...link.holds.cells];
    case "settles": {
      const bounds = link.exact ? [link.exact] : link.gets;
      return [link.clue.cell, ...(bounds.length > 0 ? bounds.flatMap(({ cells }) => cells) : link.clue.found)];
    }
    case "outnumbers":
      return [link.other.cell, link.clue.cell, ...link.shared];
    case "supposes":
    case "reverses":
      return settledIn(link.conclusion);
    case "breaks":
      return [link.clue.cell];
    default:
      return link.clues.map(({ cell }) => cell);
  }
}
