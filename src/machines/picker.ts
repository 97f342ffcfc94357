import { assertEvent, assign, setup } from "xstate";
import type { Game } from "../games/game.js";
import type { Order } from "../games/setter.js";

/** What to play. */
export type Request =
  | { readonly type: "continue"; readonly path: string }
  | { readonly type: "new" | "daily"; readonly game: Game; readonly order: Order }
  /** The game on show, from one of its steps. */
  | { readonly type: "branch"; readonly step: number };

export interface Option {
  readonly label: string;
  readonly request: Request;
}

export interface PickerInput {
  readonly games: readonly Game[];
  readonly unfinished: readonly Option[];
}

export interface PickerContext extends PickerInput {
  readonly options: readonly Option[];
  readonly cursor: number;
  readonly request?: Request;
}

export type PickerEvent =
  { readonly type: "point"; readonly cursor: number } | { readonly type: "choose" | "back" | "quit" };

const firstOptions = ({ games, unfinished }: PickerInput): Option[] => [
  ...unfinished,
  ...games.map((game) => ({ label: `New ${game.title} game`, request: { type: "new", game, order: {} } }) as const),
  ...games.map(
    (game) => ({ label: `Today's ${game.title} puzzle`, request: { type: "daily", game, order: {} } }) as const,
  ),
];

/** The request so far, with each size or each level added. */
function refinements({ request }: PickerContext, choices: "sizes" | "levels"): Option[] {
  if (request?.type !== "new") return [];
  return request.game.setter[choices].map(({ label, order }) => ({
    label,
    request: { ...request, order: { ...request.order, ...order } },
  }));
}

export const pickerMachine = setup({
  types: {
    input: {} as PickerInput,
    context: {} as PickerContext,
    events: {} as PickerEvent,
    output: {} as { request?: Request },
  },
  guards: { isNewGame: ({ context }) => context.options[context.cursor].request.type === "new" },
  actions: {
    listGames: assign({ options: ({ context }) => firstOptions(context), cursor: 0 }),
    listSizes: assign({ options: ({ context }) => refinements(context, "sizes"), cursor: 0 }),
    listLevels: assign({ options: ({ context }) => refinements(context, "levels"), cursor: 0 }),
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
  description: "Chooses what to play on the full screen.",
  context: ({ input }) => ({ ...input, options: [], cursor: 0 }),
  initial: "choosing",
  output: ({ context }) => ({ request: context.request }),
  states: {
    choosing: {
      description: "A list with a cursor.",
      on: { point: { actions: "moveCursor" }, quit: { actions: "forget", target: "done" } },
      initial: "game",
      states: {
        game: {
          description: "An unfinished game, a new one, or today's puzzle.",
          entry: "listGames",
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
