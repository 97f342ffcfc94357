import { useEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../app/pages/page.js";
import { said } from "../../app/pages/page.js";
import { type ReplayPage as Page, replayPage } from "../../app/pages/replay.js";
import { capitalised } from "../../games/common/words.js";
import type { ReplayActor } from "../../machines/replay/replay.js";
import { BoardView } from "../parts/board-view.js";
import { IconButton } from "../parts/icons.js";
import { Summary } from "./replay-summary.js";
import { Timeline } from "./replay-timeline.js";
import "./replay.css";

const READABLE_CELL_PX = 26;
const ARROWS = ["left", "right", "up", "down"];
const FOCUS_EVENTS = ["focusin", "focusout"];

/** What has a button in the bar. The timeline has its own, and the rest are behind More. */
function barOf({ part, isRunning, controls }: Page): (Action | undefined)[] {
  const { previousLink, nextLink, hide, retry, play, slower, faster, why, keyMove, nextFault, close } = controls;
  if (isRunning) return [play, slower, faster];
  if (part === "reason") return [previousLink, nextLink, hide, retry];
  if (part === "summary") return [play, keyMove ?? nextFault, retry, close];
  return [play, nextFault, why, retry];
}

function wordsOf({ part, headline, message, earlier = [], move, report, isRunning }: Page): Partial<Page> {
  if (part === "summary") return report ? { message: report.notes.map((note) => said(note, "quiet")) } : {};
  const named = headline ? { ...headline, text: `${headline.text}: ${move}` } : said(capitalised(move), "strong");
  if (earlier.length > 0) return { headline: undefined, earlier: [named, ...earlier] };
  // Nobody can read a reason at the pace of play.
  return { headline: named, message: isRunning ? [] : message };
}

/** Whether the player has tabbed to the board, as a screen reader's user does. The arrows then move over its cells. */
function useIsOnBoard(): boolean {
  const [isOnBoard, setOnBoard] = useState(false);
  useEffect(() => {
    const look = () => setOnBoard(document.activeElement?.matches("[role=grid]:focus-visible") === true);
    for (const type of FOCUS_EVENTS) addEventListener(type, look);
    return () => {
      for (const type of FOCUS_EVENTS) removeEventListener(type, look);
    };
  }, []);
  return isOnBoard;
}

/** A saved game, a step at a time, with its review. */
export function ReplayPage({ actor }: { actor: ReplayActor }) {
  const [snapshot, shown, isOnBoard] = [actor.getSnapshot(), useRef<Page>(undefined), useIsOnBoard()];
  // A viewer that has closed stays on show until the next page is ready.
  if (snapshot.status === "active" || !shown.current) shown.current = replayPage(snapshot);
  const page = shown.current;
  const bar = barOf(page).flatMap((action) => action ?? []);
  const { takeOver, previousFault } = page.controls;
  // These two have no other button, so they come first behind More.
  const others = [...new Set([takeOver, previousFault, ...page.actions])].flatMap((action) =>
    action && !bar.some(({ name }) => name === action.name) ? action : [],
  );
  const actions = [...bar, ...others].map((action) => ({
    ...action,
    isMain: bar.includes(action),
    keys: action.keys.filter((key) => !(isOnBoard && ARROWS.includes(key))),
  }));
  return (
    <BoardView
      actor={actor}
      page={{ ...page, ...wordsOf(page), actions }}
      isWordy
      cellSize={page.isRunning || page.part === "summary" ? 0 : READABLE_CELL_PX}
      buttons={
        page.controls.end &&
        page.lastPlace > page.steps && (
          <IconButton icon="summary" label="Summary" onClick={() => actor.send({ type: "toEnd" })} />
        )
      }
      inset={page.part === "summary" && <Summary actor={actor} page={page} />}
    >
      <Timeline actor={actor} page={page} />
    </BoardView>
  );
}
