import type { Deadline } from "../common/deadline.js";
import type { GameTypes } from "./types.js";

/** What the user asked for, as typed. */
export interface Order {
  readonly size?: string;
  readonly fleet?: string;
  readonly difficulty?: string;
  readonly random?: boolean;
  readonly start?: string;
  readonly pencil?: boolean;
}

export interface Choice {
  readonly label: string;
  readonly order: Order;
}

/**
 * Makes puzzles. The result depends on the order and the seed alone, and the deadline can only stop the work by
 * throwing. An order that cannot be met throws a Refusal.
 */
export interface Setter<T extends GameTypes = GameTypes> {
  readonly options: readonly (keyof Order)[];
  readonly sizes: readonly Choice[];
  readonly levels: readonly Choice[];
  readonly daily: Order;
  /** Puzzle number `index` of a batch, counted from 1. */
  readonly generate: (order: Order, seed: string, index: number, deadline?: Deadline) => T["file"];
  /** A new game. Unlike a generated puzzle, it may leave something to be settled by the first move. */
  readonly deal: (order: Order, seed: string, deadline?: Deadline) => T["puzzle"];
}
