import { gameOf } from "../../games/contract/define.js";
import type { View } from "../../games/contract/types.js";
import { lastChanged } from "../play/history.js";
import type { Log } from "../play/log.js";
import { viewOf, walk } from "../play/play.js";
import type { GameEvent } from "../play/schema.js";
import { isStep } from "../play/schema.js";
import { depthOf } from "../store/undo.js";

/** A mark is taken back "at once" within this time, and by one of this many next moves. A drag is one move. */
const AT_ONCE = { ms: 3000, moves: 3 };

/** What a review can learn about a move only from later in the game. Moves are given by their steps. */
export interface Hindsight {
  readonly last: View;
  /** Each line of play that began at a bookmark and was taken back to it, without showing anything hidden. */
  readonly trials: readonly (readonly number[])[];
  /** The marks that were taken back at once, with no help. */
  readonly takenBack: ReadonlySet<number>;
  /** The moves that only did the chore at the end, whoever made them. */
  readonly chores: ReadonlySet<number>;
}

interface FreshMark {
  readonly step: number;
  readonly ms: number;
  readonly moves: number;
  /** Those of its cells that have not changed again. */
  readonly standing: Set<number>;
}

/** Collects the marks that are taken back at once. `see` is called with each step, and the cells that it changed. */
function watchMarks() {
  const takenBack = new Set<number>();
  let fresh: FreshMark[] = [];
  let moves = 0;
  function see(event: GameEvent, step: number, changed: readonly number[], isMark: boolean): void {
    if (!("joined" in event)) moves++;
    fresh = fresh.filter((mark) => event.ms - mark.ms <= AT_ONCE.ms && moves - mark.moves <= AT_ONCE.moves);
    for (const mark of fresh) {
      for (const cell of changed) mark.standing.delete(cell);
      if (mark.standing.size === 0) takenBack.add(mark.step);
    }
    if (isMark && changed.length > 0) fresh.push({ step, ms: event.ms, moves, standing: new Set(changed) });
  }
  return { takenBack, see, forget: () => fresh.splice(0) };
}

export function hindsightOf(log: Log): Hindsight {
  const [{ rules }, { play, take }, marks] = [gameOf(log), walk(log.started), watchMarks()];
  const [trials, chores] = [[] as number[][], new Set<number>()];
  let tried: number[] = [];
  let hasShown = false;
  for (const event of log.events) {
    const wasChoreDue = isStep(event) && rules.chore(play.board);
    take(event);
    const reveals = event.type === "moved" && rules.reveals(event.move);
    if (wasChoreDue && (play.status === "won" || (play.status === "playing" && rules.chore(play.board))))
      chores.add(play.steps);
    if (isStep(event)) marks.see(event, play.steps, lastChanged(play), event.type === "moved" && !reveals);
    if (event.type === "helped") marks.forget();

    if (play.bookmark !== undefined && depthOf(play) > play.bookmark) {
      if (event.type === "moved" || event.type === "redone") tried.push(play.steps);
      hasShown ||= reveals;
    } else {
      if (event.type === "undone" && tried.length > 0 && !hasShown) trials.push(tried);
      [tried, hasShown] = [[], false];
    }
  }
  return { last: viewOf(play), trials, takenBack: marks.takenBack, chores };
}
