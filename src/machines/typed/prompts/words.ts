import type { Aid } from "../../../games/contract/coach.js";
import type { LineEvent } from "../../meta.js";
import type { SessionEvent } from "../../session/context.js";

export const wordOf = ({ text }: LineEvent): string => text.trim().toLowerCase();

export const QUIT = ["q", "quit"];
export const YES = ["y", "yes"];
export const NO = ["n", "no"];

export const isQuit = (event: LineEvent): boolean => QUIT.includes(wordOf(event));

/** The whole words that mean the same in every game, and what each asks of the session. */
export function sessionWords(aids: readonly Aid[], help: string): Map<string, SessionEvent> {
  return new Map<string, SessionEvent>([
    ...(["undo", "redo", "bookmark", "return", "accept", "restart"] as const).map((type) => [type, { type }] as const),
    ...aids.map((aid) => [aid, { type: "ask", aid }] as const),
    ["help", { type: "remark", text: `${help}\n${COMMON_HELP}` }],
  ]);
}

const COMMON_HELP = `undo, redo         take a move back, or make it again
bookmark, return   mark this position, and go back to it
accept             keep the moves since the bookmark, and drop it
restart            undo every move, and drop the bookmark
q                  give up and see the solution
Ctrl-D             leave the game, saved, to resume later`;
