import type { AnyActorRef } from "xstate";
import { cellsWhere } from "../../games/common/grid.js";
import { range } from "../../games/common/lists.js";
import { gameCalled } from "../../games/contract/define.js";
import type { DrillSnapshot } from "../../machines/learn/drill.js";
import type { LearnSnapshot } from "../../machines/learn/index.js";
import { innermost, machinesUnder, type ScreenName } from "../../machines/meta.js";
import type { SessionSnapshot } from "../../machines/session/index.js";
import { drillPage, drillStageOf } from "../pages/drill.js";
import { editorPage } from "../pages/editor.js";
import { gamePage } from "../pages/game.js";
import { lessonPage, lessonStageOf } from "../pages/lesson.js";
import { type BoardPage, withGhosts } from "../pages/page.js";
import { replayPage } from "../pages/replay.js";
import { resultPage } from "../pages/result.js";
import type { Board } from "./moment.js";
import { machineOf } from "./tracer.js";

// The inspector shows no clock, so any time will do.
const ofGame = (snapshot: SessionSnapshot) => gamePage(snapshot, 0);

/** For each screen that may have a board: the page that the shells draw there. */
const PAGES: Partial<Record<ScreenName, (snapshot: never) => BoardPage | undefined>> = {
  game: ofGame,
  result: resultPage,
  replay: replayPage,
  editor: editorPage,
  drill: (snapshot: DrillSnapshot) => drillPage(drillStageOf(snapshot), snapshot.context),
  learn(snapshot: LearnSnapshot) {
    const stage = lessonStageOf(snapshot);
    return stage && lessonPage(stage, snapshot.context);
  },
};

/** A typed game has no page for its result, and ends on its last board. */
function hasEndedGame(actor: AnyActorRef): boolean {
  const snapshot = actor.getSnapshot();
  return (
    machineOf(actor)?.id === "session" && snapshot.status !== "stopped" && snapshot.context.play.status !== "playing"
  );
}

/** The page that the player is shown, and its machine. The first of `actors` is the root. */
export function frontOf(actors: readonly AnyActorRef[]): { actor: AnyActorRef; page?: BoardPage } | undefined {
  const found = innermost(machinesUnder(actors[0]), "screen");
  if (found) return { actor: found.actor, page: PAGES[found.value]?.(found.actor.getSnapshot() as never) };
  const ended = actors.findLast(hasEndedGame);
  return ended && { actor: ended, page: ofGame(ended.getSnapshot()) };
}

/** Follows the pages that the player is shown, and gives the board of each. */
export function boardWatcher(): (page: BoardPage) => Board {
  let last: BoardPage | undefined;
  let changed: readonly number[] = [];

  return (page) => {
    const { view, overlay, headline, message = [], subtitle } = page;
    const before = last?.subtitle === subtitle && last.view.cells.length === view.cells.length ? last.view : undefined;
    const differing = before ? cellsWhere(view.cells, (glyph, cell) => glyph !== before.cells[cell]) : [];
    if (!before || differing.length > 0) changed = differing;
    last = page;

    // Only what is on the screen is taken. A page also holds words that wait to be asked for, such as its `reading`.
    const told = { caption: subtitle, words: [headline ?? [], message].flat().map(({ text }) => text) };
    if (page.isBoardHidden) return told;
    const { picture, labels, blank, valueGlyphs } = gameCalled(page.game).look;
    const lines = range(view.height + view.width).map((line) => labels.line(view, line));
    const drawn = picture(withGhosts(view, overlay ?? {}));
    return { ...told, drawing: { picture: drawn, overlay, blank, valueGlyphs, labels: lines, changed } };
  };
}
