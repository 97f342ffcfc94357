import type { AnyActorLogic } from "xstate";
import { assign, enqueueActions, raise, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import { Refusal } from "../../games/common/refusal.js";
import type { EditorInput } from "../editor/context.js";
import type { LearnInput } from "../learn/context.js";
import type { ProgressReport } from "../learn/progress.js";

import type { ViewMeta } from "../meta.js";
import type { ReplayInput } from "../replay/replay.js";
import type { SessionInput } from "../session/context.js";
import { unprovided } from "../work.js";
import type { PickerInput } from "./picker.js";
import type { EditRequest, LessonRequest, ListRequest, PageRequest, ResultRequest, WatchRequest } from "./requests.js";
import { openGame } from "./requests.js";
import type { ResultInput } from "./result.js";
export interface LobbyInput {
  /** What to begin with. */
  readonly request: PageRequest;
  /** Where to go when a page ends and leads nowhere, the latest last. When none is left, the lobby closes. */
  readonly trail?: readonly PageRequest[];
}

export interface LobbyContext extends Required<LobbyInput> {
  /** Why the last page could not be shown. The next one says it. */
  readonly problem?: string;
}

export type LobbyEvent =
  | PageRequest
  | { readonly type: "cancel" }
  /** The page on show cannot go on. */
  | { readonly type: "fail"; readonly problem: string };

/** How a page ends: with the `request` that it leads to, and where to come `back` to after that. */
export interface Exit {
  readonly request?: PageRequest;
  readonly back?: PageRequest;
  readonly problem?: string;
}

/** The lobby names its pages' machines and does not import them, so that a browser loads only those that are opened. */
const page = (name: string): AnyActorLogic => unprovided(name);

const isList = ({ type }: PageRequest) => type === "home" || type === "contents";

/** The next request, and the trail from there. */
function wayOn(context: LobbyContext, { request, back }: Exit): [PageRequest, readonly PageRequest[]] {
  const behind = context.trail.filter(({ type }) => type !== context.request.type);
  if (request) {
    // "Home", from a puzzle that was picked from a file, means that file's list.
    const next = (request.type === "home" && behind.find(isList)) || request;
    return [next, back ? [...behind, back] : context.trail];
  }
  const last = behind.at(-1) ?? { type: "quit" };
  // A list stays on the trail when it is gone back to.
  return [last, isList(last) ? behind : behind.slice(0, -1)];
}

/** The lobby's actors, guards and actions, by the names that its chart uses. */
export const lobby = setup({
  types: {
    input: {} as LobbyInput,
    context: {} as LobbyContext,
    events: {} as LobbyEvent,
    output: {} as { problem?: string },
    meta: {} as ViewMeta,
  },
  actors: {
    openList: unprovided<PickerInput, ListRequest>("openList"),
    picker: page("picker"),
    openGame,
    session: page("session"),
    openResult: unprovided<ResultInput, ResultRequest>("openResult"),
    result: page("result"),
    openReplay: unprovided<ReplayInput, WatchRequest>("openReplay"),
    replay: page("replay"),
    openLesson: unprovided<LearnInput, LessonRequest>("openLesson"),
    learn: page("learn"),
    openProgress: unprovided<ProgressReport>("openProgress"),
    progress: page("progress"),
    openDesign: unprovided<EditorInput, EditRequest>("openDesign"),
    editor: page("editor"),
  },
  guards: {
    wasLeft: (_, play: Play) => play.status === "playing",
    hadToGuess: (_, error: unknown) => error instanceof Refusal && error.code === "nothing-proved",
  },
  actions: {
    keepRequest: assign(({ event }) => (event.type === "cancel" || event.type === "fail" ? {} : { request: event })),
    /** At a list or in a game, only the latest list is left to go back to. */
    forgetTrail: assign({ trail: ({ context }) => context.trail.filter(isList).slice(-1) }),
    /** However a game was asked for, from now on it is one to continue. */
    keepLog: assign((_, { log = "" }: SessionInput) => ({ request: { type: "continue", log } as const })),
    askForResult: raise(({ context: { request } }) =>
      "log" in request ? ({ type: "result", log: request.log } as const) : ({ type: "home" } as const),
    ),
    askToPlayOn: raise(({ context: { request } }) =>
      request.type === "retry"
        ? ({ type: "branch", log: request.log, step: request.step - 1 } as const)
        : ({ type: "home" } as const),
    ),
    dropProblem: assign({ problem: undefined }),
    /** Goes to the page that is asked for, or else back along the trail. */
    leavePage: enqueueActions(({ context, enqueue }, exit: Exit) => {
      const [next, trail] = wayOn(context, exit);
      enqueue.assign({ problem: exit.problem, trail });
      enqueue.raise(next);
    }),

    /** A host may have something to say of how the lessons went. */
    closeLesson: (_, _output: Exit) => {},
  },
});
