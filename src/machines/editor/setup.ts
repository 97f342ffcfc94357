import { assertEvent, assign, enqueueActions, raise, setup } from "xstate";
import { type EditEvent, isUnsaved, reduceEdit } from "../../events/edit/editing.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Advice } from "../../games/contract/coach.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Diagnosis } from "../../games/contract/workbench.js";
import { advise } from "../jobs.js";
import { openGame } from "../lobby/requests.js";
import type { ViewMeta } from "../meta.js";
import type { SessionInput } from "../session/context.js";
import { sessionMachine } from "../session/index.js";
import { actorOf, unprovided } from "../work.js";
import {
  benchOf,
  currentDiagnosis,
  destinationOf,
  type EditorContext,
  type EditorEvent,
  type EditorInput,
  type EditorOutput,
  type SaveRequest,
  type SaveResult,
  withExtension,
} from "./context.js";
import { mostInLine, setting } from "./edits.js";
import { appraise, diagnose } from "./jobs.js";
import { cellAt, firstPlace, lineAt, nearest, type Place, stepped } from "./place.js";

/** The tally at the cursor with one more digit. */
export function longerTally({ editing: { design }, place }: EditorContext, digit: string): number {
  return Number(`${design.tallies[lineAt(design, place)]}${digit}`);
}

export const answerOf = (context: EditorContext) =>
  attempt(() => setting(benchOf(context), context.field, context.answer.trim()));

const problemWith = ({ game, editing }: EditorContext) =>
  attempt(() => void abilityOf(game, "workbench").puzzleOf(editing.design));

export const editor = setup({
  types: {
    input: {} as EditorInput,
    context: {} as EditorContext,
    events: {} as EditorEvent,
    output: {} as EditorOutput,
    meta: {} as ViewMeta<EditorContext>,
  },
  actors: {
    diagnose: actorOf(diagnose),
    appraise: actorOf(appraise),
    advise: actorOf(advise),
    openGame,
    session: sessionMachine,
    save: unprovided<SaveResult, SaveRequest>("save"),
  },
  guards: {
    hasPicture: ({ context }) => context.editing.design.picture !== undefined,
    hasNoPicture: ({ context }) => context.editing.design.picture === undefined,
    isAtCell: ({ context }) => cellAt(context.editing.design, context.place) !== undefined,
    mayBeginLongTally({ context, event }) {
      assertEvent(event, "type");
      const isAtTally = cellAt(context.editing.design, context.place) === undefined;
      return isAtTally && /[1-9]/.test(event.text) && 10 * Number(event.text) <= mostInLine(benchOf(context));
    },
    endsLongTally({ context, event }) {
      assertEvent(event, "type");
      return /^\d$/.test(event.text) && longerTally(context, event.text) <= mostInLine(benchOf(context));
    },
    hasOneSolution: ({ context }) => currentDiagnosis(context)?.solutions === "one",
    hasSuggestion: ({ context }) => currentDiagnosis(context)?.suggestion !== undefined,
    isNoPuzzle: ({ context }) => problemWith(context) instanceof Refusal,
    followsPicture: ({ context, event }) =>
      event.type === "ask" && event.field === "quarry" && context.editing.design.picture !== undefined,
    hasNoAnswer: ({ context }) => context.answer.trim() === "",
    isAnswerRefused: ({ context }) => answerOf(context) instanceof Refusal,
    isTaken: (_, { isTaken }: SaveResult) => isTaken,
    isUnsaved: ({ context }) => isUnsaved(context.editing),
    isLeaving: ({ context }) => context.isLeaving && !isUnsaved(context.editing),
    isWhole: (_, { isWhole }: SaveResult) => isWhole,
    /** Whether the log holds every edit, as it does unless the disk has failed. */
    isLogged: (_) => true,
  },
  actions: {
    /** Appends to the editor's log. */
    log: (_, _params: { events: readonly EditEvent[] }) => {},
    /** The one way in which the design changes. The cursor then goes `steps` on, unless the event was refused. */
    apply: enqueueActions(
      ({ context, enqueue }, { event, steps = 0 }: { event: EditEvent | Refusal; steps?: number }) => {
        const editing =
          event instanceof Refusal ? event : reduceEdit(abilityOf(context.game, "workbench"), context.editing, event);
        if (editing instanceof Refusal) return enqueue.assign({ message: editing.message });
        const place = stepped(editing.design, nearest(editing.design, context.place), steps);
        enqueue.assign({ editing, place, message: undefined });
        if (editing !== context.editing) enqueue.raise({ type: "applied", event: event as EditEvent });
        if (editing.design !== context.editing.design) enqueue.raise({ type: "changed" });
      },
    ),
    goTo: assign(({ context }, place: Place) => ({
      place: nearest(context.editing.design, place),
      message: undefined,
    })),
    /** Drawing begins on a cell, since its first key would hide a tally. */
    leaveTallies: assign(({ context: { editing, place } }) =>
      editing.design.picture && cellAt(editing.design, place) === undefined
        ? { place: firstPlace(editing.design) }
        : {},
    ),
    step: assign(({ context }, steps: number) => ({ place: stepped(context.editing.design, context.place, steps) })),
    say: assign({ message: (_, message: string | undefined) => message }),
    sayProblem: assign({ message: ({ context }) => problemWith(context)?.message }),
    keepDiagnosis: assign(({ context }, diagnosis: Diagnosis) => ({ diagnosis, diagnosed: context.editing.design })),
    keepGrade: assign(({ context: { diagnosis } }, { difficulty, rating }: Appraisal) => ({
      diagnosis: diagnosis && { ...diagnosis, difficulty, rating },
    })),
    keepAdvice: assign({ advice: (_, advice: Advice | undefined) => advice, message: undefined }),
    dropAdvice: assign({ advice: undefined }),
    keepTrial: assign({ trial: (_, trial: SessionInput | undefined) => trial }),
    keepField: assign(({ event }) => (event.type === "ask" ? { field: event.field } : {})),
    beginAnswer: assign({ answer: "", message: undefined }),
    editAnswer: assign({
      answer: ({ context: { answer }, event }) =>
        event.type === "type" ? answer + event.text : answer.replace(/.$/u, ""),
      message: undefined,
    }),
    chooseNextFormat: assign(({ context }) => {
      const { path, format: was } = destinationOf(context);
      const format = context.formats[(context.formats.indexOf(was) + 1) % context.formats.length];
      return { format, [context.answer.trim() ? "answer" : "path"]: withExtension(path, format) };
    }),
    keepDestination: assign(({ context }) => destinationOf(context)),
    typeAgain: raise(({ event }) => event),
    intendToLeave: assign({ isLeaving: (_, isLeaving: boolean) => isLeaving }),
  },
});
