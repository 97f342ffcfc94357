import type { ActorRefFrom, AnyActorRef } from "xstate";
import { coursesPage, PROGRESS_NOTE } from "../../app/pages/courses.js";
import { drillPage, drillStageOf } from "../../app/pages/drill.js";
import { LEAVE, lessonPage, lessonStageOf, noticePage } from "../../app/pages/lesson.js";
import type { BoardPage } from "../../app/pages/page.js";
import { said } from "../../app/pages/page.js";
import { progressPage } from "../../app/pages/progress.js";
import { centreOf } from "../../games/common/grid.js";
import { gameCalled } from "../../games/contract/define.js";
import { dealtIn } from "../../machines/learn/context.js";
import { techniqueOf } from "../../machines/learn/course.js";
import type { drillMachine } from "../../machines/learn/drill.js";
import type { LearnActor } from "../../machines/learn/index.js";
import type { progressMachine } from "../../machines/learn/progress.js";
import { terminalLookOf } from "../terminal/look.js";
import { statsTables } from "../terminal/stats.js";
import { boardScreen } from "./board-screen.js";
import type { Mouse } from "./input.js";
import { WIDE_SCREEN } from "./layout.js";
import { listScreen } from "./list.js";
import { noticeScreen } from "./notice.js";
import { pageScreen } from "./page.js";
import type { BoardPane } from "./pane.js";
import type { Binding, Screen, Surroundings } from "./screen.js";
import { bindingOf } from "./screen.js";

/** A lesson has more to say than a game, so where its words go under the board, large cells must leave them these rows. */
const WORD_ROWS = 7;
/** The rows of the title, the labels and the gaps around a board. */
const TRIM_ROWS = 5;

/** A board with much to read. Where no move can be made, a click sends the event `onClick`. */
function teachingScreen(
  actor: AnyActorRef,
  page: BoardPage,
  pane: BoardPane,
  surroundings: Surroundings,
  onClick: string,
): Screen {
  const { width, height } = surroundings.area;
  const cellSizes = terminalLookOf(gameCalled(page.game)).cellSizes.filter(
    (cell) =>
      width >= WIDE_SCREEN || cell.height === 1 || height - TRIM_ROWS - cell.height * page.view.height >= WORD_ROWS,
  );
  const screen = boardScreen(actor, page, pane, surroundings, { isSpaced: true, cellSizes });
  const isLeaving = ({ keys }: Binding) => Number(keys.includes("q"));
  const onward = (mouse: Mouse) => (mouse.action === "press" ? actor.send({ type: onClick }) : screen.mouse?.(mouse));
  return {
    ...screen,
    // The way out comes last, as on every other screen.
    bindings: screen.bindings.toSorted((a, b) => isLeaving(a) - isLeaving(b)),
    mouse: page.isPlayable ? screen.mouse : screen.mouse && onward,
  };
}

/** One position to answer, and then the reason. */
export function drillScreen(actor: ActorRefFrom<typeof drillMachine>, surroundings: Surroundings): Screen {
  const snapshot = actor.getSnapshot();
  const { game, view, drill, round, cursor } = snapshot.context;
  const page = drillPage(drillStageOf(snapshot), snapshot.context);
  // The steps of a first lesson are on one board, so the cursor stays where it is.
  const pane = surroundings.paneOf(drill.rule ? game : drill, cursor ?? centreOf(view));
  const help = drill.rule && page.isPlayable && gameCalled(game).terminal?.answerHelp;
  const message = [...(page.message ?? []), ...(help ? [said(help, "quiet")] : [])];
  const screen = teachingScreen(actor, { ...page, message }, pane, surroundings, "proceed");
  const lesson = round.course.type === "technique" ? [techniqueOf(round.course).lesson ?? "", ""] : [];
  return { ...screen, notes: [...lesson, ...(screen.notes ?? [])] };
}

function coursesScreen(learn: LearnActor, surroundings: Surroundings): Screen {
  const page = coursesPage(learn.getSnapshot().context);
  const choose = (place: number) => learn.send({ type: "choose", course: page.entries[place].course });
  return { ...listScreen(learn, page, surroundings, choose, [bindingOf(learn)(LEAVE)]), notes: [PROGRESS_NOTE] };
}

export function learnScreen(learn: LearnActor, surroundings: Surroundings): Screen {
  const snapshot = learn.getSnapshot();
  const [{ context }, stage] = [snapshot, lessonStageOf(snapshot)];
  if (snapshot.matches("choosing")) return coursesScreen(learn, surroundings);
  if (!stage) return noticeScreen(learn, noticePage(snapshot), surroundings);
  const page = lessonPage(stage, context);
  const pane = surroundings.paneOf(dealtIn(context), centreOf(page.view));
  return teachingScreen(learn, page, pane, surroundings, "nextLink");
}

/** The tables of `stats`. */
export function progressScreen(actor: ActorRefFrom<typeof progressMachine>, surroundings: Surroundings): Screen {
  const { report } = actor.getSnapshot().context;
  const [{ title, notes }, tables] = [progressPage(report), statsTables(report).flatMap((table) => [...table, ""])];
  return pageScreen(actor, actor, { title, lines: [...tables, ...notes] }, surroundings);
}
