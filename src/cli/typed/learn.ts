import type { AnyStateMachine } from "xstate";
import { enqueueActions } from "xstate";
import type { Learning } from "../../app/learning/index.js";
import type { CourseEntry } from "../../app/pages/courses.js";
import { coursesPage } from "../../app/pages/courses.js";
import { drillPage, nudgeOf } from "../../app/pages/drill.js";
import { closingOf, lessonPage, noneDueText } from "../../app/pages/lesson.js";
import type { ListPage } from "../../app/pages/list.js";
import { PROGRESS_HEADINGS } from "../../app/pages/list.js";
import type { BoardPage } from "../../app/pages/page.js";
import { said, withGhosts } from "../../app/pages/page.js";
import { groupBy } from "../../games/common/lists.js";
import { Refusal } from "../../games/common/refusal.js";
import { capitalised, listOf, printable } from "../../games/common/words.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { LearnContext, LearnNews } from "../../machines/learn/context.js";
import { isPrimed } from "../../machines/learn/context.js";
import { courseName } from "../../machines/learn/course.js";
import type { DrillContext, DrillNews, Marking } from "../../machines/learn/drill-setup.js";
import { drillPrompts } from "../../machines/typed/prompts/drill.js";
import { learnPrompts } from "../../machines/typed/prompts/learn.js";
import { installed } from "../installed.js";
import { spanOf } from "../terminal/look.js";
import { print } from "../terminal/output.js";
import { tinted } from "../terminal/style.js";
import { asText, columns } from "../terminal/tables.js";
import { wrap } from "../terminal/text.js";
import { showScreen } from "./dialogue.js";
import { boardText } from "./session.js";

const WIDTH = 79;

const paragraphs = (...texts: (string | undefined)[]) =>
  asText(texts.flatMap((text) => text?.split("\n") ?? []).flatMap((line) => wrap(printable(line), WIDTH)));

const textsOf = ({ message = [] }: BoardPage) => message.map(({ text }) => text);

const boardOf = ({ game, view, overlay = {} }: BoardPage) =>
  `${boardText(gameCalled(game), withGhosts(view, overlay))}\n`;

const headed = (page: BoardPage) => `${tinted(page.title, ["bold"])} (${page.subtitle})\n\n${boardOf(page)}`;

function listText({ entries }: ListPage<CourseEntry>): string {
  const sections = [...groupBy(entries, ({ section = "" }) => section)].map(([section, own]) => {
    const rows = own.map((entry) => {
      const { course, label, level = "", figures, note = "" } = entry;
      return [
        `${entries.indexOf(entry) + 1}`.padStart(2),
        courseName(course),
        label,
        ...(figures ? [level, ...figures] : [note]),
      ];
    });
    const headings = own[0].figures ? [["", "name", "title", "level", ...PROGRESS_HEADINGS]] : [];
    return asText([tinted(section, ["bold"]), ...columns([...headings, ...rows], [4, 5, 6])]);
  });
  return `${sections.join("\n")}\n`;
}

/** A typed board cannot light a place, so it is named. */
function whereText(page: BoardPage): string | undefined {
  const { look } = gameCalled(page.game);
  const { lit = [], lines = [] } = page.overlay ?? {};
  const places =
    lines.length > 0
      ? lines.map((line) => `${line < page.view.height ? "row" : "column"} ${look.labels.line(page.view, line)}`)
      : lit.map((cell) => look.labels.cell(page.view, cell));
  return places.length > 0 ? `Look at ${listOf(places, { most: 4 })}.` : undefined;
}

function taskText(context: DrillContext): string {
  const page = drillPage("asking", context);
  const howToAnswer = context.round.index === 0 ? gameCalled(context.game).terminal?.typedAnswers : undefined;
  return headed(page) + paragraphs(...textsOf(page), whereText(page), howToAnswer);
}

/** The whole reason at once, and a picture of its last link. */
function answerText(answer: Marking, context: DrillContext): string {
  const page = drillPage(answer, { ...context, link: lastLinkOf(context.argument) });
  const { text, style = [] } = spanOf(page.headline ?? said(""));
  const picture = answer !== "right" && page.overlay?.ghosts?.length ? `\nThat reason, drawn:\n\n${boardOf(page)}` : "";
  const again = answer === "wrong" ? "Try again, or type show or skip.\n" : "";
  return `${tinted(text, style)}\n${paragraphs(...(page.reading ?? []))}${picture}${again}`;
}

function showDrill(news: DrillNews, context: DrillContext): void {
  if (news === "task") showScreen(taskText(context));
  else if (news === "board") showScreen(boardOf(drillPage("asking", context)));
  else if (news === "nudge") print(paragraphs(nudgeOf(context.drill).text));
  else print(news === "remark" ? `${context.argument.text}\n` : answerText(news, context));
}

function showLearning(news: LearnNews, context: LearnContext): void {
  const { course, problem, syllabus } = context;
  if (news === "list") {
    print(paragraphs(problem && capitalised(problem)));
    showScreen(listText(coursesPage(context)));
  } else if (news === "lesson" || news === "example") {
    const page = lessonPage(news, context);
    showScreen(headed(page) + paragraphs(...textsOf(page), news === "lesson" ? whereText(page) : undefined));
  } else if (news === "offer") showScreen(paragraphs(noneDueText(syllabus)));
  else if (news === "score" && closingOf(context)) {
    const playing = isPrimed(context) ? `To play: ${installed.name} play ${courseName(course)}` : undefined;
    showScreen(paragraphs(closingOf(context), playing));
  }
}

/** The lessons as the typed screens show them. What is printed stays on the page, so nothing waits to be read. */
export function typedLearning(learning: Learning, promptsOf: (game: Game) => AnyStateMachine) {
  const drill = learning.drill.provide({
    actions: {
      show: enqueueActions(({ context, enqueue }, news) => {
        enqueue(() => showDrill(news, context));
        if (news === "task") {
          const game = gameCalled(context.game);
          const prompts = drillPrompts(promptsOf(game), game.terminal?.typedAnswers ?? "");
          enqueue.spawnChild(
            prompts as never,
            { id: "prompts", input: { game: game.name, view: context.view } } as never,
          );
        }
        if (news === "wrong") enqueue.raise({ type: "look" });
        if (news === "right" || news === "shown") enqueue.raise({ type: "next" });
      }),
    },
  });
  const prompts = learnPrompts.provide({
    actions: { sayWhyNot: (_, why) => why instanceof Refusal && print(paragraphs(capitalised(why.message))) },
  });
  return learning.machine.provide({
    actors: { drill, prompts },
    // A printed list cannot change.
    guards: { hasGamesToReview: () => false },
    actions: {
      show: enqueueActions(({ context, enqueue }, news) => {
        enqueue(() => showLearning(news, context));
        if (news === "end") enqueue.raise({ type: "back" });
        else enqueue.sendTo("prompts", { type: news });
      }),
    },
  });
}
