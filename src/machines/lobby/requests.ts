import type { Order } from "../../games/contract/setter.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { SessionInput } from "../session/context.js";
import { unprovided } from "../work.js";
/** A game to play. A `log` is a saved game's id, or the ticket of one that the application has open. */
export type GameRequest =
  | { readonly type: "new"; readonly game: string; readonly order: Order; readonly seed?: string }
  /** With no `day`, it is today's. */
  | { readonly type: "daily"; readonly game: string; readonly order: Order; readonly day?: string }
  /** A puzzle from its start. One that is `visited` goes on from where it was left, and does not wait to be solved. */
  | { readonly type: "puzzle" | "visit"; readonly puzzle: Puzzle }
  | { readonly type: "continue" | "again"; readonly log: string }
  | { readonly type: "branch"; readonly log: string; readonly step: number };

/** A list to choose from: all that there is to do, the daily puzzles of earlier days, the saved games, or the puzzles of a file. */
export type ListRequest =
  { readonly type: "home" | "days" | "saved" } | { readonly type: "contents"; readonly puzzles: readonly Puzzle[] };

/** With no `step`, a replay runs from its start. */
export type WatchRequest = { readonly type: "watch"; readonly log: string; readonly step?: number | "end" };

export type LessonRequest =
  /** With no `course`, the player chooses one. */
  | { readonly type: "learn"; readonly course?: string; readonly seed?: string; readonly count?: number }
  /** The move that was made at a step of a game, as a drill. */
  | { readonly type: "retry"; readonly log: string; readonly step: number };

export type EditRequest = { readonly type: "edit"; readonly game: string };
export type ResultRequest = { readonly type: "result"; readonly log: string };

/** Where to go next. These are the lobby's events. */
export type PageRequest =
  | GameRequest
  | ListRequest
  | ResultRequest
  | WatchRequest
  | LessonRequest
  | EditRequest
  | { readonly type: "progress" }
  | { readonly type: "quit" };

/** Every machine that starts a game does so through this actor. It deals, solves or reads, and fails with a Refusal. */
export const openGame = unprovided<SessionInput, GameRequest>("openGame");
