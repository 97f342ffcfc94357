import * as v from "valibot";
import { byType, wholeNumber } from "../../games/common/schemas.js";
import { AIDS, type Aid, CLICKS, type Click } from "../../games/contract/coach.js";
import type { AnyGame } from "../../games/contract/game.js";
import type { GameTypes } from "../../games/contract/types.js";
import { timestamp } from "../store/lines.js";
import { initialsOf } from "./initials.js";

/** Each version only adds to the one before, so one reader serves them all. */
export const LOG_VERSION = 3;

/** The first event of a log. With it, the log needs nothing else to be replayed. */
export interface Started<T extends GameTypes = GameTypes> {
  readonly type: "started";
  readonly version: number;
  /** An ISO date and time. */
  readonly at: string;
  readonly puzzle: T["puzzle"];
  /** The log that this one goes on from. Its first steps are copied here. */
  readonly parent?: { readonly id: string; readonly step: number };
  /** Who played, if it was not a person at this program. */
  readonly player?: "solver" | "imported";
  /** Where an imported game came from. */
  readonly source?: {
    readonly program: string;
    readonly player?: string;
    readonly file?: string;
    /** The name of the rules that it was played by, unless those are the classic ones. */
    readonly mode?: string;
    /** Set if, by those rules, the program changes what is hidden to rescue or punish a guess. */
    readonly rigged?: true;
  };
}

/** How a move came to be made. */
export interface Manner {
  readonly hinted?: true;
  /** It is undone together with the move before, as the cells of one drag are. */
  readonly joined?: true;
}

/** What can happen in a game, before it is given its time. */
export type UntimedEvent<T extends GameTypes = GameTypes> =
  | ({ readonly type: "moved"; readonly move: T["move"] } & Manner)
  | { readonly type: "undone" | "redone" | "bookmarked" | "unbookmarked" | "paused" | "gave-up" }
  | { readonly type: "helped"; readonly aid: Aid }
  /** A draft mark, which is one of `rules.values`, was put on a cell or taken off. */
  | { readonly type: "drafted"; readonly cell: number; readonly value: string | null }
  /** A click that made no move. It has no cell if it was off the board, or was logged before version 3. */
  | { readonly type: "wasted"; readonly click: Click; readonly cell?: number }
  | { readonly type: "signed"; readonly initials: string };

export type GameEvent<T extends GameTypes = GameTypes> = UntimedEvent<T> & {
  /** The time played when it happened. */
  readonly ms: number;
  /** The date and time, on an event that follows a break in play. Other events' dates follow from their `ms`. */
  readonly at?: string;
};

export const isStep = ({ type }: { readonly type: string }): boolean =>
  type === "moved" || type === "undone" || type === "redone";

const flag = v.optional(v.literal(true));
const text = v.optional(v.string());

export const startedSchema = (rules: AnyGame["rules"]): v.GenericSchema<unknown, Started> =>
  v.object({
    type: v.literal("started"),
    version: wholeNumber(1, LOG_VERSION),
    at: timestamp,
    puzzle: rules.puzzleSchema,
    parent: v.optional(v.object({ id: v.string(), step: wholeNumber(0) })),
    player: v.optional(v.picklist(["solver", "imported"])),
    source: v.optional(v.object({ program: v.string(), player: text, file: text, mode: text, rigged: flag })),
  });

const time = { ms: wholeNumber(0), at: v.optional(timestamp) };
const initials = v.pipe(
  v.string(),
  v.check((text) => text !== "" && initialsOf(text) === text, "must be one to three capitals or digits"),
);

export const eventSchema = (rules: AnyGame["rules"]): v.GenericSchema<unknown, GameEvent> =>
  byType([
    v.object({ type: v.picklist(["moved"]), ...time, move: rules.moveSchema, hinted: flag, joined: flag }),
    v.object({ type: v.picklist(["undone", "redone", "bookmarked", "unbookmarked", "paused", "gave-up"]), ...time }),
    v.object({ type: v.picklist(["helped"]), ...time, aid: v.picklist(AIDS) }),
    v.object({
      type: v.picklist(["drafted"]),
      ...time,
      cell: wholeNumber(0),
      value: v.nullable(v.picklist(rules.values)),
    }),
    v.object({ type: v.picklist(["wasted"]), ...time, click: v.picklist(CLICKS), cell: v.optional(wholeNumber(0)) }),
    v.object({ type: v.picklist(["signed"]), ...time, initials }),
  ]);
