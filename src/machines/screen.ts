import { type AnyActorLogic, assign, fromCallback, setup } from "xstate";
import { handedOn, outputOf } from "./work.js";

/** Text to lay over the screen. */
export interface Page {
  readonly title: string;
  readonly lines: readonly string[];
}

interface ScreenContext {
  /** The input of the machine that is running. */
  readonly input: unknown;
  readonly page?: Page;
}

export type ScreenEvent = { readonly type: "help" | "close" } | { readonly type: "read"; readonly page: Page };

/** The root of the full screen. It runs one machine, such as the lobby, and knows what is laid over that. */
export const screenMachine = setup({
  types: { input: {} as unknown, context: {} as ScreenContext, events: {} as ScreenEvent, output: {} as unknown },
  actors: { main: fromCallback(() => {}) as AnyActorLogic },
  actions: { keepPage: assign({ page: ({ event }) => (event.type === "read" ? event.page : undefined) }) },
}).createMachine({
  id: "screen",
  description: "The full screen: what is running, and any page that is open over it.",
  context: ({ input }) => ({ input }),
  invoke: {
    id: "main",
    src: "main",
    input: ({ context }: { context: ScreenContext }) => context.input,
    onDone: ".closed",
  },
  output: outputOf,
  initial: "showing",
  states: {
    showing: {
      description: "Keys go to the machine that is running.",
      on: {
        help: { actions: "keepPage", target: "reading.help" },
        read: { actions: "keepPage", target: "reading.page" },
      },
    },
    reading: {
      description: "Keys scroll the page.",
      on: { close: "showing" },
      initial: "help",
      states: {
        help: { description: "The keys of what is running, and its rules." },
        page: { description: "The whole of a long reason or review." },
      },
    },
    closed: { type: "final", description: "The terminal is given back.", output: handedOn },
  },
});
