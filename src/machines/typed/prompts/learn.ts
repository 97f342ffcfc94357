import { assertEvent, sendParent, setup } from "xstate";
import { Refusal } from "../../../games/common/refusal.js";
import type { LearnEvent } from "../../learn/context.js";
import type { Course } from "../../learn/course.js";
import { courseNamed, coursesIn } from "../../learn/course.js";
import type { LineEvent, ViewMeta } from "../../meta.js";
import { NO, QUIT, wordOf, YES } from "./words.js";

interface Context {
  readonly games: readonly string[];
}

/** The learning machine says which question is open. */
type Event = LineEvent | { readonly type: "list" | "lesson" | "example" | "offer" };

/** A line names a course by its number in the list, or by its name. */
function courseIn({ context: { games }, event }: { context: Context; event: Event }): Course | Refusal {
  assertEvent(event, "line");
  const word = wordOf(event);
  if (!/^(\d{0,2}|help)$/.test(word)) return courseNamed(word, games);
  const courses = coursesIn(games);
  return courses[Number(word) - 1] ?? new Refusal(`type a number from 1 to ${courses.length}, a name, or q.`);
}

const meaning = (words: readonly string[], type: LearnEvent["type"]) =>
  ({ guard: { type: "isWord", params: words }, actions: { type: "pass", params: type } }) as const;

const STUDYING = [meaning(QUIT, "back"), meaning(["d", "drills", "skip"], "next"), meaning([""], "nextLink")];

/** The questions of the typed lessons. A drill asks with its game's own prompts. */
export const learnPrompts = setup({
  types: { input: {} as Context, context: {} as Context, events: {} as Event, meta: {} as ViewMeta },
  guards: {
    isWord: ({ event }, words: readonly string[]) => event.type === "line" && words.includes(wordOf(event)),
    namesCourse: (line) => !(courseIn(line) instanceof Refusal),
  },
  actions: {
    pass: sendParent((_, type: LearnEvent["type"]) => ({ type })),
    choose: sendParent((line) => ({ type: "choose", course: courseIn(line) })),
    sayWhyNot: (_, _refusal: Course | Refusal) => {},
  },
}).createMachine({
  id: "learnPrompts",
  description: "Turns typed lines into events for the learning machine.",
  context: ({ input }) => input,
  on: { list: ".choosing", lesson: ".reading", example: ".stepping", offer: ".confirming" },
  initial: "choosing",
  states: {
    choosing: {
      description: "Asks for a course.",
      meta: { prompt: "Lesson number or name, or (q)uit: " },
      on: {
        line: [
          meaning(QUIT, "back"),
          { guard: "namesCourse", actions: "choose" },
          { actions: { type: "sayWhyNot", params: courseIn } },
        ],
      },
    },
    reading: {
      description: "Waits while a lesson is read.",
      meta: { prompt: "Enter for the worked example, (d)rills or (q)uit: " },
      on: { line: STUDYING },
    },
    stepping: {
      description: "Goes on or back through a worked example.",
      meta: { prompt: "Enter to go on, (b)ack, (d)rills or (q)uit: " },
      on: { line: [...STUDYING, meaning(["b", "back"], "previousLink")] },
    },
    confirming: {
      description: "Asks whether to practise mistakes before they are due.",
      meta: { prompt: "Practise now anyway? (y/n) " },
      on: { line: [meaning(YES, "next"), meaning([...NO, ...QUIT], "back")] },
    },
  },
});
