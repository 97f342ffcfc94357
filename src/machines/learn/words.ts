import type { DatedMistake } from "../../events/projections/mistakes.js";
import { DAY, medianMsOf, rightIn } from "../../events/projections/progress.js";
import { plural } from "../../games/common/words.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf, catalogueOf } from "../../games/contract/game.js";
import type { Frame } from "../../games/contract/technique.js";
import type { Drill } from "../../games/contract/tutor.js";
import { type Course, type Syllabus, titleOf } from "./course.js";
import type { Answer, Brief, DrillContext, Scored } from "./drill-setup.js";
import { isIntended } from "./jobs.js";
import { type LearnContext, lengthOf } from "./setup.js";

/** A stretch of time, as roughly as a person would say it. */
export function spanText(ms: number): string {
  const hours = Math.max(Math.round((24 * ms) / DAY), 1);
  return hours < 24 ? plural(hours, "hour") : plural(Math.round(hours / 24), "day");
}

const faultOf = ({ verdict }: DatedMistake) => (verdict === "blunder" ? "a blunder" : "a needless guess");

const scoreOf = (scores: readonly Scored[]) => `${rightIn(scores).length} of ${scores.length} right`;

export function briefOf(context: LearnContext): Brief {
  const { drill, index, mistakes, scores } = context;
  const [course, game, length] = [context.course as Course, context.game as Game, lengthOf(context)];
  const number = `${index + 1}${length === undefined ? "" : ` of ${length}`}`;
  const common = {
    title: titleOf(course),
    isFirst: index === 0,
    place: [`drill ${number}`, ...(scores.length > 0 ? [scoreOf(scores)] : [])].join(", "),
  };
  const anyMove = "Make a move that can be proved.";
  switch (course.type) {
    case "primer":
      return { ...common, place: `step ${number}`, task: drill?.rule ?? anyMove };
    case "technique":
      return { ...common, task: `${course.technique.sentence} ${anyMove}`, lesson: course.technique.lesson };
    case "position":
      return { ...common, place: game.title, task: `This is what you faced, less any wrong marks. ${anyMove}` };
    case "mistakes": {
      const mistake = mistakes[index];
      return {
        ...common,
        task: `You made ${faultOf(mistake)} here, in a game of ${game.title}. ${anyMove}`,
        afterword: `Your move was ${mistake.move} (${mistake.log}, step ${mistake.step}). ${mistake.text}`,
      };
    }
  }
}

/** Whether a right move was made by some other step than the drill's own. */
export const isAnotherWay = ({ claims, drill }: DrillContext): boolean =>
  claims.length > 0 && !claims.some((claim) => isIntended(drill, claim));

export function headlineOf(answer: Answer, context: DrillContext): string {
  const { game, view, drill, claims, argument } = context;
  const { title } = catalogueOf(game).find(({ name }) => name === drill.technique) ?? {};
  if (answer === "shown") return drill.rule ? "The answer:" : `The easiest step: ${title ?? drill.technique}.`;
  if (answer === "right" && !isAnotherWay(context)) return "Right.";
  if (answer === "right")
    return `Right: that is proved too${drill.rule ? ", though the lesson goes on another way" : ""}.`;
  const wrong = claims.find(({ cell }) => argument?.cells?.includes(cell));
  const others = game.rules.values.filter((value) => value !== wrong?.value);
  const truth = others.length === 1 && others[0];
  return wrong && truth
    ? `Wrong: ${abilityOf(game, "claims").describe(view, { ...wrong, value: truth })}.`
    : "That is not proved.";
}

/** After a wrong move the player tries again, so it still waits. */
export const afterwordOf = (answer: Answer, { afterword }: Brief): string | undefined =>
  answer === "wrong" ? undefined : afterword;

export function noneDueText({ mistakes: [next], date, unreviewed }: Syllabus): string {
  const waiting = unreviewed > 0 ? ` ${plural(unreviewed, "game")} could not be reviewed in time.` : "";
  return next
    ? `No mistake is due yet. The next is due in ${spanText(next.dueAt - date)}.${waiting}`
    : `There is no mistake to practise. Blunders and needless guesses come back here once their game is finished.${waiting}`;
}

/** How a course went, if any drill of it was done. */
export function scoreText(scores: readonly Scored[]): string | undefined {
  const ms = medianMsOf(scores);
  const pace = ms === null ? "" : `, in ${(ms / 1000).toFixed(1)}s each`;
  return scores.length > 0 ? `${scoreOf(scores)} at the first try${pace}.` : undefined;
}

/** What is said when a course is left or finished. */
export function closingOf({ course, scores, syllabus, index, total, lingers }: LearnContext): string | undefined {
  if (course?.type === "mistakes" && total === 0 && syllabus) return noneDueText(syllabus);
  if (course?.type !== "primer") return scoreText(scores);
  const { title, name } = course.game;
  const playing = lingers ? "press p for a small, easy game" : `start a game with "battlesweeper play ${name}"`;
  const next = `Learn its techniques one by one, or ${playing}.`;
  return index === total ? `Those are all the rules of ${title}. ${next}` : undefined;
}

export const nudgeOf = ({ advice }: Drill): Frame =>
  advice.nudge ?? { text: "Ask again to see the answer.", lit: advice.basis };
