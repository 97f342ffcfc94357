import { plural } from "../../games/common/words.js";
import { argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { LearnContext, LearnEvent } from "../../machines/learn/context.js";
import { dealtIn, isPrimed, ratingIn } from "../../machines/learn/context.js";
import type { Syllabus } from "../../machines/learn/course.js";
import { techniqueOf } from "../../machines/learn/course.js";
import type { LearnSnapshot } from "../../machines/learn/index.js";
import { LINK_ACTIONS, toldFrame, toldLink } from "./argument.js";
import { courseTitle, scoreText } from "./courses.js";
import { nudgeOf } from "./drill.js";
import type { Action, BoardPage, Paragraph } from "./page.js";
import { mainAction, primary, said } from "./page.js";
import { spanText } from "./time.js";
/** A page of a few words, and what can be done next. */
export interface NoticePage {
  readonly title: string;
  readonly message: readonly Paragraph[];
  readonly actions: readonly Action[];
}

const action = mainAction<LearnEvent>;

type LessonStage = "lesson" | "example";

const GO_ON = ["enter", "space"];
export const LEAVE = action("leave", ["q", "escape"], "back");

/** A technique's lesson, which lights the place that it speaks of, or a link of its worked example. */
export function lessonPage(stage: LessonStage, context: LearnContext): BoardPage {
  const { game, drill } = dealtIn(context);
  const { title, sentence, lesson = "" } = techniqueOf({ game, technique: drill.technique });
  const common = { game, title, view: abilityOf(gameCalled(game), "tutor").viewOf(drill.position) };
  const drills = action("drills", ["n"], "next", "go straight to the drills");
  if (stage === "lesson")
    return {
      ...common,
      ...toldFrame(nudgeOf(drill)),
      subtitle: "lesson",
      message: [said(sentence, "strong"), said(lesson)],
      reading: [sentence, lesson],
      actions: [primary(action("worked example", [...GO_ON, "right", "."], "nextLink")), drills, LEAVE],
    };
  const isLast = context.link === lastLinkOf(drill.advice);
  return {
    ...common,
    ...toldLink(drill.advice, context.link),
    subtitle: "worked example",
    reading: argumentLines(drill.advice),
    actions: [
      primary(action(isLast ? "your turn" : "go on", [...GO_ON, "right", "."], "nextLink", "go on")),
      LINK_ACTIONS[0],
      drills,
      LEAVE,
    ],
  };
}

export function noneDueText({ mistakes: [next], date, unreviewed }: Syllabus): string {
  const waiting = unreviewed > 0 ? ` ${plural(unreviewed, "game")} could not be reviewed in time.` : "";
  return next
    ? `No mistake is due yet. The next is due in ${spanText(next.dueAt - date)}.${waiting}`
    : `There is no mistake to practise. Blunders and needless guesses come back here once their game is finished.${waiting}`;
}

/** What is said when a course is left or finished. */
export function closingOf(context: LearnContext): string | undefined {
  const { course, scores, syllabus } = context;
  if (course.type === "mistakes" && syllabus.mistakes.length === 0) return noneDueText(syllabus);
  if (course.type === "primer")
    return isPrimed(context)
      ? `Those are all the rules of ${gameCalled(course.game).title}. Play a small, easy game, or learn its techniques one by one.`
      : undefined;
  const [score, rating] = [scoreText(scores), ratingIn(context)];
  return score && rating ? `${score} Your rating is ${rating.value}.` : score;
}

/** What the learning machine shows when it has neither a list nor a board. */
export function noticePage(snapshot: LearnSnapshot): NoticePage {
  const { course, syllabus } = snapshot.context;
  const title = courseTitle(course);
  if (snapshot.matches("finished")) {
    const more = action("more lessons", GO_ON, "next");
    const play = snapshot.can({ type: "play" })
      ? [action("play a first game", ["p"], "play", "play a small, easy game")]
      : [];
    return { title, message: [said(closingOf(snapshot.context) ?? "")], actions: [...play, more, LEAVE] };
  }
  if (snapshot.matches("offering")) {
    const offer = `You can bring ${plural(syllabus.mistakes.length, "mistake")} back now, ahead of time.`;
    return {
      title,
      message: [said(noneDueText(syllabus)), said(offer)],
      actions: [action("practise now", GO_ON, "next"), LEAVE],
    };
  }
  const doing = snapshot.matches("gathering") ? "Reviewing your games..." : "Thinking...";
  return { title, message: [said(doing, "quiet")], actions: [action("stop", ["escape"], "back")] };
}

export const lessonStageOf = (snapshot: LearnSnapshot): LessonStage | undefined =>
  snapshot.matches({ studying: "lesson" })
    ? "lesson"
    : snapshot.matches({ studying: "example" })
      ? "example"
      : undefined;
