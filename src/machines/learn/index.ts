import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { gameCalled } from "../../games/contract/define.js";
import type { GameRequest, PageRequest } from "../lobby/requests.js";
import { outputOf } from "../work.js";
import type { LearnContext } from "./context.js";
import { dealtIn } from "./context.js";
import type { Course, Syllabus } from "./course.js";
import { NOTHING_LEARNT } from "./course.js";
import { learn } from "./setup.js";
import { onError, practising, showing, studying } from "./stages.js";

const courseIs = (type: Course["type"]) => ({ type: "courseIs", params: type }) as const;

/** Reads how the player stands, and goes on to `target`. A thorough reading has time to review their games. */
const reading = (id: string, isThorough: boolean, target: string) =>
  ({
    id,
    src: "readSyllabus",
    input: { isThorough },
    onDone: { actions: { type: "keepSyllabus", params: outputOf<Syllabus> }, target },
    onError,
  }) as const;

/** A small, easy game of the kind that has just been taught. */
function firstGame(context: LearnContext): GameRequest {
  const { name, setter } = gameCalled(dealtIn(context).game);
  return { type: "new", game: name, order: { ...setter?.sizes?.[0].order, difficulty: "easy" } };
}

/** Lessons and drills. It names no game: the tutors come with the games. */
export const learnMachine = learn.createMachine({
  id: "learn",
  description: "Lessons and drills. What comes of each drill is an event in the practice log.",
  context: ({ input: { games, seed, count, course = { type: "unchosen" } } }) => ({
    games: games.map(({ name }) => name),
    seed,
    count,
    course,
    syllabus: NOTHING_LEARNT,
    mistakes: [],
    scores: [],
    index: 0,
    used: 0,
    link: 0,
  }),
  meta: { screen: "learn" },
  output: ({ context: { scores, problem }, event }) => ({
    scores,
    problem,
    request: event.output as PageRequest | undefined,
  }),
  invoke: { id: "prompts", src: "prompts", input: ({ context: { games } }: { context: LearnContext }) => ({ games }) },
  on: { back: ".returning", quit: ".closed" },
  initial: "routing",
  states: {
    routing: {
      description: "Goes where the course begins. One may have been named from the start.",
      entry: "beginCourse",
      always: [
        { guard: courseIs("unchosen"), target: "listing" },
        { guard: courseIs("technique"), target: "studying" },
        { guard: courseIs("mistakes"), target: "gathering" },
        { guard: courseIs("trainer"), target: "rating" },
        { target: "practising" },
      ],
    },
    listing: {
      description: "Reads the player's progress from the logs.",
      tags: "busy",
      invoke: { ...reading("readSyllabus", false, "choosing"), onError: { ...onError, target: "closed" } },
      on: { back: "closed" },
    },
    choosing: {
      description: "The first lessons, the player's mistakes, the trainers and the techniques, each with its progress.",
      entry: ["suggest", showing("list")],
      exit: "dropProblem",
      on: { point: { actions: "point" }, choose: { actions: "keepChoice", target: "routing" }, back: "closed" },
      initial: "waiting",
      states: {
        waiting: {
          description: "The list is shown first.",
          after: { moment: { guard: "hasGamesToReview", target: "catchingUp" } },
        },
        catchingUp: {
          description: "While the player reads the list, reviews the games that there was no time for.",
          invoke: { ...reading("catchUp", true, "caughtUp"), onError: "caughtUp" },
        },
        caughtUp: { description: "Any game that is still left waits for the next time." },
      },
    },
    studying,
    rating: {
      description: "Reads the player's rating, by which the trainer chooses its drills.",
      tags: "busy",
      invoke: reading("readRating", false, "practising"),
    },
    gathering: {
      description: "Reviews the latest finished games for the player's mistakes.",
      tags: "busy",
      invoke: reading("gatherMistakes", true, "gathered"),
    },
    gathered: {
      description: "Those that are due come at once.",
      always: [
        { guard: "hasDueMistakes", actions: "takeDueMistakes", target: "practising" },
        { guard: "hasMistakes", target: "offering" },
        { actions: showing("score"), target: "finished" },
      ],
    },
    offering: {
      description: "None is due yet. Says when one will be, and offers them early.",
      entry: showing("offer"),
      on: { next: { actions: "takeAllMistakes", target: "practising" } },
    },
    practising,
    finished: {
      description: "How the course went, and what to do next. A move that was retried leads straight back.",
      entry: showing("end"),
      always: { guard: courseIs("retry"), target: "closed" },
      on: {
        next: "browsing",
        play: { guard: "isPrimed", target: "graduated" },
      },
    },
    returning: {
      description: "Goes back to the list, if the player came from there.",
      always: [{ guard: "cameFromList", target: "listing" }, { target: "closed" }],
    },
    browsing: {
      type: "final",
      description: "The list opens afresh, and suggests what comes next.",
      output: { type: "learn" },
    },
    graduated: {
      type: "final",
      description: "A first lesson leads to a first game.",
      output: ({ context }) => firstGame(context),
    },
    closed: { type: "final", description: "There is nothing more to do." },
  },
});

export type LearnActor = ActorRefFrom<typeof learnMachine>;
export type LearnSnapshot = SnapshotFrom<typeof learnMachine>;
