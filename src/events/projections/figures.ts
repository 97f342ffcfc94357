import type { Click, Figure } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Move } from "../../games/contract/types.js";
import { moveMadeBy } from "../play/history.js";
import type { Log } from "../play/log.js";
import { walk } from "../play/play.js";

/** A click that made no move, after `step` steps. It has no cell if it was off the board, or its log is an older one. */
export interface WastedClick {
  readonly step: number;
  readonly click: Click;
  readonly cell?: number;
}

/** The figures by which players compare games, such as 3BV/s, and the wasted clicks. The closing chore is left out. */
export function effortOf(log: Log): { figures: Figure[]; wastedClicks: WastedClick[] } {
  const { rules, coach } = gameOf(log);
  const [moves, wastedClicks] = [[] as Move[], [] as WastedClick[]];
  if (!coach?.figures) return { figures: [], wastedClicks };
  const { play, take } = walk(log.started);
  let ms = 0;
  for (const event of log.events) {
    if (!rules.chore(play.board)) {
      const move = moveMadeBy(event, play);
      if (move) moves.push(move);
      if (event.type === "wasted") wastedClicks.push({ step: play.steps, click: event.click, cell: event.cell });
      if (rules.isUnderWay(play.board) && event.type !== "signed") ms += event.ms - play.ms;
    }
    take(event);
  }
  const wasted = wastedClicks.map(({ click }) => click);
  return { figures: coach.figures(play.board, { moves, wasted, ms }), wastedClicks };
}
