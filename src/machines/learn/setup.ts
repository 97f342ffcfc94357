import { type AnyActorLogic, assertEvent, assign, fromCallback, setup } from "xstate";
import type { UndatedPractice } from "../../events/practice/log.js";
import type { DatedMistake } from "../../events/projections/mistakes.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import type { ViewMeta } from "../meta.js";
import { actorOf, unprovided } from "../work.js";
import type { LearnContext, LearnEvent, LearnInput, LearnNews, LearnOutput } from "./context.js";
import { dealtIn, drilledOf, isPrimed, sourceOf } from "./context.js";
import type { Course, GameStep, Syllabus } from "./course.js";
import { courseName, coursesIn, dueMistakes, suggestedIn } from "./course.js";
import { drillMachine } from "./drill.js";
import type { DrillOutput } from "./drill-setup.js";
import { isOwnPosition } from "./drill-setup.js";
import type { Dealt, Source } from "./jobs.js";
import { dealDrill } from "./jobs.js";

const atMost = (length: number, { count = length }: LearnContext) => Math.min(length, count);

const base = setup({
  types: {
    input: {} as LearnInput,
    context: {} as LearnContext,
    events: {} as LearnEvent,
    output: {} as LearnOutput,
    meta: {} as ViewMeta<LearnContext>,
  },
  actors: {
    /** A typed host asks its questions through this. */
    prompts: fromCallback(() => {}) as AnyActorLogic,
    drill: drillMachine,
    dealDrill: actorOf(dealDrill),
    /** A thorough reading reviews the games that a quick one has no time for. */
    readSyllabus: unprovided<Syllabus, { isThorough: boolean }>("readSyllabus"),
    /** What the player faced at a step of a game, as a drill. */
    recall: unprovided<Dealt, GameStep>("recall"),
  },
  delays: { moment: 100 },
  // The effects, which the host provides.
  actions: {
    save: (_, _params: { events: readonly UndatedPractice[] }) => {},
    /** A host with threads may begin on the drill that will be wanted next. */
    prepare: (_, _source: Source) => {},
    /** For a host that prints each thing once. One that draws from snapshots needs nothing here. */
    show: (_, _news: LearnNews) => {},
  },
  guards: {
    courseIs: ({ context }, type: Course["type"]) => context.course.type === type,
    hasGamesToReview: ({ context }) => context.syllabus.unreviewed > 0,
    hasDueMistakes: ({ context }) => dueMistakes(context.syllabus).length > 0,
    hasMistakes: ({ context }) => context.syllabus.mistakes.length > 0,
    isOwnPosition: ({ context }) => isOwnPosition(context.course),
    hasNextLink: ({ context }) => context.link < lastLinkOf(context.dealt?.drill.advice),
    hasPreviousLink: ({ context }) => context.link > 0,
    wasLeft: (_, { wasLeft }: DrillOutput) => wasLeft,
    isOver: ({ context }) => context.index >= (context.length ?? Infinity),
    isPrimed: ({ context }) => isPrimed(context),
    cameFromList: ({ context }) => context.cursor !== undefined,
  },
});

const taking = (mistakesOf: (syllabus: Syllabus) => readonly DatedMistake[]) =>
  base.assign(({ context }) => {
    const mistakes = mistakesOf(context.syllabus);
    return { mistakes, length: atMost(mistakes.length, context) };
  });

/** Starts making the drill that is `ahead` places on. Only generated ones are slow enough to need it. */
const dealing = (ahead: number) =>
  base.enqueueActions(({ context, enqueue }) => {
    const { course, index, length = Infinity } = context;
    if ((course.type === "technique" || course.type === "trainer") && index + ahead < length)
      enqueue({ type: "prepare", params: sourceOf(context, ahead) });
  });

/** The learning machine's guards and actions, by the names that its chart uses. */
export const learn = base.extend({
  actions: {
    keepSyllabus: assign((_, syllabus: Syllabus) => ({ syllabus })),
    suggest: assign(({ context: { games, syllabus, cursor } }) => {
      const suggested = suggestedIn(syllabus);
      const place = coursesIn(games).findIndex((each) => courseName(each) === suggested);
      return { cursor: cursor ?? Math.max(place, 0) };
    }),

    point: assign(({ context, event }) => {
      assertEvent(event, "point");
      const { length } = coursesIn(context.games);
      return { cursor: (event.cursor + length) % length };
    }),
    keepChoice: assign(({ event }) => {
      assertEvent(event, "choose");
      return { course: event.course };
    }),
    beginCourse: assign(({ context: { course, count } }) => ({
      length: course.type === "retry" ? 1 : count,
      index: 0,
      scores: [],
      mistakes: [],
      dealt: undefined,
    })),
    takeDueMistakes: taking(dueMistakes),
    takeAllMistakes: taking(({ mistakes }) => mistakes),
    keepDealt: assign(({ context }, dealt: Dealt) => ({
      dealt,
      length: dealt.steps ? atMost(dealt.steps, context) : context.length,
      link: 0,
    })),
    dealFirstAhead: dealing(0),
    dealNextAhead: dealing(1),
    stepOn: assign({ link: ({ context }) => context.link + 1 }),
    stepBack: assign({ link: ({ context }) => context.link - 1 }),
    record: base.enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "scored");
      const events = drilledOf(context, event.score);
      if (events.length > 0) enqueue({ type: "save", params: { events } });
      enqueue.assign({ scores: [...context.scores, event.score] });
    }),
    recordPrimed: base.enqueueActions(({ context, enqueue }) =>
      enqueue({ type: "save", params: { events: [{ type: "primed", game: dealtIn(context).game }] } }),
    ),
    countDrill: assign({ index: ({ context }) => context.index + 1 }),
    useUpDrill: assign({ used: ({ context }) => context.used + 1 }),
    keepProblem: assign({ problem: (_, problem: string) => problem }),
    dropProblem: assign({ problem: undefined }),
  },
});
