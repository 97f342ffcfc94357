import type { CarriedOut } from "../../events/play/intents.js";
import type { AnyPlay, Play } from "../../events/play/play.js";
import type { GameEvent } from "../../events/play/schema.js";
import type { Advice, Aid, Click } from "../../games/contract/coach.js";
import type { Command } from "../../games/contract/types.js";
import type { LineEvent } from "../meta.js";

export interface SessionInput {
  readonly play: AnyPlay;
  /** A clock in milliseconds that never goes back. */
  readonly now: () => number;
  readonly asksInitials?: boolean;
  /** Whether the game's chore, such as the last flags, is done for the player. */
  readonly doesChores?: boolean;
}

/** A drag gives `command` each cell that it passes, if that shows the glyph `over`. */
export interface Brush {
  readonly over: string;
  readonly command: Command;
}

export interface SessionContext extends SessionInput {
  readonly play: Play;
  /** What the clock would have read at the start, had the game been played in one go. It is unset while stopped. */
  readonly origin?: number;
  /** What the rules made of the latest command, undo or redo, until that is recorded. */
  readonly decision?: CarriedOut;
  readonly aid?: Aid;
  /** The latest hint, refusal or remark. The next move clears it. */
  readonly advice?: Advice;
  /** The link of the advice's argument that is on show. */
  readonly link: number;
  readonly drag?: Brush & { readonly cell: number; readonly hasPainted: boolean };
}

export type SessionEvent =
  | LineEvent
  /** `click` says which kind of click is wasted if the command makes no move. */
  | { readonly type: "command"; readonly command: Command; readonly click?: Click }
  | { readonly type: "press"; readonly cell: number; readonly brush: Brush }
  | { readonly type: "dragTo" | "draft"; readonly cell: number }
  | { readonly type: "ask"; readonly aid: Aid }
  | { readonly type: "remark"; readonly text: string }
  | { readonly type: "replay"; readonly events: readonly GameEvent[] }
  | { readonly type: "undo" | "redo" | "bookmark" | "return" | "accept" | "restart" | "release" | "look" | "cancel" }
  | { readonly type: "explain" | "nextLink" | "previousLink" | "followHint" }
  | { readonly type: "offerToGiveUp" | "giveUp" | "pause" | "carryOn" | "leave" };

/** The time to show on a clock. */
export const timePlayed = ({ play, now, origin }: SessionContext): number =>
  origin === undefined || play.status !== "playing" ? play.ms : Math.max(play.ms, Math.round(now() - origin));
