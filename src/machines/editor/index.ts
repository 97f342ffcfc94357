import type { SnapshotFrom } from "xstate";
import { beginEditing, isUnsaved } from "../../events/edit/editing.js";
import { workbenchOf } from "../../events/edit/log.js";
import type { Status } from "../../games/contract/types.js";
import { handedOn, outputOf, problemOf } from "../work.js";
import { desk } from "./desk.js";
import { firstPlace } from "./place.js";
import { editor } from "./setup.js";

const ENDINGS: Record<Status, string> = {
  playing: "The game is saved among the others.",
  won: "You solved it.",
  lost: "That game was lost.",
  "gave-up": "You gave that game up.",
};

const sayProblem = { type: "say", params: problemOf } as const;

export const editorMachine = editor.createMachine({
  id: "editor",
  description: "Enters or designs a puzzle. Every edit is an event that is appended to the editor's own log.",
  context({ input }) {
    const game = input.game.name;
    const editing = input.editing ?? beginEditing(workbenchOf({ game }).begin());
    const place = input.place ?? firstPlace(editing.design);
    return { ...input, game, editing, place, field: "name", target: { path: "", format: "" } };
  },
  output: ({ context }) => ({ isUnfinished: isUnsaved(context.editing) }),
  invoke: { id: "holdLog", src: "holdLog", input: ({ context }) => context.log },
  on: { leave: ".closed" },
  initial: "open",
  states: {
    open: {
      description: "The design is on show. No edit waits for the feedback or for a hint.",
      meta: { screen: "editor" },
      type: "parallel",
      states: {
        desk,
        feedback: {
          description: "How many solutions there are, how hard it is, and what to change.",
          on: { changed: ".checking" },
          initial: "checking",
          states: {
            checking: {
              description: "The next edit cancels this, and starts it again.",
              entry: "outdateFeedback",
              invoke: {
                id: "feedback",
                src: "feedback",
                input: ({ context: { game, editing } }) => ({ game, design: editing.design }),
                onDone: {
                  actions: { type: "keepFeedback", params: outputOf },
                  target: "checked",
                },
                onError: { actions: sayProblem, target: "ready" },
              },
            },
            checked: {
              description: "Only a puzzle with one solution has a level.",
              always: [{ guard: "hasOneSolution", target: "grading" }, { target: "ready" }],
            },
            grading: {
              description: "Solving it by the techniques takes longest, so the rest is shown first.",
              invoke: {
                id: "appraise",
                src: "appraise",
                input: ({ context: { game, editing } }) => ({
                  puzzle: workbenchOf({ game }).puzzleOf(editing.design),
                }),
                onDone: { actions: { type: "keepGrade", params: outputOf }, target: "ready" },
                onError: { actions: sayProblem, target: "ready" },
              },
            },
            ready: { description: "The feedback is of the design on show." },
          },
        },
        hint: {
          description: "What a player could deduce first.",
          on: { changed: ".none", cancel: ".none" },
          initial: "none",
          states: {
            none: {
              description: "No hint is on show.",
              entry: "dropAdvice",
              on: { hint: [{ guard: "isNoPuzzle", actions: "sayProblem" }, { target: "thinking" }] },
            },
            thinking: {
              description: "The coach reasons from the givens alone.",
              invoke: {
                id: "advise",
                src: "advise",
                input: ({ context: { game, editing } }) => ({
                  game,
                  aid: "hint",
                  view: workbenchOf({ game }).viewOf(editing.design),
                  changedAt: [],
                }),
                onDone: { actions: { type: "keepAdvice", params: outputOf }, target: "shown" },
                onError: { actions: sayProblem, target: "none" },
              },
            },
            shown: { description: "The hint and its reason.", on: { hint: "none" } },
          },
        },
      },
    },
    opening: {
      description: "Makes the design ready to play.",
      meta: { screen: "waiting" },
      tags: "busy",
      invoke: {
        id: "openGame",
        src: "openGame",
        input: ({ context: { game, editing } }) => ({
          type: "puzzle",
          puzzle: workbenchOf({ game }).puzzleOf(editing.design),
        }),
        onDone: "playing",
        onError: { actions: sayProblem, target: "open" },
      },
      on: { cancel: "open" },
    },
    playing: {
      description: "An ordinary game, with a log of its own. Its end leads back to the design.",

      invoke: {
        id: "session",
        src: "session",
        input: handedOn,
        onDone: { actions: { type: "say", params: ({ event }) => ENDINGS[event.output.status] }, target: "open" },
      },
    },
    closed: {
      type: "final",
      description: "Whatever is neither saved nor discarded stays in the log, to be gone on with.",
    },
  },
});

export type EditorSnapshot = SnapshotFrom<typeof editorMachine>;
