import type { Drilled } from "../../events/practice/log.js";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import type { Rating } from "../../events/projections/rating.js";
import { rated, UNRATED } from "../../events/projections/rating.js";
import { fingerprintOf } from "../../events/projections/summary.js";
import { refuse } from "../../games/common/lines.js";
import type { PageRequest } from "../lobby/requests.js";
import type { Course, Syllabus } from "./course.js";
import type { Round, Score } from "./drill-setup.js";
import { isOwnPosition } from "./drill-setup.js";
import type { Dealt, Source } from "./jobs.js";
import { techniqueFor } from "./trainer.js";
export interface LearnInput {
  readonly games: readonly { readonly name: string }[];
  readonly seed: string;
  /** With none, the player chooses. */
  readonly course?: Course;
  /** The most drills in a course. */
  readonly count?: number;
}

/** A course, and how far the player has got with it. */
export interface LearnContext extends Omit<Round, "rating" | "mistake"> {
  readonly games: readonly string[];
  readonly seed: string;
  readonly count?: number;
  readonly syllabus: Syllabus;
  /** Where the cursor is in the list of courses, once the player has been there. */
  readonly cursor?: number;
  /** The mistakes that this course brings back. */
  readonly mistakes: readonly DatedMistake[];
  /** The worked example or the drill in hand, and the link of an example that is on show. */
  readonly dealt?: Dealt;
  readonly link: number;
  /** How many drills all the courses have had, so that none comes twice. */
  readonly used: number;
  readonly problem?: string;
}

export interface LearnOutput {
  readonly scores: readonly Score[];
  readonly problem?: string;
  /** The page that the player leaves for. */
  readonly request?: PageRequest;
}

export type LearnEvent =
  | { readonly type: "scored"; readonly score: Score }
  | { readonly type: "point"; readonly cursor: number }
  | { readonly type: "choose"; readonly course: Course }
  | { readonly type: "nextLink" | "previousLink" | "next" | "play" | "back" | "quit" };

/** What has just come on show. */
export type LearnNews = "list" | "lesson" | "example" | "offer" | "score" | "end";

/** For the states that come after a deal. */
export const dealtIn = ({ dealt }: LearnContext): Dealt => dealt ?? refuse("no drill has been dealt");

/** The player's rating in the trainer, after the first `drills` of this course. */
export const ratingIn = ({ course, syllabus, scores }: LearnContext, drills = scores.length): Rating | undefined =>
  course.type === "trainer"
    ? scores.slice(0, drills).reduce(rated, syllabus.ratings[course.game] ?? UNRATED)
    : undefined;

export function roundOf(context: LearnContext): Round {
  const { course, index, length, scores, mistakes } = context;
  return { course, index, length, scores, rating: ratingIn(context), mistake: mistakes[index] };
}

/** Where the drill comes from that is `ahead` places on from this one. A player's own positions are recalled instead. */
export function sourceOf(context: LearnContext, ahead = 0): Source {
  const { course, seed } = context;
  const [step, index] = [context.index + ahead, context.used + ahead + 1];
  if (!("game" in course)) return refuse(`${course.type} are not dealt`);
  const { game } = course;
  if (course.type === "technique") return { game, technique: course.technique, seed, index };
  // The rating leaves out the latest result, so that a drill can be made while the player is still at the one before.
  const rating = ratingIn(context, Math.max(step - 1, 0));
  return rating ? { game, technique: techniqueFor(game, rating.value, seed, index), seed, index } : { game, step };
}

/** The practice event for a score. A first lesson logs none, since its steps are guided. */
export function drilledOf(context: LearnContext, score: Score): Drilled[] {
  const { course, mistakes, index } = context;
  if (course.type === "primer") return [];
  const own = isOwnPosition(course) && {
    position: mistakes[index]?.position ?? fingerprintOf(dealtIn(context).drill.position),
    log: mistakes[index]?.log,
  };
  return [{ type: "drilled", ...score, ...own }];
}

/** Whether a first lesson has been gone through to its end. */
export const isPrimed = ({ course, index, dealt }: LearnContext): boolean =>
  course.type === "primer" && index === dealt?.steps;
