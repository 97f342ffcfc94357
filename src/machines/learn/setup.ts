import { assertEvent, assign, raise, setup } from "xstate";
import type { Drilled, UndatedPractice } from "../../events/practice/log.js";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import { isDue } from "../../events/projections/progress.js";
import { fingerprintOf } from "../../events/projections/summary.js";
import { Refusal } from "../../games/common/refusal.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Drill } from "../../games/contract/tutor.js";
import type { Move, View } from "../../games/contract/types.js";
import type { GameRequest } from "../lobby/requests.js";
import type { LineEvent, ViewMeta } from "../meta.js";
import { wordOf } from "../typed/prompts/words.js";
import { actorOf, unprovided } from "../work.js";
import { type Course, courseNamed, coursesIn, dueMistakes, type Faced, nameOf, type Syllabus } from "./course.js";
import { drillMachine } from "./drill.js";
import type { DrillInput, Scored } from "./drill-setup.js";
import { type Dealt, dealDrill, type Source } from "./jobs.js";

export interface LearnInput extends Pick<DrillInput, "now" | "lingers"> {
  readonly games: readonly Game[];
  readonly seed: string;
  /** With none, the player chooses. */
  readonly course?: Course;
  /** The most drills in a course. */
  readonly count?: number;
}

export interface LearnContext extends LearnInput {
  readonly syllabus?: Syllabus;
  /** Where the cursor is in the list of courses, once the player has been there. */
  readonly place?: number;
  /** The mistakes of this course, and how many drills it has if they do not go on for ever. */
  readonly mistakes: readonly DatedMistake[];
  readonly total?: number;
  /** The drill or the worked example on show. */
  readonly game?: Game;
  readonly drill?: Drill;
  readonly view?: View;
  readonly move?: Move;
  readonly cursor?: number;
  readonly link: number;
  /** How many drills of this course are over, and how many of all courses, so that none comes twice. */
  readonly index: number;
  readonly dealt: number;
  readonly scores: readonly Scored[];
  readonly problem?: string;
  /** The game that the player leaves for. */
  readonly request?: GameRequest;
}

export type LearnOutput = Pick<LearnContext, "scores" | "problem" | "request">;

export type LearnEvent =
  | LineEvent
  | Scored
  | { readonly type: "point"; readonly place: number }
  | { readonly type: "choose" | "nextLink" | "previousLink" | "next" | "play" | "back" | "quit" };

/** The most drills that the course will have, if it has an end. */
export const lengthOf = ({ total, count }: LearnContext): number | undefined =>
  total === undefined ? count : Math.min(total, count ?? total);

export function sourceOf({ course, seed, index, dealt, game, view, move }: LearnContext): Source {
  if (course?.type === "primer") return { game: course.game.name, step: index };
  if (course?.type !== "technique") return { game: (game as Game).name, view: view as View, move };
  return { game: course.game.name, technique: course.technique.name, seed, index: dealt + 1 };
}

/** The drill `by` places on from the one in hand, if it is slow to make and will be wanted. */
export const sourceAhead = (context: LearnContext, by: number): Source | undefined =>
  context.course?.type === "technique" && context.index + by < (context.count ?? Infinity)
    ? sourceOf({ ...context, dealt: context.dealt + by })
    : undefined;

/** A first lesson's steps are led by the hand, so they say nothing of a technique. */
export function drilledOf({ course, drill, mistakes, index }: LearnContext, { result, ms }: Scored): Drilled[] {
  if (!drill || course?.type === "primer") return [];
  const own = course?.type !== "technique" && {
    position: mistakes[index]?.position ?? fingerprintOf(drill.position),
    log: mistakes[index]?.log,
  };
  return [{ type: "drilled", technique: drill.technique, result, ms, ...own }];
}

/** A typed line names a course by its number in the list, or by its name. */
function courseIn({ games }: LearnContext, event: LearnEvent): Course | Refusal {
  assertEvent(event, "line");
  const word = wordOf(event);
  if (!/^(\d{0,2}|help)$/.test(word)) return courseNamed(word, games);
  const courses = coursesIn(games);
  return courses[Number(word) - 1] ?? new Refusal(`type a number from 1 to ${courses.length}, a name, or q.`);
}

/** The first thing that is due, or else the first new technique of a game that the player has begun to learn. */
function suggestedPlace({ games, game: last }: LearnContext, syllabus: Syllabus): number {
  const { standings, primed, date } = syllabus;
  const courses = coursesIn(games);
  if (dueMistakes(syllabus).length > 0) return courses.findIndex(({ type }) => type === "mistakes");
  const begun = [...primed, ...standings.filter(({ seen }) => seen > 0).map(({ game }) => game.name)];
  const next =
    standings.find((standing) => isDue(standing, date)) ??
    standings.find(({ game, seen }) => seen === 0 && (last ? game === last : begun.includes(game.name)));
  return Math.max(courses.map(nameOf).indexOf(next?.technique.name ?? ""), 0);
}

