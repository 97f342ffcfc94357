import type { AnyStateMachine } from "xstate";
import { enqueueActions } from "xstate";
import { withGhosts } from "../../app/pages/page.js";
import { capitalised, printable } from "../../games/common/words.js";
import { type Argument, argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import type { Frame } from "../../games/contract/technique.js";
import type { Drill } from "../../games/contract/tutor.js";
import type { View } from "../../games/contract/types.js";
import { type Course, coursesIn, nameOf, type Syllabus, titleOf } from "../../machines/learn/course.js";
import { drillMachine } from "../../machines/learn/drill.js";
import { claimedView } from "../../machines/learn/drill-setup.js";
import type { learnMachine } from "../../machines/learn/index.js";
import type { LearnContext } from "../../machines/learn/setup.js";
import { afterwordOf, closingOf, headlineOf, noneDueText, nudgeOf } from "../../machines/learn/words.js";
import { drillPrompts } from "../../machines/typed/prompts/drill.js";
import { terminalLookOf } from "../terminal/look.js";
import { print } from "../terminal/output.js";
import { ANSWER_STYLES, entryOf, PROGRESS_HEADINGS } from "../terminal/standings.js";
import { tinted } from "../terminal/style.js";
import { asText, columns } from "../terminal/tables.js";
import { wrap } from "../terminal/text.js";
import { showScreen } from "./dialogue.js";
import { boardText } from "./session.js";

const WIDTH = 79;

const paragraphs = (...texts: (string | undefined)[]) =>
  asText(texts.flatMap((text) => text?.split("\n") ?? []).flatMap((line) => wrap(printable(line), WIDTH)));

const heading = (title: string, place: string) => `${tinted(title, ["bold"])} (${place})\n`;

function listText({ games, syllabus }: LearnContext): string {
  const entries = coursesIn(games).map((course, place) => ({
    ...entryOf(course, syllabus as Syllabus),
    names: [`${place + 1}`.padStart(2), nameOf(course), titleOf(course)],
  }));
  const sections = [...new Set(entries.map(({ section }) => section))].map((section) => {
    const own = entries.filter((entry) => entry.section === section);
    const rows = own.map(({ names, note = "", cells = [note] }) => [...names, ...cells]);
    const headings = own[0].cells ? [["", "name", "title", "level", ...PROGRESS_HEADINGS]] : [];
    return asText([tinted(section, ["bold"]), ...columns([...headings, ...rows], [4, 5, 6])]);
  });
  return `${sections.join("\n")}\n`;
}

/** A drill as the typed screens show it, asking with its game's own prompts. */
export function typedDrill(promptsOf: (game: Game) => AnyStateMachine) {
  const board = (game: Game, view: View) => `${boardText(game, view)}\n`;
  return drillMachine.provide({
    actions: {
      openPrompts: enqueueActions(({ context: { game, view }, enqueue }) => {
        const [prompts, { typedAnswers = "" }] = [promptsOf(game), terminalLookOf(game)];
        enqueue.spawnChild(
          drillPrompts(prompts, typedAnswers) as never,
          { id: "prompts", input: { game: game.name, view } } as never,
        );
      }),
      showBrief({ context: { game, view, brief } }) {
        const words = paragraphs(brief.task, brief.isFirst ? game.terminal?.typedAnswers : undefined);
        showScreen(`${heading(brief.title, brief.place)}\n${board(game, view)}${words}`);
      },
      showBoard: ({ context: { game, view } }) => showScreen(board(game, view)),
      showNudge: ({ context }) => print(paragraphs(nudgeOf(context.drill).text)),
      showRemark: ({ context }) => print(`${context.remark}\n`),
      showAnswer({ context }, answer) {
        const argument = context.argument as Argument;
        const { ghosts } = argument.frames?.[lastLinkOf(argument)] ?? {};
        const view = withGhosts(answer === "right" ? claimedView(context) : context.view, { ghosts });
        const words = paragraphs(...argumentLines(argument), afterwordOf(answer, context.brief));
        const picture =
          answer !== "right" && ghosts?.length ? `\nThat reason, drawn:\n\n${board(context.game, view)}` : "";
        const again = answer === "wrong" ? "Try again, or type show or skip.\n" : "";
        print(`${tinted(headlineOf(answer, context), ANSWER_STYLES[answer])}\n${words}${picture}${again}`);
      },
    },
  });
}

/** The lessons as the typed screens show them. */
export function typedLearning(machine: typeof learnMachine) {
  function showExample({ course, game, view }: LearnContext, place: string, { text, ghosts }: Frame): void {
    const board = boardText(game as Game, withGhosts(view as View, { ghosts }));
    showScreen(`${heading(titleOf(course as Course), place)}\n${board}\n${paragraphs(text)}`);
  }
  return machine.provide({
    actions: {
      showList: ({ context }) => showScreen(listText(context)),
      showProblem: ({ context: { problem } }) => print(paragraphs(problem && capitalised(problem))),
      showLesson({ context }) {
        const { sentence, lesson } = (context.course as Extract<Course, { type: "technique" }>).technique;
        showExample(context, "lesson", { text: `${sentence}\n${lesson}` });
      },
      showLink({ context }) {
        const { advice } = context.drill as Drill;
        const frame = advice.frames?.[context.link] ?? { text: argumentLines(advice).join("\n") };
        showExample(context, `worked example, ${context.link + 1} of ${lastLinkOf(advice) + 1}`, frame);
      },
      showNoneDue: ({ context }) => showScreen(paragraphs(noneDueText(context.syllabus as Syllabus))),
      showScore({ context }) {
        const closing = closingOf(context);
        if (closing) showScreen(paragraphs(closing));
      },
    },
  });
}
