import { assertEvent, assign, setup } from "xstate";
import { gameCalled } from "../../games/contract/define.js";
import type { ViewMeta } from "../meta.js";
import type { PageRequest } from "./requests.js";

export interface Option<Request = PageRequest> {
  /** The game that it is about. */
  readonly game?: string;
  readonly label: string;
  /** More about it, and the heading that it stands under. */
  readonly note?: string;
  readonly section?: string;
  readonly isDone?: boolean;
  /** Whether its label is only its number among many. */
  readonly isNumbered?: boolean;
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
  readonly request?: PageRequest;
}

export type PickerEvent =
  { readonly type: "point"; readonly cursor: number } | { readonly type: "choose" | "back" | "quit" };

const choicesIn = (request: PageRequest | undefined, kind: "sizes" | "levels") =>
  (request?.type === "new" && gameCalled(request.game).setter?.[kind]) || [];

/** The request so far, with each size or each level added. */
function refinements({ request }: PickerContext, choices: "sizes" | "levels"): Partial<PickerContext> {
  if (request?.type !== "new") return {};
  const game = gameCalled(request.game);
  const order = choices === "sizes" ? {} : request.order;
  return {
    question: `${game.title}: which ${choices === "sizes" ? "size" : "level"}?`,
    options: choicesIn(request, choices).map((choice) => ({
      label: choice.label,
      request: { ...request, order: { ...order, ...choice.order } },
    })),
    cursor: 0,
    problem: undefined,
  };
}

const ifOffered = (kind: "sizes" | "levels", target: string) =>
  ({ guard: { type: "offers", params: kind }, actions: "keepChoice", target }) as const;

export const pickerMachine = setup({
  types: {
    input: {} as PickerInput,
    context: {} as PickerContext,
    events: {} as PickerEvent,
    output: {} as { request?: PageRequest },
    meta: {} as ViewMeta,
  },
  guards: {
    offers: ({ context }, kind: "sizes" | "levels") =>
      choicesIn(context.options[context.cursor].request, kind).length > 0,
  },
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
  description: "Chooses what to do.",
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
              ifOffered("sizes", "size"),
              ifOffered("levels", "level"),
              { actions: "keepChoice", target: "#picker.done" },
            ],
          },
        },
        size: {
          description: "The sizes that the game offers.",
          entry: "listSizes",
          on: {
            choose: [ifOffered("levels", "level"), { actions: "keepChoice", target: "#picker.done" }],
            back: "game",
          },
        },
        level: {
          description: "The levels that the game offers.",
          entry: "listLevels",
          on: {
            choose: { actions: "keepChoice", target: "#picker.done" },
            back: [{ guard: { type: "offers", params: "sizes" }, target: "size" }, { target: "game" }],
          },
        },
      },
    },
    done: { type: "final", description: "Chosen, or left." },
  },
});
