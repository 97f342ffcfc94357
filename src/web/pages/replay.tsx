import type { Action } from "../../app/pages/page.js";
import { said } from "../../app/pages/page.js";
import { type ReplayPage as Page, replayPage } from "../../app/pages/replay.js";
import { capitalised } from "../../games/common/words.js";
import type { ReplayActor } from "../../machines/replay/replay.js";
import { BoardView } from "../parts/board-view.js";
import { Summary } from "./replay-summary.js";
import { Timeline } from "./replay-timeline.js";
import "./replay.css";

/** What has a button in the bar. The timeline has its own, and the rest are behind More. */
function barOf({ part, isRunning, controls }: Page): (Action | undefined)[] {
  const { previousLink, nextLink, hide, retry, play, slower, faster, why, keyMove, nextFault, end, close } = controls;
  if (isRunning) return [slower, play, faster, end];
  if (part === "reason") return [previousLink, nextLink, hide, retry];
  if (part === "summary") return [keyMove ?? nextFault, play, retry, close];
  return [why, retry, nextFault, play, end].filter(Boolean).slice(0, 4);
}

function wordsOf({ part, headline, message, move, report, isRunning }: Page): Partial<Page> {
  if (part === "summary") return report ? { message: report.notes.map((note) => said(note, "quiet")) } : {};
  return {
    headline: headline ? { ...headline, text: `${headline.text}: ${move}` } : said(capitalised(move), "strong"),
    // Nobody can read a reason at the pace of play.
    message: isRunning ? [] : message,
  };
}

/** A saved game, a step at a time, with its review. */
export function ReplayPage({ actor }: { actor: ReplayActor }) {
  const page = replayPage(actor.getSnapshot());
  const bar = barOf(page).flatMap((action) => action ?? []);
  const others = page.actions.filter((action) => !bar.includes(action));
  const actions = [
    ...bar.map((action) => ({ ...action, isMain: true })),
    ...others.map((action) => ({ ...action, isMain: false })),
  ];
  return (
    <BoardView
      actor={actor}
      page={{ ...page, ...wordsOf(page), actions }}
      isWordy
      inset={page.part === "summary" && <Summary actor={actor} page={page} />}
    >
      <Timeline actor={actor} page={page} />
    </BoardView>
  );
}