export const learn = setup({
  types: {
    input: {} as LearnInput,
    context: {} as LearnContext,
    events: {} as LearnEvent,
    output: {} as LearnOutput,
    meta: {} as ViewMeta<LearnContext>,
  },
  actors: {
    drill: drillMachine,
    dealDrill: actorOf(dealDrill),
    /** A thorough reading reviews the games that a quick one has no time for. */
    readSyllabus: unprovided<Syllabus, { isThorough: boolean }>("readSyllabus"),
    recall: unprovided<Faced, DatedMistake>("recall"),
  },
  delays: { moment: 100 },
  guards: {
    hasGamesToReview: ({ context: { syllabus, lingers } }) => lingers === true && (syllabus?.unreviewed ?? 0) > 0,
    courseIs: ({ context }, type: Course["type"]) => context.course?.type === type,
    isWord: ({ event }, words: readonly string[]) => event.type === "line" && words.includes(wordOf(event)),
    namesCourse: ({ context, event }) => !(courseIn(context, event) instanceof Refusal),
    hasDrills: ({ context }) => context.mistakes.length > 0,
    hasMistakes: ({ context }) => (context.syllabus?.mistakes.length ?? 0) > 0,
    hasNextLink: ({ context }) => context.link < lastLinkOf(context.drill?.advice),
    hasPreviousLink: ({ context }) => context.link > 0,
    wasLeft: (_, { wasLeft }: { wasLeft?: true }) => wasLeft === true,
    isFirstTry: ({ context }) => context.scores.length === context.index,
    isOver: ({ context }) => context.index >= (lengthOf(context) ?? Infinity),
    isPrimed: ({ context }) => context.course?.type === "primer" && context.index === context.total,
    movesOn: ({ context }) => !context.lingers || context.course?.type === "position",
    hasList: ({ context }) => context.place !== undefined,
  },
  actions: {
    save: (_, __: { events: readonly UndatedPractice[] }) => {},
    /** A host with threads may begin on the drill that will be wanted next. */
    dealAhead: (_, __: Source | undefined) => {},
    showList: () => {},
    showProblem: () => {},
    showLesson: () => {},
    showLink: () => {},
    showNoneDue: () => {},
    showScore: () => {},
    keepList: assign(({ context }, syllabus: Syllabus) => ({
      syllabus,
      place: context.place ?? suggestedPlace(context, syllabus),
      view: undefined,
    })),
    askForEasyGame: assign(({ context }) => {
      const game = context.game as Game;
      return {
        request: {
          type: "new",
          game: game.name,
          order: { ...game.setter?.sizes?.[0].order, difficulty: "easy" },
        } as const,
      };
    }),
    forgetPlace: assign({ place: undefined }),
    point: assign(({ context, event }) => {
      assertEvent(event, "point");
      const { length } = coursesIn(context.games);
      return { place: (event.place + length) % length };
    }),
    keepChoice: assign({ course: ({ context }) => coursesIn(context.games)[context.place ?? 0] }),
    keepNamed: assign({ course: ({ context, event }) => courseIn(context, event) as Course }),
    keepMisnamed: assign({ problem: ({ context, event }) => (courseIn(context, event) as Refusal).message }),
    beginCourse: assign(({ context: { course } }) => {
      const { game, view, move, cursor }: Partial<Faced> = course && "game" in course ? course : {};
      const total = course?.type === "position" ? 1 : undefined;
      return {
        drill: undefined,
        problem: undefined,
        game,
        view,
        move,
        cursor,
        total,
        mistakes: [],
        scores: [],
        index: 0,
      };
    }),
    keepDue: assign((_, syllabus: Syllabus) => {
      const mistakes = dueMistakes(syllabus);
      return { syllabus, mistakes, total: mistakes.length };
    }),
    takeAllMistakes: assign(({ context: { syllabus } }) => ({
      mistakes: syllabus?.mistakes,
      total: syllabus?.mistakes.length,
    })),
    keepFaced: assign((_, { game, view, move, cursor }: Faced) => ({ game, view, move, cursor })),
    keepDrill: assign(({ context }, { drill, steps }: Dealt) => ({
      drill,
      view: abilityOf(context.game as Game, "tutor").viewOf(drill.position),
      total: steps ?? context.total,
      link: 0,
    })),
    askNextLink: raise({ type: "nextLink" }),
    askPreviousLink: raise({ type: "previousLink" }),
    stepOn: assign({ link: ({ context }) => context.link + 1 }),
    stepBack: assign({ link: ({ context }) => context.link - 1 }),
    keepScore: assign({ scores: ({ context }, scored: Scored) => [...context.scores, scored] }),
    countDrill: assign({ index: ({ context }) => context.index + 1 }),
    discardDrill: assign({ dealt: ({ context }) => context.dealt + 1 }),
    keepProblem: assign({ problem: (_, problem: string) => problem }),
    dropProblem: assign({ problem: undefined }),
  },
});
