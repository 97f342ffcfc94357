import { toldLink } from "../../app/pages/argument.js";
import { centreOf } from "../../games/common/grid.js";
import { range } from "../../games/common/lists.js";
import { plural } from "../../games/common/words.js";
import { argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import type { Row } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import type { Drill } from "../../games/contract/tutor.js";
import type { View } from "../../games/contract/types.js";
import { type Course, type Syllabus, titleOf } from "../../machines/learn/course.js";
import type { LearnActor } from "../../machines/learn/index.js";
import { closingOf, noneDueText } from "../../machines/learn/words.js";
import { drillScreen } from "./drill.js";
import { indented, wrapped } from "./frame.js";
import { lessonsScreen } from "./lessons.js";
import { linkKeys } from "./moving.js";
import type { Binding, Screen, Screens, Surroundings } from "./screen.js";
import { drawTeaching, readingKey } from "./teaching.js";

const NOTICE_WIDTH = 60;

const backKey = (learn: LearnActor, word = "leave"): Binding => ({
  keys: ["q", "escape"],
  word,
  help: word,
  run: () => learn.send({ type: "back" }),
});

const nextKey = (learn: LearnActor, word: string, keys = ["enter", "space"]): Binding => ({
  keys,
  word,
  help: word,
  run: () => learn.send({ type: "next" }),
});

/** A few words in the middle of an empty screen. */
function noticeScreen(learn: LearnActor, paragraphs: readonly string[], bindings: readonly Binding[]): Screen {
  const title = titleOf(learn.getSnapshot().context.course as Course);
  return {
    bindings,
    draw({ width, height }) {
      const texts = paragraphs.flatMap((text) => [span(""), span(text)]);
      const rows = wrapped([span(title, "bold"), ...texts], Math.min(width - 2, NOTICE_WIDTH));
      const above = range(Math.max(Math.floor((height - rows.length) * 0.4), 0)).map((): Row => []);
      return [...above, ...indented(rows, Math.max((width - NOTICE_WIDTH) >> 1, 1))];
    },
  };
}

/** A technique's lesson, and then its worked example. */
function studyScreen(learn: LearnActor, surroundings: Surroundings): Screen {
  const snapshot = learn.getSnapshot();
  const { context } = snapshot;
  const { technique } = context.course as Extract<Course, { type: "technique" }>;
  const [game, drill, view] = [context.game as Game, context.drill as Drill, context.view as View];
  const isLesson = snapshot.matches({ studying: "lesson" });
  const isLast = !isLesson && context.link === lastLinkOf(drill.advice);
  const drawn = isLesson ? undefined : toldLink(drill.advice, context.link);
  const lesson = [technique.sentence, technique.lesson ?? ""];
  const message = drawn?.message ?? [span(lesson[0], "bold"), span(lesson[1])];
  const pane = surroundings.paneOf(drill, centreOf(view));
  pane.follow(isLesson || context.link, drawn?.focus);
  const step = (type: "nextLink" | "previousLink") => learn.send({ type });
  return {
    bindings: [
      {
        keys: ["enter", "space"],
        word: isLesson ? "worked example" : isLast ? "your turn" : "go on",
        help: "go on; so does a click",
        run: () => step("nextLink"),
      },
      { ...linkKeys(step), word: isLesson ? undefined : "step" },
      nextKey(learn, "drills", ["n"]),
      readingKey(surroundings, technique.title, isLesson ? lesson : argumentLines(drill.advice)),
      backKey(learn),
    ],
    notes: [game.look.howToPlay(view)],
    mouse: ({ action, button }) => action === "press" && step(button === "left" ? "nextLink" : "previousLink"),
    draw: (area) =>
      drawTeaching(
        pane,
        surroundings,
        {
          game,
          view,
          title: technique.title,
          place: isLesson ? "lesson" : "worked example",
          overlay: drawn?.overlay,
          earlier: drawn?.earlier,
          message,
          showsCursor: false,
        },
        area,
      ),
  };
}

function learnScreen(learn: LearnActor, surroundings: Surroundings): Screen {
  const snapshot = learn.getSnapshot();
  const { context } = snapshot;
  if (snapshot.matches("choosing")) return lessonsScreen(learn);
  if (snapshot.matches("finished")) {
    const play = {
      keys: ["p"],
      word: "play",
      help: "play a small, easy game",
      run: () => learn.send({ type: "play" }),
    };
    const keys = [...(snapshot.can({ type: "play" }) ? [play] : []), nextKey(learn, "more lessons"), backKey(learn)];
    return noticeScreen(learn, [closingOf(context) ?? ""], keys);
  }
  if (snapshot.matches("offering")) {
    const syllabus = context.syllabus as Syllabus;
    const offer = `Enter brings ${plural(syllabus.mistakes.length, "mistake")} back now, ahead of time.`;
    return noticeScreen(learn, [noneDueText(syllabus), offer], [nextKey(learn, "practise now"), backKey(learn)]);
  }
  if (!snapshot.hasTag("busy")) return studyScreen(learn, surroundings);
  const stop = { ...backKey(learn, "stop"), keys: ["escape"], label: "esc" };
  return noticeScreen(learn, [snapshot.matches("gathering") ? "Reviewing your games..." : "Thinking..."], [stop]);
}

/** The screens of the learning machine and of the drills that it runs. */
export const LEARN_SCREENS: Screens = { learn: learnScreen, drill: drillScreen };
