import type { SnapshotFrom } from "xstate";
import { isUnsaved } from "../../events/edit/editing.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Status } from "../../games/contract/types.js";
import type { SessionInput } from "../session/context.js";
import { problemOf } from "../work.js";
import type { EditorOutput } from "./context.js";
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
  context: ({ input }) => ({
    ...input,
    place: input.place ?? firstPlace(input.editing.design),
    answer: "",
    field: "name",
    format: input.format ?? input.formats[0],
    isLeaving: false,
  }),
  output: ({ event }) => event.output as EditorOutput,
  initial: "open",
  on: { applied: { actions: { type: "log", params: ({ event }) => ({ events: [event.event] }) } }, leave: ".left" },
  states: {
    open: {
      description: "The design is on show. No key waits for the appraisal or for a hint.",
      meta: { screen: "editor", view: ({ game, editing }) => abilityOf(game, "workbench").viewOf(editing.design) },
      type: "parallel",
      states: {
        desk,
        appraisal: {
          description: "How many solutions there are, how hard it is, and what to change.",
          on: { changed: ".appraising" },
          initial: "appraising",
          states: {
            appraising: {
              description: "The next edit cancels this, and starts it again.",
              invoke: {
                id: "diagnose",
                src: "diagnose",
                input: ({ context: { game, editing } }) => ({ game: game.name, design: editing.design }),
                onDone: {
                  actions: { type: "keepDiagnosis", params: ({ event }) => event.output },
                  target: "diagnosed",
                },
                onError: { actions: sayProblem, target: "appraised" },
              },
            },
            diagnosed: {
              description: "Only a puzzle with one solution has a level.",
              always: [{ guard: "hasOneSolution", target: "grading" }, { target: "appraised" }],
            },
            grading: {
              description: "Solving it by the techniques takes longest, so the rest is shown first.",
              invoke: {
                id: "appraise",
                src: "appraise",
                input: ({ context: { game, editing } }) => ({
                  puzzle: abilityOf(game, "workbench").puzzleOf(editing.design),
                }),
                onDone: { actions: { type: "keepGrade", params: ({ event }) => event.output }, target: "appraised" },
                onError: { actions: sayProblem, target: "appraised" },
              },
            },
            appraised: { description: "The diagnosis is of the design on show." },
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
                  game: game.name,
                  aid: "hint",
                  view: abilityOf(game, "workbench").viewOf(editing.design),
                  changedAt: [],
                }),
                onDone: { actions: { type: "keepAdvice", params: ({ event }) => event.output }, target: "shown" },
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
          puzzle: abilityOf(game, "workbench").puzzleOf(editing.design),
        }),
        onDone: { actions: { type: "keepTrial", params: ({ event }) => event.output }, target: "playing" },
        onError: { actions: sayProblem, target: "open" },
      },
      on: { cancel: "open" },
    },
    playing: {
      description: "An ordinary game, with a log of its own. Its end leads back to the design.",
      exit: { type: "keepTrial", params: undefined },
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => context.trial as SessionInput,
        onDone: { actions: { type: "say", params: ({ event }) => ENDINGS[event.output.status] }, target: "open" },
      },
    },
    closed: { type: "final", description: "Saved, or thrown away.", output: { isUnfinished: false } },
    left: {
      type: "final",
      description: "Whatever is not saved stays in the log, to be gone on with.",
      output: ({ context }) => ({ isUnfinished: isUnsaved(context.editing) }),
    },
  },
});

export type EditorSnapshot = SnapshotFrom<typeof editorMachine>;
