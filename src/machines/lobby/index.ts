import type { EditorInput } from "../editor/context.js";
import { facedAt } from "../learn/course.js";
import type { GameRequest } from "../opening.js";
import type { PickerInput, Request } from "../picker.js";
import type { ReplayInput } from "../replay.js";
import type { SessionInput } from "../session/context.js";
import { problemOf } from "../work.js";
import { lobby } from "./setup.js";

const requesting = (request: Request) =>
  ({ actions: { type: "keepRequest", params: request }, target: "routing" }) as const;

const onError = { actions: { type: "keepProblem", params: problemOf }, target: "returning" } as const;

const onProblem = {
  actions: {
    type: "keepProblem",
    params: ({ event }: { event: { output: { problem?: string } } }) => event.output.problem,
  },
  target: "returning",
} as const;

export const lobbyMachine = lobby.createMachine({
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
        { guard: "wantsEditor", target: "fetchingDesign" },
        { guard: "wantsLesson", target: "learning" },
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
        restart: {
          actions: {
            type: "keepRequest",
            params: ({ context }) => ({ type: "branch", step: context.play?.floor ?? 0 }),
          },
          target: "routing",
        },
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
              params: ({ event }) => ({ type: "branch", step: event.output.takeOverAt ?? 0 }),
            },
            target: "routing",
          },
          {
            guard: { type: "retries", params: ({ event }) => event.output },
            actions: { type: "keepStep", params: ({ event }) => event.output.retryStep },
            target: "retrying",
          },
          { target: "returning" },
        ],
      },
    },
    retrying: {
      description: "The move in view becomes a drill. If only a guess was possible, the game goes on from before it.",
      invoke: {
        id: "retry",
        src: "learn",
        input: ({ context: { learner, replay } }) => {
          const { timeline, step = 1 } = replay as ReplayInput;
          return { ...learner, course: { type: "position", ...facedAt(timeline, step) } };
        },
        onDone: [
          {
            guard: { type: "wasGuess", params: ({ event }) => event.output },
            actions: {
              type: "keepRequest",
              params: ({ context }) => ({ type: "branch", step: (context.replay?.step ?? 1) - 1 }),
            },
            target: "routing",
          },
          { guard: { type: "hasProblem", params: ({ event }) => event.output }, ...onProblem },
          { target: "watching" },
        ],
      },
    },
    learning: {
      description: "Lessons and drills, which are other ones at each visit from the home.",
      invoke: {
        id: "learn",
        src: "learn",
        input: ({ context: { learner, request, home } }) => ({
          ...learner,
          seed: home ? `${learner.seed} ${learner.now()}` : learner.seed,
          course: request?.type === "learn" ? request.course : undefined,
        }),
        onDone: [
          {
            guard: { type: "leadsToGame", params: ({ event }) => event.output },
            actions: { type: "keepRequest", params: ({ event }) => event.output.request },
            target: "routing",
          },
          { ...onProblem, actions: [{ type: "closeLesson", params: ({ event }) => event.output }, onProblem.actions] },
        ],
      },
    },
    fetchingDesign: {
      description: "An empty board, or the edits that were left unsaved on one.",
      tags: "busy",
      invoke: {
        id: "openDesign",
        src: "openDesign",
        input: ({ context }) => context.request as Request & { type: "edit" },
        onDone: { actions: { type: "keepDesign", params: ({ event }) => event.output }, target: "editing" },
        onError,
      },
    },
    editing: {
      description: "The same editor as the command's.",
      invoke: {
        id: "editor",
        src: "editor",
        input: ({ context }) => context.design as EditorInput,
        onDone: { actions: { type: "closeDesign", params: ({ event }) => event.output }, target: "returning" },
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
