import type { EditEvent } from "../../events/edit/editing.js";
import type { Refusal } from "../../games/common/refusal.js";
import type { Suggestion } from "../../games/contract/workbench.js";
import { problemOf } from "../work.js";
import { benchOf, currentDiagnosis, destinationOf, type EditorContext, type SaveResult } from "./context.js";
import { type Bench, clearing, drawing, giving, switching, typing } from "./edits.js";
import { placeOfCell } from "./place.js";
import { answerOf, editor, longerTally } from "./setup.js";

type WithContext = { context: EditorContext };
type WithText = WithContext & { event: { text: string } };

const edit = (decide: (bench: Bench) => EditEvent | Refusal) =>
  ({ type: "apply", params: ({ context }: WithContext) => ({ event: decide(benchOf(context)) }) }) as const;

const type = (steps: number) =>
  ({
    type: "apply",
    params: ({ context, event }: WithText) => ({ event: typing(benchOf(context), event.text), steps }),
  }) as const;

const erase = edit((bench) => typing(bench, bench.workbench.blank));
const step = (steps: number) => ({ type: "step", params: steps }) as const;
const applyAnswer = { type: "apply", params: ({ context }: WithContext) => ({ event: answerOf(context) }) } as const;
const suggestionOf = (context: EditorContext) => currentDiagnosis(context)?.suggestion as Suggestion;
const ifNoPuzzle = { guard: "isNoPuzzle", actions: "sayProblem" } as const;
const answering = {
  type: { actions: "editAnswer" },
  backspace: { actions: "editAnswer" },
  clear: { actions: "beginAnswer" },
} as const;

const logSaved = {
  type: "apply",
  params: ({ context }: WithContext) => ({ event: { type: "saved", path: destinationOf(context).path } as const }),
} as const;

const sayWritten = {
  type: "say",
  params: ({ context, event }: WithContext & { event: { output: SaveResult } }) =>
    [`Wrote ${destinationOf(context).path}.`, ...event.output.warnings].join(" "),
} as const;

const writing = (mayReplace: boolean) =>
  editor.createStateConfig({
    description: mayReplace ? "Writes over the file." : "Writes the file, unless there is one of that name.",
    tags: "busy",
    invoke: {
      src: "save",
      input: ({ context }) => {
        const { path, format } = destinationOf(context);
        return { game: context.game, editing: context.editing, path, format: format.name, mayReplace };
      },
      onDone: [
        { guard: { type: "isTaken", params: ({ event }) => event.output }, target: "confirming" },
        {
          guard: { type: "isWhole", params: ({ event }) => event.output },
          actions: ["keepDestination", logSaved, sayWritten],
          target: "saved",
        },
        { actions: sayWritten, target: "saved" },
      ],
      onError: { actions: { type: "say", params: problemOf }, target: "naming" },
    },
  });

/** The region of the editor that takes the setter's keys. */
export const desk = editor.createStateConfig({
  description: "What the keys do.",
  initial: "working",
  states: {
    working: {
      description: "Each edit is logged, and then reduced to the design.",
      on: {
        move: {
          actions: {
            type: "goTo",
            params: ({ context: { place }, event }) => ({
              row: place.row + event.down,
              column: place.column + event.across,
            }),
          },
          target: ".typing",
        },
        point: { actions: { type: "goTo", params: ({ event }) => event.place }, target: ".typing" },
        erase: { actions: erase },
        give: { actions: edit(giving) },
        accept: {
          guard: "hasSuggestion",
          actions: [
            { type: "goTo", params: ({ context }) => placeOfCell(context.editing.design, suggestionOf(context).cell) },
            {
              type: "apply",
              params: ({ context }) => {
                const { cell, glyph } = suggestionOf(context);
                return { event: { type: "given", cell, glyph } };
              },
            },
          ],
          target: ".typing",
        },
        switch: { actions: [edit(switching), "leaveTallies"], target: ".typing" },
        clear: { actions: edit(clearing), target: ".typing" },
        undo: { actions: edit(() => ({ type: "undone" })), target: ".typing" },
        redo: { actions: edit(() => ({ type: "redone" })), target: ".typing" },
        ask: [
          { guard: "followsPicture", actions: { type: "say", params: "While you draw, that follows the picture." } },
          { actions: "keepField", target: "asking" },
        ],
        play: [ifNoPuzzle, { target: "#editor.opening" }],
        save: [ifNoPuzzle, { actions: { type: "intendToLeave", params: false }, target: "saving" }],
        quit: [{ guard: "isUnsaved", target: "leaving" }, { target: "#editor.closed" }],
      },
      initial: "typing",
      states: {
        typing: {
          description: "Tallies and givens are typed in, and the cursor moves on.",
          always: { guard: "hasPicture", target: "drawing" },
          on: {
            type: [{ guard: "mayBeginLongTally", actions: type(0), target: "awaitingDigit" }, { actions: type(1) }],
            skip: { guard: "isAtCell", actions: step(1) },
            backspace: { actions: [step(-1), erase] },
          },
        },
        awaitingDigit: {
          description: "On a large board, the digit just typed may be the first of two.",
          on: {
            type: [
              {
                guard: "endsLongTally",
                actions: {
                  type: "apply",
                  params: ({ context, event }) => ({
                    event: typing(benchOf(context), `${longerTally(context, event.text)}`),
                    steps: 1,
                  }),
                },
                target: "typing",
              },
              { actions: [step(1), "typeAgain"], target: "typing" },
            ],
            skip: { actions: step(1), target: "typing" },
            backspace: { actions: erase, target: "typing" },
            erase: { actions: erase, target: "typing" },
            give: { actions: erase, target: "typing" },
          },
        },
        drawing: {
          description: "The answer is drawn, and the clues follow it.",
          tags: "drawing",
          always: { guard: "hasNoPicture", target: "typing" },
          on: { draw: { actions: edit(drawing) } },
        },
      },
    },
    asking: {
      description: "Asks for the size, the name, or what is hunted. An empty answer changes nothing.",
      entry: "beginAnswer",
      on: {
        ...answering,
        confirm: [
          { guard: "hasNoAnswer", target: "working" },
          { guard: "isAnswerRefused", actions: applyAnswer },
          { actions: applyAnswer, target: "working" },
        ],
        cancel: { actions: "beginAnswer", target: "working" },
      },
    },
    saving: {
      description: "Saves in any format, and never over a file without asking.",
      entry: "beginAnswer",
      initial: "naming",
      onDone: [{ guard: "isLeaving", target: "#editor.closed" }, { target: "working" }],
      states: {
        naming: {
          description: "Asks for a file name and a format.",
          on: {
            ...answering,
            nextFormat: { actions: "chooseNextFormat" },
            confirm: "writing",
            cancel: { actions: "beginAnswer", target: "#editor.open.desk.working" },
          },
        },
        writing: writing(false),
        confirming: {
          description: "Asks whether to replace the file.",
          on: { confirm: "replacing", cancel: "naming" },
        },
        replacing: writing(true),
        saved: { type: "final", description: "The file is written." },
      },
    },
    leaving: {
      description: "Asks what to do with edits that are not saved.",
      on: {
        save: [ifNoPuzzle, { actions: { type: "intendToLeave", params: true }, target: "saving" }],
        keep: { guard: "isLogged", target: "#editor.left" },
        discard: "#editor.closed",
        cancel: "working",
      },
    },
  },
});
