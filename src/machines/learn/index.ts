import type { ActorRefFrom } from "xstate";
import { NO, QUIT, YES } from "../typed/prompts/words.js";
import { learn } from "./setup.js";
import { courseIs, onError, practising, says, studying } from "./stages.js";

/** Lessons and drills. It names no game: the tutors come with the games. */
export const learnMachine = learn.createMachine({
  id: "learn",
  description: "Lessons and drills. What comes of each drill is an event in the practice log.",
  context: ({ input }) => ({ ...input, mistakes: [], scores: [], index: 0, dealt: 0, link: 0 }),
  output: ({ context: { scores, problem, request } }) => ({ scores, problem, request }),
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
          { guard: says(...QUIT), target: "closed" },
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
    studying,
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
          { guard: says(...YES), actions: "takeAllMistakes", target: "practising" },
          { guard: says(...NO, ...QUIT), target: "returning" },
        ],
      },
    },
    practising,
    finished: {
      description: "How the course went, and what to do next.",
      meta: { screen: "learn" },
      always: { guard: "movesOn", target: "returning" },
      on: {
        next: { actions: "forgetPlace", target: "listing", description: "The list suggests what comes next." },
        play: { guard: "isPrimed", actions: "askForEasyGame", target: "closed" },
        back: "returning",
      },
    },
    returning: {
      description: "Goes back to the list, if the player came from there.",
      always: [{ guard: "hasList", target: "listing" }, { target: "closed" }],
    },
    closed: { type: "final", description: "There is nothing more to do." },
  },
});

export type LearnActor = ActorRefFrom<typeof learnMachine>;
