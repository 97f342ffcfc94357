import type { ActorRefFrom, AnyActorRef } from "xstate";
import { coursesPage } from "../../app/pages/courses.js";
import { drillPage, drillStageOf } from "../../app/pages/drill.js";
import type { NoticePage } from "../../app/pages/lesson.js";
import { lessonPage, lessonStageOf, noticePage } from "../../app/pages/lesson.js";
import type { BoardPage } from "../../app/pages/page.js";
import { said } from "../../app/pages/page.js";
import { progressPage } from "../../app/pages/progress.js";
import { centreOf } from "../../games/common/grid.js";
import { range } from "../../games/common/lists.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Area, Row } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import { dealtIn } from "../../machines/learn/context.js";
import { techniqueOf } from "../../machines/learn/course.js";
import type { drillMachine } from "../../machines/learn/drill.js";
import type { LearnActor } from "../../machines/learn/index.js";
import type { progressMachine } from "../../machines/learn/progress.js";
import { spanOf, terminalLookOf } from "../terminal/look.js";
import { statsTables } from "../terminal/stats.js";
import { bindingOf, boardScreen } from "./board-screen.js";
import { indented, wrapped } from "./frame.js";
import type { Mouse } from "./input.js";
import { WIDE_SCREEN } from "./layout.js";
import { lessonsScreen } from "./lessons.js";
import { pageScreen } from "./page.js";
import type { BoardPane } from "./pane.js";
import type { Binding, Screen, Screens, Surroundings } from "./screen.js";

const NOTICE_WIDTH = 60;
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
  const screen = boardScreen(actor, page, pane, surroundings, ({ width, height }) => ({
    isSpaced: true,
    cellSizes: terminalLookOf(gameCalled(page.game)).cellSizes.filter(
      (cell) =>
        width >= WIDE_SCREEN || cell.height === 1 || height - TRIM_ROWS - cell.height * page.view.height >= WORD_ROWS,
    ),
  }));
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
function drillScreen(actor: ActorRefFrom<typeof drillMachine>, surroundings: Surroundings): Screen {
  const snapshot = actor.getSnapshot();
  const { game, view, drill, round, cursor } = snapshot.context;
  const page = drillPage(drillStageOf(snapshot), snapshot.context);
  // The steps of a first lesson are on one board, so the cursor stays where it is.
  const pane = surroundings.paneOf(drill.rule ? game : drill, cursor ?? centreOf(view));
  const help = drill.rule && page.isPlayable && gameCalled(game).terminal?.answerHelp;
  const message = [...(page.message ?? []), ...(help ? [said(help, "quiet")] : [])];
  const screen = teachingScreen(actor, { ...page, message }, pane, surroundings, "proceed");
  const lesson = round.course.type === "technique" ? [techniqueOf(round.course).lesson ?? "", ""] : [];
  // Enter leads to a drill, so one press too many must not answer it.
  const withoutEnter = (binding: Binding) => ({ ...binding, keys: binding.keys.filter((key) => key !== "enter") });
  return {
    ...screen,
    bindings: snapshot.matches({ asking: "looking" }) ? screen.bindings.map(withoutEnter) : screen.bindings,
    notes: [...lesson, ...(screen.notes ?? [])],
  };
}

/** A few words in the middle of an empty screen. */
const noticeScreen = (learn: LearnActor, { title, message, actions }: NoticePage): Screen => ({
  bindings: actions.map(bindingOf(learn, () => 0)),
  draw({ width, height }) {
    const texts = message.flatMap((paragraph) => [span(""), spanOf(paragraph)]);
    const rows = wrapped([span(title, "bold"), ...texts], Math.min(width - 2, NOTICE_WIDTH));
    const above = range(Math.max(Math.floor((height - rows.length) * 0.4), 0)).map((): Row => []);
    return [...above, ...indented(rows, Math.max((width - NOTICE_WIDTH) >> 1, 1))];
  },
});

function learnScreen(learn: LearnActor, surroundings: Surroundings): Screen {
  const snapshot = learn.getSnapshot();
  const [{ context }, stage] = [snapshot, lessonStageOf(snapshot)];
  if (snapshot.matches("choosing")) return lessonsScreen(learn, coursesPage(context));
  if (!stage) return noticeScreen(learn, noticePage(snapshot));
  const page = lessonPage(stage, context);
  return teachingScreen(
    learn,
    page,
    surroundings.paneOf(dealtIn(context), centreOf(page.view)),
    surroundings,
    "nextLink",
  );
}

/** The tables of `stats`. How far they can scroll is known only once they have been drawn. */
let progressArea: Area = { width: 80, height: 24 };

function progressScreen(actor: ActorRefFrom<typeof progressMachine>): Screen {
  const { report } = actor.getSnapshot().context;
  const lines = statsTables(report).flatMap((table) => [...table, ""]);
  const page = { title: "Progress", lines: [...lines, ...progressPage(report).notes] };
  return {
    ...pageScreen(actor, page, progressArea),
    draw(area) {
      progressArea = area;
      return pageScreen(actor, page, area).draw(area);
    },
  };
}

/** The screens of the learning machine, of the drills that it runs, and of progress. */
export const LEARN_SCREENS: Screens = { learn: learnScreen, drill: drillScreen, progress: progressScreen };
