import { assertEvent, assign, setup } from "xstate";
import type { Game } from "../games/contract/game.js";
import type { Course } from "./learn/course.js";
import type { ViewMeta } from "./meta.js";
import type { GameRequest } from "./opening.js";

/** What to do next. */
export type Request =
  | GameRequest
  | { readonly type: "watch"; readonly path?: string }
  | { readonly type: "edit"; readonly game: Game }
  | { readonly type: "learn"; readonly course?: Course };

export interface Option {
  readonly label: string;
  /** More about it, and the heading that it stands under. */
  readonly note?: string;
  readonly section?: string;
  readonly isDone?: boolean;
  readonly request: Request;
}

export interface PickerInput {
  readonly question: string;
  readonly options: readonly Option[];
  readonly problem?: string;
}

export interface PickerContext extends PickerInput {
  readonly home: PickerInput;
  readonly cursor: number;
  readonly request?: Request;
}

export type PickerEvent =
  { readonly type: "point"; readonly cursor: number } | { readonly type: "choose" | "back" | "quit" };

/** The request so far, with each size or each level added. */
function refinements({ request }: PickerContext, choices: "sizes" | "levels"): Partial<PickerContext> {
  if (request?.type !== "new") return {};
  const { game } = request;
  const order = choices === "sizes" ? {} : request.order;
  return {
    question: `${game.title}: which ${choices === "sizes" ? "size" : "level"}?`,
    options: game.setter[choices].map((choice) => ({
      label: choice.label,
      request: { ...request, order: { ...order, ...choice.order } },
    })),
    cursor: 0,
    problem: undefined,
  };
}

export const pickerMachine = setup({
  types: {
    input: {} as PickerInput,
    context: {} as PickerContext,
    events: {} as PickerEvent,
    output: {} as { request?: Request },
    meta: {} as ViewMeta,
  },
  guards: { isNewGame: ({ context }) => context.options[context.cursor].request.type === "new" },
  actions: {
    listHome: assign(({ context: { home } }) => ({
      ...home,
      cursor: Math.max(
        home.options.findIndex(({ isDone }) => !isDone),
        0,
      ),
    })),
    listSizes: assign(({ context }) => refinements(context, "sizes")),
    listLevels: assign(({ context }) => refinements(context, "levels")),
    moveCursor: assign({
      cursor: ({ context: { options }, event }) => {
        assertEvent(event, "point");
        return (event.cursor + options.length) % options.length;
      },
    }),
    keepChoice: assign({ request: ({ context }) => context.options[context.cursor].request }),
    forget: assign({ request: undefined }),
  },
}).createMachine({
  id: "picker",
  description: "Chooses what to do on the full screen.",
  context: ({ input }) => ({ ...input, home: input, cursor: 0 }),
  initial: "choosing",
  output: ({ context }) => ({ request: context.request }),
  states: {
    choosing: {
      description: "A list with a cursor.",
      meta: { screen: "picker" },
      on: { point: { actions: "moveCursor" }, quit: { actions: "forget", target: "done" } },
      initial: "game",
      states: {
        game: {
          description: "The home, or the puzzles of a file.",
          entry: "listHome",
          on: {
            choose: [
              { guard: "isNewGame", actions: "keepChoice", target: "size" },
              { actions: "keepChoice", target: "#picker.done" },
            ],
          },
        },
        size: {
          description: "The sizes that the game offers.",
          entry: "listSizes",
          on: { choose: { actions: "keepChoice", target: "level" }, back: "game" },
        },
        level: {
          description: "The levels that the game offers.",
          entry: "listLevels",
          on: { choose: { actions: "keepChoice", target: "#picker.done" }, back: "size" },
        },
      },
    },
    done: { type: "final", description: "Chosen, or left." },
  },
});
