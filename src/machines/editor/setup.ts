import type { AnyEventObject } from "xstate";
import { assign, enqueueActions, fromCallback, raise, setup } from "xstate";
import type { EditEvent } from "../../events/edit/editing.js";
import { isUnsaved, reduceEdit } from "../../events/edit/editing.js";
import { workbenchOf } from "../../events/edit/log.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Advice } from "../../games/contract/coach.js";
import type { Feedback } from "../../games/contract/workbench.js";
import { advise } from "../jobs.js";
import { openGame } from "../lobby/requests.js";
import type { ViewMeta } from "../meta.js";
import { sessionMachine } from "../session/index.js";
import { actorOf, unprovided } from "../work.js";
import type {
  EditorContext,
  EditorEvent,
  EditorInput,
  EditorOutput,
  SaveRequest,
  SaveResult,
  SaveTarget,
} from "./context.js";
import { benchOf, problemWith } from "./context.js";
import { setting } from "./edits.js";
import { appraise, feedback } from "./jobs.js";
import type { Place } from "./place.js";
import { cellAt, firstPlace, nearest, nextTowards, stepped } from "./place.js";
export const settingOf = (context: EditorContext, value: string) =>
  attempt(() => setting(benchOf(context), context.field, value.trim()));

/** The editor's actors, guards and actions, by the names that its chart uses. */
export const editor = setup({
  types: {
    input: {} as EditorInput,
    context: {} as EditorContext,
    events: {} as EditorEvent,
    output: {} as EditorOutput,
    meta: {} as ViewMeta<EditorContext>,
  },
  actors: {
    /** Lasts as long as the editor does, however that ends. A host keeps the log open for that long. */
    holdLog: fromCallback<AnyEventObject, string | undefined>(() => {}),
    feedback: actorOf(feedback),
    appraise: actorOf(appraise),
    advise: actorOf(advise),
    openGame,
    session: sessionMachine,
    save: unprovided<SaveResult, SaveRequest>("save"),
  },
  guards: {
    hasAnswer: ({ context }) => context.editing.design.answer !== undefined,
    hasNoAnswer: ({ context }) => context.editing.design.answer === undefined,
    isOnTheWay: ({ context: { editing, place } }, cell: number) =>
      cell < editing.design.givens.join("").length && nextTowards(editing.design, place, cell) !== undefined,
    hasOneSolution: ({ context }) => context.feedback?.solutions === "one",
    hasSuggestion: ({ context }) => context.feedback?.suggestion !== undefined,
    isNoPuzzle: ({ context }) => problemWith(context) !== undefined,
    followsAnswer: ({ context: { editing } }, field: string) =>
      editing.design.answer !== undefined && field in editing.design.settings,
    isEmpty: (_, value: string) => value.trim() === "",
    isRefused: ({ context }, value: string) => settingOf(context, value) instanceof Refusal,
    isTaken: (_, { isTaken }: SaveResult) => isTaken === true,
    isWhole: (_, { inFile }: SaveResult) => inFile !== undefined,
    isUnsaved: ({ context }) => isUnsaved(context.editing),
    /** Whether the log holds every edit, as it does unless the disk has failed. */
    isLogged: (_) => true,
  },
  actions: {
    /** Appends to the editor's log. */
    log: (_, _params: { events: readonly EditEvent[] }) => {},
    /** The one way in which the design changes. The cursor then goes `steps` on, unless the event was refused. */
    apply: enqueueActions(
      ({ context, enqueue }, { event, steps = 0 }: { event: EditEvent | Refusal; steps?: number }) => {
        const editing = event instanceof Refusal ? event : reduceEdit(workbenchOf(context), context.editing, event);
        if (editing instanceof Refusal) return enqueue.assign({ message: editing.message });
        const place = stepped(editing.design, nearest(editing.design, context.place), steps);
        enqueue.assign({ editing, place, message: undefined, begunClue: undefined });
        // The cast is needed because an action's type does not know the other actions of its setup.
        if (editing !== context.editing) enqueue({ type: "log", params: { events: [event] } } as never);
        if (editing.design !== context.editing.design) enqueue.raise({ type: "changed" });
      },
    ),
    goTo: assign(({ context }, place: Place) => ({
      place: nearest(context.editing.design, place),
      message: undefined,
      begunClue: undefined,
    })),
    /** Drawing begins on a cell, because the key that draws would hide a line's clue. */
    goToCell: assign(({ context: { editing, place } }) =>
      editing.design.answer && cellAt(editing.design, place) === undefined ? { place: firstPlace(editing.design) } : {},
    ),
    repeat: raise(({ event }) => event),
    say: assign({ message: (_, message: string | undefined) => message }),
    unsay: assign({ message: undefined }),
    sayProblem: assign({ message: ({ context }) => problemWith(context)?.message }),
    outdateFeedback: assign(({ context }) => ({
      feedback: undefined,
      lastFeedback: context.feedback ?? context.lastFeedback,
    })),
    keepFeedback: assign({ feedback: (_, feedback: Feedback) => feedback, lastFeedback: undefined }),
    keepGrade: assign(({ context: { feedback } }, { difficulty, rating }: Appraisal) => ({
      feedback: feedback && { ...feedback, difficulty, rating },
    })),
    keepAdvice: assign({ advice: (_, advice: Advice | undefined) => advice, message: undefined }),
    dropAdvice: assign({ advice: undefined }),
    keepBegunClue: assign({ begunClue: (_, clue: number) => clue }),
    keepField: assign({ field: (_, field: string) => field, message: undefined }),
    keepTarget: assign({ target: (_, target: SaveTarget) => target, message: undefined }),
    ownTarget: assign({ file: ({ context }) => context.target }),
  },
});
