import type { AnyEventObject } from "xstate";
import { assertEvent } from "xstate";
import { handedOn, outputOf, problemOf } from "../work.js";
import type { PageRequest } from "./requests.js";
import type { Exit, LobbyContext, LobbyEvent } from "./setup.js";
import { lobby } from "./setup.js";

type Ending = { readonly context: LobbyContext; readonly event: { readonly output: Exit } };

/** Each of these requests leads to the state, whatever page is on show. */
const routes = <Type extends PageRequest["type"]>(types: readonly Type[], target: string) =>
  Object.fromEntries(types.map((type) => [type, { actions: "keepRequest", target } as const]));

/** The input of the actor that opens a page: the request that led there. */
const requestIn =
  <Type extends PageRequest["type"]>(types: readonly Type[]) =>
  ({ event }: { event: LobbyEvent }) => {
    assertEvent(event, types);
    return event;
  };

const LISTS = ["home", "days", "saved", "contents"] as const;
const GAMES = ["new", "daily", "puzzle", "visit", "continue", "branch", "again"] as const;
const LESSONS = ["learn", "retry"] as const;

/** A list and a result say why the page before them could not be shown. */
const handedOnWithProblem = ({ context, event }: { context: LobbyContext; event: AnyEventObject }) => ({
  ...event.output,
  problem: context.problem,
});

const onError = {
  actions: { type: "leavePage", params: (failure: { event: { error: unknown } }) => ({ problem: problemOf(failure) }) },
} as const;

/** A page that is left for another is come back to. */
const leaveAndReturn = {
  type: "leavePage",
  params: ({ context, event }: Ending): Exit => ({ back: context.request, ...event.output }),
} as const;

const leave = { type: "leavePage", params: outputOf } as const;

/** The lobby with none of its pages' machines. `lobbyMachine` has them all. */
export const lobbyChart = lobby.createMachine({
  id: "lobby",
  description: "Leads from page to page. Each request is an event, and each page is a machine that ends in the next.",
  context: ({ input: { request, trail = [] } }) => ({ request, trail }),
  output: ({ context }) => ({ problem: context.problem }),
  on: {
    ...routes(LISTS, ".list"),
    ...routes(GAMES, ".game"),
    ...routes(["result"], ".result"),
    ...routes(["watch"], ".replay"),
    ...routes(LESSONS, ".lesson"),
    ...routes(["progress"], ".progress"),
    ...routes(["edit"], ".editor"),
    fail: { actions: { type: "leavePage", params: ({ event }) => ({ problem: event.problem }) } },
    quit: ".closed",
  },
  initial: "starting",
  states: {
    starting: {
      description: "Takes the request that it was started with.",
      entry: { type: "leavePage", params: ({ context }) => ({ request: context.request }) },
    },
    list: {
      description: "The home, or another list to choose from.",
      entry: "forgetTrail",
      initial: "reading",
      states: {
        reading: {
          description: "Reads what the saved games say there is to do.",
          tags: "busy",
          invoke: { id: "openList", src: "openList", input: requestIn(LISTS), onDone: "picking", onError },
        },
        picking: {
          description: "The picker chooses what to do.",
          exit: "dropProblem",
          invoke: { id: "picker", src: "picker", input: handedOnWithProblem, onDone: { actions: leaveAndReturn } },
        },
      },
    },
    game: {
      description: "One game, new or saved.",
      initial: "opening",
      states: {
        opening: {
          description: "Deals the puzzle, solves it, or reads the log.",
          meta: { screen: "waiting" },
          tags: "busy",
          invoke: {
            id: "openGame",
            src: "openGame",
            input: requestIn(GAMES),
            onDone: { actions: { type: "keepLog", params: outputOf }, target: "playing" },
            onError,
          },
          on: { cancel: { actions: { type: "leavePage", params: {} } } },
        },
        playing: {
          description: "The same session as in the typed game.",
          entry: ["forgetTrail", "dropProblem"],
          invoke: {
            id: "session",
            src: "session",
            input: ({ event }: { event: AnyEventObject }) => ({ ...event.output, offersAnother: true }),
            onDone: [
              { guard: { type: "wasLeft", params: outputOf }, target: "#lobby.closed" },
              { actions: "askForResult" },
            ],
          },
        },
      },
    },
    result: {
      description: "A game that has ended.",
      initial: "reading",
      states: {
        reading: {
          description: "Replays its log.",
          tags: "busy",
          invoke: { id: "openResult", src: "openResult", input: requestIn(["result"]), onDone: "showing", onError },
        },
        showing: {
          description: "How it went.",
          exit: "dropProblem",
          invoke: { id: "result", src: "result", input: handedOnWithProblem, onDone: { actions: leaveAndReturn } },
        },
      },
    },
    replay: {
      description: "A game to watch, with its review.",
      initial: "cueing",
      states: {
        cueing: {
          description: "Reads the log.",
          tags: "busy",
          invoke: { id: "openReplay", src: "openReplay", input: requestIn(["watch"]), onDone: "watching", onError },
        },
        watching: {
          description: "The viewer may end in a game that goes on from the step in view, or in a retry of it.",
          entry: "dropProblem",
          invoke: { id: "replay", src: "replay", input: handedOn, onDone: { actions: leave } },
        },
      },
    },
    lesson: {
      description: "Lessons and drills.",
      initial: "preparing",
      states: {
        preparing: {
          description:
            "A move to retry becomes a drill. If only a guess was possible, the game goes on from before it.",
          tags: "busy",
          invoke: {
            id: "openLesson",
            src: "openLesson",
            input: requestIn(LESSONS),
            onDone: "learning",
            onError: [
              {
                guard: { type: "hadToGuess", params: ({ event }: { event: { error: unknown } }) => event.error },
                actions: "askToPlayOn",
              },
              onError,
            ],
          },
        },
        learning: {
          description: "A first lesson may end in a first game.",
          entry: "dropProblem",
          invoke: {
            id: "learn",
            src: "learn",
            input: handedOn,
            onDone: { actions: [{ type: "closeLesson", params: outputOf }, leave] },
          },
        },
      },
    },
    progress: {
      description: "How the player is getting on.",
      initial: "reading",
      states: {
        reading: {
          description: "Reads the records and the practice logs.",
          tags: "busy",
          invoke: { id: "openProgress", src: "openProgress", onDone: "showing", onError },
        },
        showing: {
          description: "Records, trends and techniques.",
          entry: "dropProblem",
          invoke: { id: "progress", src: "progress", input: handedOn, onDone: { actions: leave } },
        },
      },
    },
    editor: {
      description: "A puzzle to type in or design.",
      initial: "fetching",
      states: {
        fetching: {
          description: "An empty board, or the edits that were left unsaved on one.",
          tags: "busy",
          invoke: { id: "openDesign", src: "openDesign", input: requestIn(["edit"]), onDone: "editing", onError },
        },
        editing: {
          description: "The same editor as the command's.",
          entry: "dropProblem",
          invoke: { id: "editor", src: "editor", input: handedOn, onDone: { actions: leave } },
        },
      },
    },
    closed: { type: "final", description: "There is nothing more to do." },
  },
});
