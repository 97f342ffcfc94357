import type { AnyGame } from "../games/contract/game.js";
import type { Order } from "../games/contract/setter.js";
import type { Puzzle } from "../games/contract/types.js";
import type { SessionInput } from "./session/context.js";
import { unprovided } from "./work.js";

/** A game to play. */
export type GameRequest =
  | { readonly type: "new"; readonly game: AnyGame; readonly order: Order; readonly seed?: string }
  | { readonly type: "daily"; readonly game: AnyGame; readonly order: Order }
  | { readonly type: "puzzle"; readonly game: AnyGame; readonly puzzle: Puzzle }
  | { readonly type: "continue"; readonly path: string }
  /** The game on show, from one of its steps; or a new one like it. */
  | { readonly type: "branch"; readonly step: number }
  | { readonly type: "again" };

/** Every machine that starts a game does so through this actor. It deals, solves or reads, and fails with a Refusal. */
export const openGame = unprovided<SessionInput, GameRequest>("openGame");
