import type { ActorRefFrom } from "xstate";
import type { Game } from "../../games/game.js";
import type { Drill } from "../../games/tutor.js";
import { problemOf } from "../work.js";
import type { Course } from "./course.js";
import { drilledOf, learn, sourceOf } from "./setup.js";
import { briefOf } from "./words.js";

/** A technique's worked example is the same for everyone. */
const EXAMPLE = { seed: "example", dealt: 0 };

const courseIs = (type: Course["type"]) => ({ type: "courseIs", params: type }) as const;
const says = (...words: string[]) => ({ type: "isWord", params: words }) as const;
const onError = { actions: { type: "keepProblem", params: problemOf }, target: "#learn.returning" } as const;
const typedQuit = { guard: says("q", "quit"), target: "#learn.returning" } as const;
const typedDrills = { guard: says("d", "drills", "skip"), target: "#learn.practising" } as const;
const typedBack = says("b", "back");

/** Lessons and drills. It names no game: the tutors come with the games. */
export const learnMachine = learn.createMachine({
  id: "learn",
  description: "Lessons and drills. What comes of each drill is an event in the practice log.",
  context: ({ input }) => ({ ...input, mistakes: [], scores: [], index: 0, dealt: 0, link: 0 }),
  output: ({ context: { scores, problem } }) => ({ scores, problem }),
  on: { quit: ".closed" },
  initial: "routing",
  states: {
    routing: {
      description: "Goes where the course begins. The command line may already have named one.",
      entry: "beginCourse",
      always: [
        { guard: courseIs("technique"), target: "studying" },
        { guard: courseIs("mistakes"), target: "gathering" },
        { guard: courseIs("primer"), target: "practising" },
        { guard: courseIs("position"), target: "practising" },
        { target: "listing" },
      ],
    },
    listing: {
      description: "Reads the player's progress from the logs.",
      tags: "busy",
      invoke: {
        id: "readSyllabus",
        src: "readSyllabus",
        input: { isThorough: false },
        onDone: { actions: { type: "keepList", params: ({ event }) => event.output }, target: "choosing" },
        onError: { ...onError, target: "closed" },
      },
    },
    choosing: {
      description: "The first lessons, the player's mistakes and the techniques, each with its progress.",
      meta: { screen: "learn", prompt: "Lesson number or name, or (q)uit: " },
      entry: ["showProblem", "showList"],
      exit: "dropProblem",
      on: {
        point: { actions: "point" },
        choose: { actions: "keepChoice", target: "routing" },
        back: "closed",
        line: [
          { guard: says("q", "quit"), target: "closed" },
          { guard: "namesCourse", actions: "keepNamed", target: "routing" },
          { actions: ["keepMisnamed", "showProblem"] },
        ],
      },
      initial: "waiting",
      states: {
        waiting: {
          description: "The list is shown first.",
          after: { moment: { guard: "hasGamesToReview", target: "catchingUp" } },
        },
        catchingUp: {
          description: "While the player reads the list, reviews the games that there was no time for.",
          invoke: {
            id: "catchUp",
            src: "readSyllabus",
            input: { isThorough: true },
            onDone: { actions: { type: "keepList", params: ({ event }) => event.output }, target: "caughtUp" },
            onError: "caughtUp",
          },
        },
        caughtUp: { description: "Any game that is still left waits for the next time." },
      },
    },
    studying: {
      description: "A technique's lesson comes before its drills, and one key passes over it.",
      meta: { screen: "learn" },
      on: { next: "practising", back: "returning" },
      initial: "dealing",
      states: {
        dealing: {
          description: "Makes the worked example.",
          tags: "busy",
          invoke: {
            id: "dealExample",
            src: "dealDrill",
            input: ({ context }) => sourceOf({ ...context, ...EXAMPLE }),
            onDone: { actions: { type: "keepDrill", params: ({ event }) => event.output }, target: "lesson" },
            onError,
          },
        },
        lesson: {
          description: "Why the technique holds and how to spot it, beside the example's board.",
          meta: { prompt: "Enter for the worked example, (d)rills or (q)uit: " },
          entry: "showLesson",
          on: { nextLink: "example", line: [typedQuit, typedDrills, { guard: says(""), target: "example" }] },
        },
        example: {
          description: "The example's reason, a link at a time.",
          meta: { prompt: "Enter to go on, (b)ack, (d)rills or (q)uit: " },
          entry: "showLink",
          on: {
            nextLink: [{ guard: "hasNextLink", actions: ["stepOn", "showLink"] }, { target: "#learn.practising" }],
            previousLink: [{ guard: "hasPreviousLink", actions: ["stepBack", "showLink"] }, { target: "lesson" }],
            line: [
              typedQuit,
              typedDrills,
              { guard: typedBack, actions: "askPreviousLink" },
              { guard: says(""), actions: "askNextLink" },
            ],
          },
        },
      },
    },
    gathering: {
      description: "Reviews the latest finished games for the player's mistakes.",
      meta: { screen: "learn" },
      tags: "busy",
      invoke: {
        id: "gatherMistakes",
        src: "readSyllabus",
        input: { isThorough: true },
        onDone: { actions: { type: "keepDue", params: ({ event }) => event.output }, target: "gathered" },
        onError,
      },
      on: { back: "returning" },
    },
    gathered: {
      description: "Those that are due come at once.",
      always: [
        { guard: "hasDrills", target: "practising" },
        { guard: "hasMistakes", actions: "showNoneDue", target: "offering" },
        { guard: "movesOn", actions: "showNoneDue", target: "returning" },
        { target: "finished" },
      ],
    },
    offering: {
      description: "None is due yet. Says when one will be, and offers them early.",
      meta: { screen: "learn", prompt: "Practise now anyway? (y/n) " },
      on: {
        next: { actions: "takeAllMistakes", target: "practising" },
        back: "returning",
        line: [
          { guard: says("y", "yes"), actions: "takeAllMistakes", target: "practising" },
          { guard: says("n", "no", "q", "quit"), target: "returning" },
        ],
      },
    },
    practising: {
      description: "One drill after another, until the course is over or the player leaves it.",
      meta: { screen: "learn" },
      exit: "showScore",
      on: { back: "returning" },
      initial: "counting",
      states: {
        counting: {
          description: "Only a technique's drills go on for ever.",
          always: [
            {
              guard: "isPrimed",
              actions: {
                type: "save",
                params: ({ context }) => [{ type: "primed", game: (context.game as Game).name }],
              },
              target: "#learn.finished",
            },
            { guard: "isOver", target: "#learn.finished" },
            { guard: courseIs("mistakes"), target: "recalling" },
            { target: "dealing" },
          ],
        },
        recalling: {
          description: "Replays the game up to the mistake.",
          tags: "busy",
          invoke: {
            id: "recall",
            src: "recall",
            input: ({ context }) => context.mistakes[context.index],
            onDone: { actions: { type: "keepFaced", params: ({ event }) => event.output }, target: "dealing" },
            onError,
          },
        },
        dealing: {
          description: "The tutor makes the drill. None is stored.",
          tags: "busy",
          invoke: {
            id: "dealDrill",
            src: "dealDrill",
            input: ({ context }) => sourceOf(context),
            onDone: { actions: { type: "keepDrill", params: ({ event }) => event.output }, target: "drilling" },
            onError,
          },
        },
        drilling: {
          description: "The drill's first result is logged as soon as it is known.",
          invoke: {
            id: "drill",
            src: "drill",
            input: ({ context }) => ({
              game: context.game as Game,
              drill: context.drill as Drill,
              brief: briefOf(context),
              cursor: context.cursor,
              now: context.now,
              lingers: context.lingers,
            }),
            onDone: [
              { guard: { type: "wasLeft", params: ({ event }) => event.output }, target: "#learn.returning" },
              { actions: "countDrill", target: "counting" },
            ],
          },
          on: {
            scored: {
              guard: "isFirstTry",
              actions: [
                { type: "save", params: ({ context, event }) => drilledOf(context, event) },
                { type: "keepScore", params: ({ event }) => event },
              ],
            },
          },
        },
      },
    },
    finished: {
      description: "How the course went, and what to do next.",
      meta: { screen: "learn" },
      always: { guard: "movesOn", target: "returning" },
      on: { next: "listing", back: "returning" },
    },
    returning: {
      description: "Goes back to the list, if the player came from there.",
      always: [{ guard: "hasList", target: "listing" }, { target: "closed" }],
    },
    closed: { type: "final", description: "There is nothing more to do." },
  },
});

export type LearnActor = ActorRefFrom<typeof learnMachine>;
