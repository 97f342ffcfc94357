import { secondsText } from "../../app/pages/time.js";
import { isDue, type Progress, type Standing } from "../../events/projections/progress.js";
import { percent, plural } from "../../games/common/words.js";
import type { Style } from "../../games/contract/terminal.js";
import { type Course, dueMistakes, type Syllabus } from "../../machines/learn/course.js";
import type { Answer } from "../../machines/learn/drill-setup.js";
import { spanText } from "../../machines/learn/words.js";

export const PROGRESS_HEADINGS = ["seen", "success", "speed", "due"];

const dueText = (dueAt: number, date: number) => (dueAt <= date ? "now" : `in ${spanText(dueAt - date)}`);

export function progressCells({ seen, success, medianMs, dueAt }: Progress, date: number): string[] {
  if (success === null || dueAt === null) return ["", "", "", ""];
  return [`${seen}`, percent(success, 0), medianMs === null ? "-" : secondsText(medianMs), dueText(dueAt, date)];
}

export function progressJson({ game, technique, dueAt, ...progress }: Standing, date: number) {
  const { name, title, level, sentence } = technique;
  const due = { due: isDue({ dueAt }, date), dueAt: dueAt === null ? null : new Date(dueAt).toISOString() };
  return { game: game.name, technique: name, title, level, sentence, ...progress, ...due };
}

/** How a course stands in a list. A technique has cells under the headings, and any other has a note. */
export interface Entry {
  readonly section: string;
  readonly about: string;
  readonly note?: string;
  readonly cells?: readonly string[];
  readonly isDue?: boolean;
}

function mistakesNote(syllabus: Syllabus): string {
  const { mistakes, date, unreviewed } = syllabus;
  const due = dueMistakes(syllabus).length;
  return [
    ...(due > 0 ? [`${due} due now`] : []),
    ...(due === 0 && mistakes.length > 0
      ? [`${mistakes.length}, the first due ${dueText(mistakes[0].dueAt, date)}`]
      : []),
    ...(unreviewed > 0 ? [`${plural(unreviewed, "game")} to review`] : mistakes.length === 0 ? ["none yet"] : []),
  ].join(", ");
}

export function entryOf(course: Course, syllabus: Syllabus): Entry {
  const { standings, primed, date } = syllabus;
  if (course.type === "primer") {
    const about = `The rules of ${course.game.title}, taught by play in about two minutes.`;
    return { section: "Start here", about, note: primed.includes(course.game.name) ? "done" : "the rules, by play" };
  }
  if (course.type !== "technique") {
    const about = "Your own blunders and needless guesses come back after a day, and then at growing gaps.";
    return { section: "Start here", about, note: mistakesNote(syllabus), isDue: dueMistakes(syllabus).length > 0 };
  }
  const { name, level, sentence } = course.technique;
  const standing = standings.find(({ technique }) => technique.name === name) as Standing;
  const cells = [level, ...progressCells(standing, date)];
  return { section: course.game.title, about: sentence, cells, isDue: isDue(standing, date) };
}

export const ANSWER_STYLES: Record<Answer, Style> = {
  right: ["green", "bold"],
  wrong: ["red", "bold"],
  shown: ["bold"],
};
