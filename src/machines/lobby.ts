import { assign, fromPromise, setup } from "xstate";
import type { Play } from "../events/play.js";
import { Refusal } from "../games/refusal.js";
import type { ViewMeta } from "./meta.js";
import { type GameRequest, openGame } from "./opening.js";
import { type PickerInput, pickerMachine, type Request } from "./picker.js";
import { type ReplayInput, type ReplayOutput, replayMachine } from "./replay.js";
import type { SessionInput } from "./session/context.js";
import { sessionMachine } from "./session/index.js";
import { problemOf } from "./work.js";

/** What to begin with. With none of these, it is the picker. */
export interface LobbyInput {
  readonly request?: Request;
  readonly game?: SessionInput;
  readonly replay?: ReplayInput;
}

interface LobbyContext extends LobbyInput {
  readonly home?: PickerInput;
  /** The game that has just ended. */
  readonly play?: Play;
  readonly problem?: string;
}

export type LobbyEvent = {
  readonly type: "retry" | "restart" | "again" | "review" | "playAnother" | "quit" | "cancel";
};

const notProvided = async (): Promise<never> => {
  throw new Refusal("the lobby's actors have not been provided");
};

const requesting = (request: Request) =>
  ({ actions: { type: "keepRequest", params: request }, target: "routing" }) as const;

const onError = { actions: { type: "keepProblem", params: problemOf }, target: "returning" } as const;

export const lobbyMachine = setup({
  types: {
    input: {} as LobbyInput,
    context: {} as LobbyContext,
    events: {} as LobbyEvent,
    output: {} as { problem?: string },
    meta: {} as ViewMeta,
  },
  actors: {
    picker: pickerMachine,
    session: sessionMachine,
    replay: replayMachine,
    openGame,
    readHome: fromPromise<PickerInput>(notProvided),
    /** With no path, it is the game on show. */
    openReplay: fromPromise<ReplayInput, { path?: string }>(notProvided),
  },
  guards: {
    hasGame: ({ context }) => context.game !== undefined,
    hasReplay: ({ context }) => context.replay !== undefined,
    hasRequest: ({ context }) => context.request !== undefined,
    wantsReplay: ({ context }) => context.request?.type === "watch",
    wasLeft: (_, play: Play) => play.status === "playing",
    wasLost: ({ context }) => context.play?.status === "lost",
    takesOver: (_, { takeOverAt, retryStep }: ReplayOutput) => (takeOverAt ?? retryStep) !== undefined,
    hasResult: ({ context }) => context.play !== undefined,
    hasHome: ({ context }) => context.home !== undefined,
  },
  actions: {
    keepHome: assign({ home: (_, home: PickerInput) => home, play: undefined }),
    keepRequest: assign({ request: (_, request: Request | undefined) => request, problem: undefined }),
    keepGame: assign({ game: (_, game: SessionInput) => game, play: undefined }),
    keepReplay: assign({ replay: (_, replay: ReplayInput) => replay }),
    keepResult: assign({ play: (_, play: Play) => play }),
    keepProblem: assign({ problem: (_, problem: string) => problem }),
  },
}).createMachine({
  id: "lobby",
  description: "What lies around a game on the full screen: choosing it, and what to do once it ends.",
  context: ({ input }) => input,
  output: ({ context }) => ({ problem: context.problem }),
  initial: "starting",
  states: {
    starting: {
      description: "The command line may already have named a game or a log.",
      always: [
        { guard: "hasGame", target: "playing" },
        { guard: "hasReplay", target: "watching" },
        { guard: "hasRequest", target: "routing" },
        { target: "listing" },
      ],
    },
    listing: {
      description: "Reads what the saved games say there is to do.",
      tags: "busy",
      invoke: {
        id: "readHome",
        src: "readHome",
        onDone: { actions: { type: "keepHome", params: ({ event }) => event.output }, target: "picking" },
        onError: { ...onError, target: "closed" },
      },
    },
    picking: {
      description: "The picker chooses what to do.",
      invoke: {
        id: "picker",
        src: "picker",
        input: ({ context: { home, problem } }) => ({ ...(home as PickerInput), problem }),
        onDone: { actions: { type: "keepRequest", params: ({ event }) => event.output.request }, target: "routing" },
      },
    },
    routing: {
      description: "Goes where the request leads.",
      always: [
        { guard: "wantsReplay", target: "cueing" },
        { guard: "hasRequest", target: "opening" },
        { target: "closed" },
      ],
    },
    opening: {
      description: "Deals the puzzle, solves it, or reads the log.",
      meta: { screen: "waiting" },
      tags: "busy",
      invoke: {
        id: "openGame",
        src: "openGame",
        input: ({ context }) => context.request as GameRequest,
        onDone: { actions: { type: "keepGame", params: ({ event }) => event.output }, target: "playing" },
        onError,
      },
      on: { cancel: "returning" },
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
      meta: { screen: "result" },
      on: {
        retry: {
          guard: "wasLost",
          actions: {
            type: "keepRequest",
            params: ({ context }) => ({ type: "branch", step: (context.play?.steps ?? 0) - 1 }),
          },
          target: "routing",
          description: "Goes on from the move before, in a new log. The loss stays in the records.",
        },
        restart: requesting({ type: "branch", step: 0 }),
        again: requesting({ type: "again" }),
        review: requesting({ type: "watch" }),
        playAnother: "listing",
        quit: { actions: { type: "keepRequest", params: undefined }, target: "closed" },
      },
    },
    cueing: {
      description: "Reads the log that is to be watched.",
      tags: "busy",
      invoke: {
        id: "openReplay",
        src: "openReplay",
        input: ({ context: { request } }) => (request?.type === "watch" ? request : {}),
        onDone: { actions: { type: "keepReplay", params: ({ event }) => event.output }, target: "watching" },
        onError,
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
            guard: { type: "takesOver", params: ({ event }) => event.output },
            actions: {
              type: "keepRequest",
              params: ({ event: { output } }) => ({
                type: "branch",
                step: output.takeOverAt ?? (output.retryStep ?? 1) - 1,
              }),
            },
            target: "routing",
          },
          { target: "returning" },
        ],
      },
    },
    returning: {
      description: "Goes back to wherever the player came from.",
      always: [
        { guard: "hasResult", target: "finished" },
        { guard: "hasHome", target: "listing" },
        { target: "closed" },
      ],
    },
    closed: { type: "final", description: "There is nothing more to do." },
  },
});
