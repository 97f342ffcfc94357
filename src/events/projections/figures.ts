import type { Click, Figure } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Move } from "../../games/contract/types.js";
import type { Log } from "../play/log.js";
import { walk } from "../play/play.js";
import { topOf } from "../store/stack.js";
/** The numbers by which a game's players compare their play. A chore at the end counts for nothing. */
export function figuresOf(log: Log): Figure[] {
  const { rules, coach } = gameOf(log);
  if (!coach?.figures) return [];
  const effort = { moves: [] as Move[], wasted: [] as Click[], ms: 0 };
  const { play, take } = walk(log.started);
  for (const event of log.events) {
    if (!rules.chore(play.board)) {
      const move = event.type === "moved" ? event.move : event.type === "redone" ? topOf(play.undone)?.move : undefined;
      if (move) effort.moves.push(move);
      if (event.type === "wasted") effort.wasted.push(event.click);
      if (rules.isUnderWay(play.board) && event.type !== "signed") effort.ms += event.ms - play.ms;
    }
    take(event);
  }
  return coach.figures(play.board, effort);
}
