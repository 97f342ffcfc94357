import type { Bitboard } from "../solver/board/bitboard.js";
import type { Fleet } from "../solver/board/fleet.js";
import type { Names } from "./names.js";

/** Part of the board, and what to call it. */
export interface Sight {
  /** Only what can open an argument needs one, since a nudge names no more. */
  readonly name?: string;
  readonly lit?: readonly number[];
  readonly lines?: readonly number[];
}

/** A ship that is supposed to lie in one of a few places. So far only the cells that they share are marked. */
export interface SupposedShip {
  readonly places: readonly (readonly number[])[];
  readonly covers: readonly number[];
}

/** What the reader has before them at one link of an argument. */
export interface Situation {
  readonly board: Bitboard;
  readonly fleet: Fleet;
  readonly supposed: readonly SupposedShip[];
}

/**
 * What one link of an argument claims. Its `facts` are plain data, in cells and in lines numbered as they are lettered.
 * Its words are made from them and cannot see the board, so a test that checks the facts has checked the sentence.
 */
export interface Statement<Facts = object> {
  readonly kind: string;
  readonly facts: Facts;
  /** A sentence with neither capital nor full stop. */
  readonly say: (names: Names) => string;
  /** What it rests on. */
  readonly look: (names: Names) => Sight;
}

/** How a kind of statement is read off the board, and put into words and a picture. */
export interface Wording<Input, Facts, Added = unknown> {
  readonly facts: (input: Input) => Facts;
  readonly say: (facts: Facts & Added, names: Names) => string;
  readonly look: (facts: Facts & Added, names: Names) => Sight;
}

export const stating =
  <Input, Facts>(kind: string, wording: Wording<Input, Facts>) =>
  (input: Input): Statement<Facts> => {
    const facts = wording.facts(input);
    return { kind, facts, say: (names) => wording.say(facts, names), look: (names) => wording.look(facts, names) };
  };
