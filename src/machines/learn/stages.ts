import { outputOf, problemOf } from "../work.js";
import type { LearnNews } from "./context.js";
import { dealtIn, roundOf, sourceOf } from "./context.js";
import type { Dealt } from "./jobs.js";
import { learn } from "./setup.js";

/** A technique's worked example is the same for everyone. With this seed even the rare ones are soon found. */
const EXAMPLE = { seed: "example 380", used: 0 };

export const showing = (news: LearnNews) => ({ type: "show", params: news }) as const;
export const onError = { actions: { type: "keepProblem", params: problemOf }, target: "#learn.returning" } as const;
const keepDealt = { type: "keepDealt", params: outputOf<Dealt> } as const;

export const studying = learn.createStateConfig({
  description: "A technique's lesson comes before its drills, and may be passed over.",
  on: { next: "practising" },
  initial: "dealing",
  states: {
    dealing: {
      description: "Makes the worked example.",
      tags: "busy",
      invoke: {
        id: "dealExample",
        src: "dealDrill",
        input: ({ context }) => sourceOf({ ...context, ...EXAMPLE }),
        onDone: { actions: [keepDealt, "dealFirstAhead"], target: "lesson" },
        onError,
      },
    },
    lesson: {
      description: "Why the technique holds and how to spot it, beside the example's board.",
      entry: showing("lesson"),
      on: { nextLink: "example" },
    },
    example: {
      description: "The example's reason, a link at a time.",
      entry: showing("example"),
      on: {
        nextLink: [{ guard: "hasNextLink", actions: ["stepOn", showing("example")] }, { target: "#learn.practising" }],
        previousLink: [{ guard: "hasPreviousLink", actions: ["stepBack", showing("example")] }, { target: "lesson" }],
      },
    },
  },
});

export const practising = learn.createStateConfig({
  description: "One drill after another, until the course is over or the player leaves it.",
  exit: showing("score"),
  initial: "counting",
  states: {
    counting: {
      description: "Only generated drills go on for ever.",
      always: [
        { guard: "isPrimed", actions: "recordPrimed", target: "#learn.finished" },
        { guard: "isOver", target: "#learn.finished" },
        { guard: "isOwnPosition", target: "recalling" },
        { target: "dealing" },
      ],
    },
    recalling: {
      description: "Replays a game up to the player's move, and makes that position a drill.",
      tags: "busy",
      invoke: {
        id: "recall",
        src: "recall",
        input: ({ context: { course, mistakes, index } }) => (course.type === "retry" ? course : mistakes[index]),
        onDone: { actions: keepDealt, target: "drilling" },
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
        onDone: { actions: keepDealt, target: "drilling" },
        onError,
      },
    },
    drilling: {
      description: "The drill's first result is logged as soon as it is known.",
      entry: "dealNextAhead",
      exit: "useUpDrill",
      invoke: {
        id: "drill",
        src: "drill",
        input: ({ context }) => ({ ...dealtIn(context), round: roundOf(context) }),
        onDone: [
          { guard: { type: "wasLeft", params: outputOf }, target: "#learn.returning" },
          { actions: "countDrill", target: "counting" },
        ],
      },
      on: { scored: { actions: "record" } },
    },
  },
});
