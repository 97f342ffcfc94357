import { assign, fromPromise, setup } from "xstate";
import { isQuit } from "./prompts/words.js";
import { type LineEvent, type SessionInput, sessionMachine } from "./session.js";

interface SizingContext {
  readonly size: string;
  readonly game?: SessionInput;
}

export const sizingMachine = setup({
  types: { context: {} as SizingContext, events: {} as LineEvent },
  actors: {
    session: sessionMachine,
    /** Opens a game of that size, or nothing after telling the user why. */
    deal: fromPromise<SessionInput | undefined, { size: string }>(async () => undefined),
  },
  guards: { isQuit: ({ event }) => isQuit(event), isDealt: (_, game: SessionInput | undefined) => game !== undefined },
  actions: {
    keepSize: assign({ size: ({ event }) => event.text.trim() }),
    keepGame: assign({ game: (_, game: SessionInput | undefined) => game }),
  },
}).createMachine({
  id: "sizing",
  description: "Asks for a size, and plays one game of it.",
  context: { size: "" },
  initial: "askingSize",
  states: {
    askingSize: {
      description: "An empty answer takes the default.",
      on: {
        line: [
          { guard: "isQuit", target: "done" },
          { actions: "keepSize", target: "dealing" },
        ],
      },
    },
    dealing: {
      description: "A size that cannot work is refused, with the range that would.",
      invoke: {
        id: "deal",
        src: "deal",
        input: ({ context }) => ({ size: context.size }),
        onDone: [
          {
            guard: { type: "isDealt", params: ({ event }) => event.output },
            actions: { type: "keepGame", params: ({ event }) => event.output },
            target: "playing",
          },
          { target: "askingSize" },
        ],
      },
    },
    playing: {
      description: "A session plays the game.",
      invoke: { id: "session", src: "session", input: ({ context }) => context.game as SessionInput, onDone: "done" },
    },
    done: { type: "final", description: "One run plays one game." },
  },
});
