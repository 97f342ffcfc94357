import type { AnyEventObject } from "xstate";
import type { EditorInput } from "../editor/context.js";
import type { LearnInput } from "../learn/context.js";
import type { ProgressReport } from "../learn/progress.js";
import type { ReplayInput } from "../replay/replay.js";
import type { SessionInput } from "../session/context.js";
import { problemOf } from "../work.js";
import type { PickerInput } from "./picker.js";
import type {
  EditRequest,
  GameRequest,
  LessonRequest,
  ListRequest,
  PageRequest,
  ResultRequest,
  WatchRequest,
} from "./requests.js";
import type { ResultInput } from "./result.js";
import type { Asked, Exit, LobbyContext } from "./setup.js";
import { lobby } from "./setup.js";

type WithContext = { readonly context: LobbyContext };
type Done<Output> = WithContext & { readonly event: { readonly output: Output } };

const goTo = (target: string) => ({ actions: "keepRequest", target }) as const;

/** Each state is entered by requests of its own kind alone, so that is the kind in the context. */
const asked = <R extends PageRequest>({ context }: WithContext): Asked<R> => ({
  request: context.request as R,
  problem: context.problem,
});
const opened = <Input>({ event }: { event: AnyEventObject }): Input => event.output;

const onError = {
  actions: { type: "leavePage", params: (failure: { event: { error: unknown } }) => ({ problem: problemOf(failure) }) },
} as const;

/** A page that is left for another is come back to. */
const leaveAndReturn = {
  type: "leavePage",
  params: ({ context, event }: Done<Exit>): Exit => ({ back: context.request, ...event.output }),
} as const;

const leave = { type: "leavePage", params: ({ event }: Done<Exit>) => event.output } as const;

/** The lobby with none of its pages' machines. `lobbyMachine` has them all. */
export const lobbyChart = lobby.createMachine({
  id: "lobby",
  description: "Leads from page to page. Each request is an event, and each page is a machine that ends in the next.",
  context: ({ input: { request, trail = [] } }) => ({ request, trail }),
  output: ({ context }) => ({ problem: context.problem }),
  on: {
    home: goTo(".list"),
    days: goTo(".list"),
    saved: goTo(".list"),
    contents: goTo(".list"),
    new: goTo(".game"),
    daily: goTo(".game"),
    puzzle: goTo(".game"),
    visit: goTo(".game"),
    continue: goTo(".game"),
    branch: goTo(".game"),
    again: goTo(".game"),
    result: goTo(".result"),
    watch: goTo(".replay"),
    learn: goTo(".lesson"),
    retry: goTo(".lesson"),
    progress: goTo(".progress"),
    edit: goTo(".editor"),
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
          invoke: { id: "openList", src: "openList", input: asked<ListRequest>, onDone: "picking", onError },
        },
        picking: {
          description: "The picker chooses what to do.",
          exit: "dropProblem",
          invoke: { id: "picker", src: "picker", input: opened<PickerInput>, onDone: { actions: leaveAndReturn } },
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
            input: (occasion) => asked<GameRequest>(occasion).request,
            onDone: { actions: { type: "keepLog", params: ({ event }) => event.output }, target: "playing" },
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
            input: opened<SessionInput>,
            onDone: [
              { guard: { type: "wasLeft", params: ({ event }) => event.output }, target: "#lobby.closed" },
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
          invoke: { id: "openResult", src: "openResult", input: asked<ResultRequest>, onDone: "showing", onError },
        },
        showing: {
          description: "How it went.",
          exit: "dropProblem",
          invoke: { id: "result", src: "result", input: opened<ResultInput>, onDone: { actions: leaveAndReturn } },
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
          invoke: { id: "openReplay", src: "openReplay", input: asked<WatchRequest>, onDone: "watching", onError },
        },
        watching: {
          description: "The viewer may end in a game that goes on from the step in view, or in a retry of it.",
          entry: "dropProblem",
          invoke: { id: "replay", src: "replay", input: opened<ReplayInput>, onDone: { actions: leave } },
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
            input: asked<LessonRequest>,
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
            input: opened<LearnInput>,
            onDone: { actions: [{ type: "closeLesson", params: ({ event }) => event.output }, leave] },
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
          invoke: { id: "progress", src: "progress", input: opened<ProgressReport>, onDone: { actions: leave } },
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
          invoke: { id: "openDesign", src: "openDesign", input: asked<EditRequest>, onDone: "editing", onError },
        },
        editing: {
          description: "The same editor as the command's.",
          entry: "dropProblem",
          invoke: {
            id: "editor",
            src: "editor",
            input: opened<EditorInput>,
            onDone: {
              actions: { type: "leavePage", params: {} },
            },
          },
        },
      },
    },
    closed: { type: "final", description: "There is nothing more to do." },
  },
});
