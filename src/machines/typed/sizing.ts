import { assign, setup } from "xstate";
import type { Order } from "../../games/contract/setter.js";
import { DEFAULT_SIZE } from "../../games/mines/setter/setter.js";
import { openGame } from "../lobby/requests.js";
import type { LineEvent, ViewMeta } from "../meta.js";
import { sessionMachine } from "../session/index.js";
import { handedOn, problemOf } from "../work.js";
import { isQuit } from "./prompts/words.js";

interface SizingContext {
  readonly order: Order;
  readonly seed?: string;
}

export const sizingMachine = setup({
  types: {
    input: {} as { order?: Order; seed?: string } | undefined,
    context: {} as SizingContext,
    events: {} as LineEvent,
    meta: {} as ViewMeta,
  },
  actors: { session: sessionMachine, openGame },
  guards: { isQuit: ({ event }) => isQuit(event) },
  actions: {
    showProblem: (_, _problem: string) => {},
    keepSize: assign({
      order: ({ context, event }) => ({ ...context.order, size: event.text.trim() || DEFAULT_SIZE }),
    }),
  },
}).createMachine({
  id: "sizing",
  description: "Asks for a size, and plays one game of it.",
  context: ({ input }) => ({ order: input?.order ?? {}, seed: input?.seed }),
  initial: "askingSize",
  states: {
    askingSize: {
      description: "An empty answer takes the default.",
      meta: { prompt: `Size [${DEFAULT_SIZE}]: ` },
      on: {
        line: [
          { guard: "isQuit", target: "done" },
          { actions: "keepSize", target: "dealing" },
        ],
      },
    },
    dealing: {
      description: "A size that cannot work is refused, with the range that would.",
      tags: "busy",
      invoke: {
        id: "openGame",
        src: "openGame",
        input: ({ context: { order, seed } }) => ({ type: "new", game: "mines", order, seed }),
        onDone: "playing",
        onError: { actions: { type: "showProblem", params: problemOf }, target: "askingSize" },
      },
    },
    playing: {
      description: "A session plays the game.",
      invoke: { id: "session", src: "session", input: handedOn, onDone: "done" },
    },
    done: { type: "final", description: "One run plays one game." },
  },
});
