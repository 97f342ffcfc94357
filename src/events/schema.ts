import * as v from "valibot";
import { AIDS, type Aid } from "../games/coach.js";
import type { Move, Puzzle, Rules } from "../games/game.js";
import { byType, wholeNumber } from "../games/input.js";
import { initialsOf } from "./roster.js";

export const LOG_VERSION = 1;

/** The first event of a log. With it, the log needs nothing else to be replayed. */
export interface Started {
  readonly type: "started";
  readonly version: number;
  /** An ISO date and time. */
  readonly at: string;
  readonly puzzle: Puzzle;
  /** The log that this one goes on from. Its first steps are copied here. */
  readonly parent?: { readonly id: string; readonly step: number };
  readonly player?: "solver";
}

/** What can happen in a game. */
export type Fact =
  | { readonly type: "moved"; readonly move: Move }
  | { readonly type: "undone" | "redone" | "bookmarked" | "paused" | "gave-up" }
  | { readonly type: "helped"; readonly aid: Aid }
  | { readonly type: "signed"; readonly initials: string };

/** A fact, and the time played when it happened, in milliseconds. */
export type GameEvent = Fact & { readonly ms: number };

export const isStep = ({ type }: Fact): boolean => type === "moved" || type === "undone" || type === "redone";

export const startedSchema = (rules: Rules): v.GenericSchema<unknown, Started> =>
  v.object({
    type: v.literal("started"),
    version: v.literal(LOG_VERSION),
    at: v.pipe(v.string(), v.isoTimestamp()),
    puzzle: rules.puzzleSchema,
    parent: v.optional(v.object({ id: v.string(), step: wholeNumber(0) })),
    player: v.optional(v.literal("solver")),
  });

const ms = wholeNumber(0);
const initials = v.pipe(
  v.string(),
  v.check((text) => text !== "" && initialsOf(text) === text, "must be one to three capitals or digits"),
);

export const eventSchema = (rules: Rules): v.GenericSchema<unknown, GameEvent> =>
  byType([
    v.object({ type: v.picklist(["moved"]), ms, move: rules.moveSchema }),
    v.object({ type: v.picklist(["undone", "redone", "bookmarked", "paused", "gave-up"]), ms }),
    v.object({ type: v.picklist(["helped"]), ms, aid: v.picklist(AIDS) }),
    v.object({ type: v.picklist(["signed"]), ms, initials }),
  ]);
