import type { Deadline } from "../common/deadline.js";
import type { GameTypes } from "./types.js";
/** What the user asked for, as typed. A game may take `options` of its own besides these. */
export interface Order {
  readonly size?: string;
  readonly difficulty?: string;
  readonly [option: string]: string | boolean | undefined;
}

export interface Choice {
  readonly label: string;
  readonly order: Order;
}

/** One field of an order, as `--help` describes it. */
export interface OrderOption {
  readonly help: string;
  readonly isFlag?: boolean;
  readonly choices?: readonly string[];
}

/**
 * Makes puzzles. The result depends on the order and the seed alone, and the deadline can only stop the work by
 * throwing. An order that cannot be met throws a Refusal.
 */
export interface Setter<T extends GameTypes = GameTypes> {
  /** A new game. It may leave something to be settled by the first move. */
  readonly deal: (order: Order, seed: string, deadline?: Deadline) => T["puzzle"];
  /** Puzzle number `index` of a batch, counted from 1, with nothing left to settle. Without it, `deal` serves. */
  readonly generate?: (order: Order, seed: string, index: number, deadline?: Deadline) => T["file"];
  readonly options?: Readonly<Record<string, OrderOption>>;
  /** What a picker offers. */
  readonly sizes?: readonly Choice[];
  readonly levels?: readonly Choice[];
  readonly daily?: Order;
  /** The order for another puzzle of the same kind. */
  readonly orderLike?: (puzzle: T["puzzle"]) => Order;
}
