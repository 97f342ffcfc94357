import type { Puzzle } from "./game.js";

/** What the user asked for, as typed. */
export interface Order {
  readonly size?: string;
  readonly fleet?: string;
  readonly difficulty?: string;
  readonly random?: boolean;
}

export interface Choice {
  readonly label: string;
  readonly order: Order;
}

/** Makes puzzles. The result depends on the arguments alone; an order that cannot be met throws an InputError. */
export interface Setter<F = Puzzle, P = Puzzle> {
  readonly options: readonly (keyof Order)[];
  readonly sizes: readonly Choice[];
  readonly levels: readonly Choice[];
  readonly daily: Order;
  /** Puzzle number `index` of a batch, counted from 1. */
  generate(order: Order, seed: string, index: number): F;
  /** A new game. Unlike a generated puzzle, it may leave something to be settled by the first move. */
  deal(order: Order, seed: string): P;
}
