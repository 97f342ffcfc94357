import { assign, fromPromise, setup } from "xstate";
import type { Play } from "../events/play.js";
import type { Timeline } from "../events/timeline.js";
import { Refusal } from "../games/refusal.js";
import { type PickerInput, pickerMachine, type Request } from "./picker.js";
import { type ReplayInput, replayMachine } from "./replay.js";
import { type SessionInput, sessionMachine } from "./session.js";

export interface LobbyInput {
  /** What to begin with. With neither, it is the picker. */
  readonly game?: SessionInput;
  readonly replay?: ReplayInput;
  readonly choices: () => PickerInput;
  /** The timeline of the game on show. */
  readonly timeline: () => Timeline;
}

interface LobbyContext extends LobbyInput {
  readonly request?: Request;
  /** The game that has just ended. */
  readonly play?: Play;
  readonly problem?: string;
}

export type LobbyEvent = { readonly type: "retry" | "review" | "playAnother" | "quit" };

type Opened = SessionInput | Refusal;

export const lobbyMachine = setup({
  types: {
    input: {} as LobbyInput,
    context: {} as LobbyContext,
    events: {} as LobbyEvent,
    children: {} as { picker: "picker"; session: "session"; replay: "replay"; openGame: "openGame" },
  },
  actors: {
    picker: pickerMachine,
    session: sessionMachine,
    replay: replayMachine,
    openGame: fromPromise<Opened, Request>(async () => new Refusal("No game is provided.")),
  },
  guards: {
    hasGame: ({ context }) => context.game !== undefined,
    hasNothing: ({ context }) => !context.game && !context.replay,
    isChosen: (_, request: Request | undefined) => request !== undefined,
    isRefused: (_, opened: Opened) => opened instanceof Refusal,
    wasLeft: (_, play: Play) => play.status === "playing",
    wasLost: ({ context }) => context.play?.status === "lost",
    takesOver: (_, step: number | undefined) => step !== undefined,
    hasResult: ({ context }) => context.play !== undefined,
  },
  actions: {
    keepRequest: assign({ request: (_, request: Request | undefined) => request }),
    keepOpened: assign((_, opened: Opened) =>
      opened instanceof Refusal ? { problem: opened.message } : { game: opened, problem: undefined },
    ),
    keepResult: assign({ play: (_, play: Play) => play }),
    branchAt: assign({ request: (_, step: number | undefined) => ({ type: "branch", step: step ?? 0 }) }),
    cueReview: assign({
      replay: ({ context }) => ({ timeline: context.timeline(), step: context.play?.steps, paused: true }),
    }),
  },
}).createMachine({
  id: "lobby",
  description: "What lies around a game on the full screen: choosing it, and what to do once it ends.",
  context: ({ input }) => input,
  initial: "starting",
  states: {
    starting: {
      description: "The command line may already have named a game or a log.",
      always: [
        { guard: "hasNothing", target: "picking" },
        { guard: "hasGame", target: "playing" },
        { target: "watching" },
      ],
    },
    picking: {
      description: "The picker chooses what to play.",
      invoke: {
        id: "picker",
        src: "picker",
        input: ({ context }) => context.choices(),
        onDone: [
          {
            guard: { type: "isChosen", params: ({ event }) => event.output.request },
            actions: { type: "keepRequest", params: ({ event }) => event.output.request },
            target: "opening",
          },
          { target: "closed" },
        ],
      },
    },
    opening: {
      description: "Makes the puzzle, or reads the log.",
      invoke: {
        id: "openGame",
        src: "openGame",
        input: ({ context }) => context.request as Request,
        onDone: [
          {
            guard: { type: "isRefused", params: ({ event }) => event.output },
            actions: { type: "keepOpened", params: ({ event }) => event.output },
            target: "picking",
          },
          { actions: { type: "keepOpened", params: ({ event }) => event.output }, target: "playing" },
        ],
      },
    },
    playing: {
      description: "The same session as in the typed game.",
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => context.game as SessionInput,
        onDone: [
          { guard: { type: "wasLeft", params: ({ event }) => event.output }, target: "closed" },
          { actions: { type: "keepResult", params: ({ event }) => event.output }, target: "finished" },
        ],
      },
    },
    finished: {
      description: "Shows the result.",
      on: {
        retry: {
          guard: "wasLost",
          actions: { type: "branchAt", params: ({ context }) => (context.play?.steps ?? 0) - 1 },
          target: "opening",
          description: "Goes on from the move before, in a new log. The loss stays in the records.",
        },
        review: { actions: "cueReview", target: "watching" },
        playAnother: "picking",
        quit: "closed",
      },
    },
    watching: {
      description: "The replay viewer, with the review on its timeline.",
      invoke: {
        id: "replay",
        src: "replay",
        input: ({ context }) => context.replay as ReplayInput,
        onDone: [
          {
            guard: { type: "takesOver", params: ({ event }) => event.output.takeOverAt },
            actions: { type: "branchAt", params: ({ event }) => event.output.takeOverAt },
            target: "opening",
          },
          { guard: "hasResult", target: "finished" },
          { target: "closed" },
        ],
      },
    },
    closed: { type: "final", description: "The terminal is given back." },
  },
});
