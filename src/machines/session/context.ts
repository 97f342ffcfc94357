import type { CarriedOut } from "../../events/play/intents.js";
import type { Play } from "../../events/play/play.js";
import type { GameEvent } from "../../events/play/schema.js";
import type { Advice, Aid, Click } from "../../games/contract/coach.js";
import type { Brush } from "../../games/contract/look.js";
import type { AnyTypes, GameTypes } from "../../games/contract/types.js";
import type { LineEvent } from "../meta.js";

export interface SessionInput<T extends GameTypes = AnyTypes> {
  readonly play: Play<T>;
  /** How the host knows the log that the events are saved to. */
  readonly log?: string;
  readonly asksInitials?: boolean;
  /** Whether the game's chore, such as the last flags, is done for the player. */
  readonly doesChores?: boolean;
  /** Whether the machine that invokes it takes a request for another game. */
  readonly offersAnother?: boolean;
}

export interface SessionContext<T extends GameTypes = GameTypes> extends SessionInput<T> {
  /** The clock's latest reading, in milliseconds. */
  readonly now: number;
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

export type SessionEvent<T extends GameTypes = GameTypes> =
  | LineEvent
  /** If the command makes no move and has a `click`, a wasted click of that kind is logged at `cell`. */
  | { readonly type: "command"; readonly command: T["command"]; readonly click?: Click; readonly cell?: number }
  | { readonly type: "press"; readonly cell: number; readonly brush: Brush<T["command"]> }
  | { readonly type: "dragTo" | "draft"; readonly cell: number }
  | { readonly type: "ask"; readonly aid: Aid }
  | { readonly type: "remark"; readonly text: string }
  | { readonly type: "replay"; readonly events: readonly GameEvent<T>[] }
  | { readonly type: "undo" | "redo" | "bookmark" | "return" | "accept" | "restart" | "release" | "look" | "cancel" }
  | { readonly type: "explain" | "nextLink" | "previousLink" | "followHint" }
  | { readonly type: "offerToGiveUp" | "giveUp" | "pause" | "carryOn" | "leave" | "another" };

/** The time played when the clock reads `now`. */
export const timePlayed = ({ play, origin }: SessionContext, now: number): number =>
  origin === undefined || play.status !== "playing" ? play.ms : Math.max(play.ms, Math.round(now - origin));
