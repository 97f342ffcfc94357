import type { Game } from "../../games/contract/game.js";
import type { Drill } from "../../games/contract/tutor.js";
import type { View } from "../../games/contract/types.js";
import { QUIT } from "../typed/prompts/words.js";
import { problemOf } from "../work.js";
import type { Course } from "./course.js";
import { drilledOf, type LearnContext, learn, sourceAhead, sourceOf } from "./setup.js";
import { briefOf } from "./words.js";

/** A technique's worked example is the same for everyone. With this seed even the rare ones are soon found. */
const EXAMPLE = { seed: "example 271", dealt: 0 };

export const courseIs = (type: Course["type"]) => ({ type: "courseIs", params: type }) as const;
export const says = (...words: string[]) => ({ type: "isWord", params: words }) as const;
export const onError = { actions: { type: "keepProblem", params: problemOf }, target: "#learn.returning" } as const;
const dealAhead = (by: number) =>
  ({ type: "dealAhead", params: ({ context }: { context: LearnContext }) => sourceAhead(context, by) }) as const;
const exampleView = ({ view }: LearnContext) => view as View;
const typedQuit = { guard: says(...QUIT), target: "#learn.returning" } as const;
const typedDrills = { guard: says("d", "drills", "skip"), target: "#learn.practising" } as const;

export const studying = learn.createStateConfig({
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
      meta: { prompt: "Enter for the worked example, (d)rills or (q)uit: ", view: exampleView },
      entry: ["showLesson", dealAhead(0)],
      on: { nextLink: "example", line: [typedQuit, typedDrills, { guard: says(""), target: "example" }] },
    },
    example: {
      description: "The example's reason, a link at a time.",
      meta: { prompt: "Enter to go on, (b)ack, (d)rills or (q)uit: ", view: exampleView },
      entry: "showLink",
      on: {
        nextLink: [{ guard: "hasNextLink", actions: ["stepOn", "showLink"] }, { target: "#learn.practising" }],
        previousLink: [{ guard: "hasPreviousLink", actions: ["stepBack", "showLink"] }, { target: "lesson" }],
        line: [
          typedQuit,
          typedDrills,
          { guard: says("b", "back"), actions: "askPreviousLink" },
          { guard: says(""), actions: "askNextLink" },
        ],
      },
    },
  },
});

export const practising = learn.createStateConfig({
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
            params: ({ context }) => ({ events: [{ type: "primed", game: (context.game as Game).name }] }),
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
      entry: dealAhead(1),
      exit: "discardDrill",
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
            { type: "save", params: ({ context, event }) => ({ events: drilledOf(context, event) }) },
            { type: "keepScore", params: ({ event }) => event },
          ],
        },
      },
    },
  },
});
