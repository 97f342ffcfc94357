import { assign, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import type { Game } from "../../games/contract/game.js";
import type { EditorInput, EditorOutput } from "../editor/context.js";
import { editorMachine } from "../editor/index.js";
import { learnMachine } from "../learn/index.js";
import { NOTHING_PROVED } from "../learn/jobs.js";
import type { LearnInput, LearnOutput } from "../learn/setup.js";
import type { ViewMeta } from "../meta.js";
import { openGame } from "../opening.js";
import { type PickerInput, pickerMachine, type Request } from "../picker.js";
import { type ReplayInput, type ReplayOutput, replayMachine } from "../replay.js";
import type { SessionInput } from "../session/context.js";
import { sessionMachine } from "../session/index.js";
import { unprovided } from "../work.js";

export interface LobbyInput {
  /** What every lesson is given. */
  readonly learner: LearnInput;
  /** What to begin with. With none of these, it is the picker. */
  readonly request?: Request;
  readonly game?: SessionInput;
  readonly replay?: ReplayInput;
}

export interface LobbyContext extends LobbyInput {
  readonly home?: PickerInput;
  readonly design?: EditorInput;
  /** The game that has just ended. */
  readonly play?: Play;
  readonly problem?: string;
}

export type LobbyEvent = {
  readonly type: "retry" | "restart" | "again" | "review" | "playAnother" | "quit" | "cancel";
};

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
    picker: pickerMachine,
    session: sessionMachine,
    replay: replayMachine,
    learn: learnMachine,
    editor: editorMachine,
    openGame,
    openDesign: unprovided<EditorInput, { game: Game }>("openDesign"),
    readHome: unprovided<PickerInput>("readHome"),
    /** With no path, it is the game on show. */
    openReplay: unprovided<ReplayInput, { path?: string }>("openReplay"),
  },
  guards: {
    hasGame: ({ context }) => context.game !== undefined,
    hasReplay: ({ context }) => context.replay !== undefined,
    hasRequest: ({ context }) => context.request !== undefined,
    wantsReplay: ({ context }) => context.request?.type === "watch",
    wantsEditor: ({ context }) => context.request?.type === "edit",
    wantsLesson: ({ context }) => context.request?.type === "learn",
    wasLeft: (_, play: Play) => play.status === "playing",
    wasLost: ({ context }) => context.play?.status === "lost",
    takesOver: (_, { takeOverAt }: ReplayOutput) => takeOverAt !== undefined,
    retries: (_, { retryStep }: ReplayOutput) => retryStep !== undefined,
    wasGuess: (_, { problem }: { problem?: string }) => problem === NOTHING_PROVED,
    hasProblem: (_, { problem }: { problem?: string }) => problem !== undefined,
    leadsToGame: (_, { request }: LearnOutput) => request !== undefined,
    hasResult: ({ context }) => context.play !== undefined,
    hasHome: ({ context }) => context.home !== undefined,
  },
  actions: {
    keepHome: assign({ home: (_, home: PickerInput) => home, play: undefined }),
    keepRequest: assign({ request: (_, request: Request | undefined) => request, problem: undefined }),
    keepGame: assign({ game: (_, game: SessionInput) => game, play: undefined }),
    keepReplay: assign({ replay: (_, replay: ReplayInput) => replay }),
    keepStep: assign({
      replay: ({ context }, step: number | undefined) => ({ ...(context.replay as ReplayInput), step, paused: true }),
    }),
    keepDesign: assign({ design: (_, design: EditorInput) => design }),
    closeDesign: (_, _output: EditorOutput) => {},
    closeLesson: (_, _output: LearnOutput) => {},
    keepResult: assign({ play: (_, play: Play) => play }),
    keepProblem: assign({ problem: (_, problem: string | undefined) => problem }),
  },
});
