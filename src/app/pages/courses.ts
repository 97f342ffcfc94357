import type { Standing } from "../../events/projections/progress.js";
import { answeredIn, isDue, medianMsOf, NO_PROGRESS, rightIn } from "../../events/projections/progress.js";
import { UNRATED } from "../../events/projections/rating.js";
import { percent, plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { LearnContext } from "../../machines/learn/context.js";
import type { Course, Syllabus } from "../../machines/learn/course.js";
import { courseName, coursesIn, dueMistakes, techniqueOf } from "../../machines/learn/course.js";
import type { Score } from "../../machines/learn/drill-setup.js";
import type { ListEntry, ListPage } from "./list.js";
import { secondsText, spanText } from "./time.js";

export const PROGRESS_NOTE =
  "Seen counts a technique's drills. Success is the share of the last 20 answered that were right at the first try, with no hint, and speed is their median time. A technique is due again after a day, and then at growing gaps.";

/** A technique is strong once it has been drilled this often, with this much success. */
const STRONG = { seen: 5, success: 0.8 };

/** A course in a list. Its note says how the player stands with it. */
export interface CourseEntry extends ListEntry {
  readonly course: Course;
}

export function courseTitle(course: Course): string {
  switch (course.type) {
    case "primer":
      return `${gameCalled(course.game).title}: first lesson`;
    case "trainer":
      return `${gameCalled(course.game).title} trainer`;
    case "technique":
      return techniqueOf(course).title;
    case "mistakes":
      return "Your mistakes";
    case "retry":
      return "Try it again";
    case "unchosen":
      return "Learn";
  }
}

const dueText = (dueAt: number, date: number) => (dueAt <= date ? "now" : `in ${spanText(dueAt - date)}`);

function mistakesNote(syllabus: Syllabus): string {
  const { mistakes, date, unreviewed } = syllabus;
  const due = dueMistakes(syllabus).length;
  const known =
    due > 0 ? `${due} due now` : mistakes[0] && `${mistakes.length}, the first due ${dueText(mistakes[0].dueAt, date)}`;
  return [known, unreviewed > 0 && `${plural(unreviewed, "game")} to review`].filter(Boolean).join(", ") || "none yet";
}

const named = (course: Course) => ({
  course,
  game: "game" in course ? course.game : undefined,
  label: courseTitle(course),
  request: { type: "learn", course: courseName(course) } as const,
});

export function techniqueEntry(standing: Standing, date: number): CourseEntry {
  const { game, technique, seen, success, medianMs, dueAt } = standing;
  const { level, sentence } = techniqueOf(standing);
  const [share, due] = [success === null ? "" : percent(success, 0), dueAt === null ? "" : dueText(dueAt, date)];
  const isStrong = seen >= STRONG.seen && (success ?? 0) >= STRONG.success;
  return {
    ...named({ type: "technique", game, technique }),
    section: gameCalled(game).title,
    about: sentence,
    note: share && `${isStrong ? "strong: " : ""}${share} right, due ${due}`,
    isDue: isDue(standing, date),
    isDone: isStrong && !isDue(standing, date),
    level,
    figures: [seen > 0 ? `${seen}` : "", share, medianMs === null ? share && "-" : secondsText(medianMs), due],
    success,
  };
}

export function courseEntry(course: Course, syllabus: Syllabus): CourseEntry {
  switch (course.type) {
    case "technique": {
      const standing = syllabus.standings.find(({ technique }) => technique === course.technique);
      return techniqueEntry(standing ?? { ...course, ...NO_PROGRESS }, syllabus.date);
    }
    case "primer": {
      const isDone = syllabus.primed.includes(course.game);
      const about = `The rules of ${gameCalled(course.game).title}, taught by play in about two minutes.`;
      return { ...named(course), section: "Start here", about, note: isDone ? "done" : "the rules, by play", isDone };
    }
    case "trainer": {
      const about = "Drills that do not name their technique. They follow your rating, which follows your answers.";
      const { value, drills } = syllabus.ratings[course.game] ?? UNRATED;
      const note = drills > 0 ? `your rating is ${value}` : "unnamed drills at your level";
      return { ...named(course), section: "Practise", about, note };
    }
    default: {
      const about = "Your own blunders and needless guesses come back after a day, and then at growing gaps.";
      const isDue = dueMistakes(syllabus).length > 0;
      return { ...named(course), section: "Practise", about, note: mistakesNote(syllabus), isDue };
    }
  }
}

/** How a course went, if any drill of it was done. */
export function scoreText(scores: readonly Score[]): string | undefined {
  const [answered, ms] = [answeredIn(scores), medianMsOf(scores)];
  const pace = ms === null ? "" : `, in ${secondsText(ms)} each`;
  const sentences = [
    answered.length > 0 && `${rightIn(answered).length} of ${answered.length} right at the first try${pace}.`,
    answered.length < scores.length && `${scores.length - answered.length} skipped.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

/** The list of courses, with the player's progress. */
export function coursesPage({
  games,
  syllabus,
  course,
  scores,
  problem,
  cursor = 0,
}: LearnContext): ListPage<CourseEntry> {
  return {
    title: "Learn",
    subtitle: (course.type !== "primer" && scoreText(scores)) || "lessons, drills and your own mistakes",
    question: "Which lesson?",
    problem,
    entries: coursesIn(games).map((each) => courseEntry(each, syllabus)),
    cursor,
  };
}
