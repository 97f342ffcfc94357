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

/** A saved game, a step at a time, with its review. */
export function ReplayPage({ actor }: { actor: ReplayActor }) {
  const page = replayPage(actor.getSnapshot());
  const bar = barOf(page).flatMap((action) => action ?? []);
  const others = page.actions.filter(({ name }) => !bar.some((shown) => shown.name === name));
  const actions = [
    ...bar.map((action) => ({ ...action, isMain: true })),
    ...others.map((action) => ({ ...action, isMain: false })),
  ];
  return (
    <BoardView
      actor={actor}
      page={{ ...page, ...wordsOf(page), actions }}
      isWordy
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
