import type { EditEvent } from "../../events/edit/editing.js";
import { workbenchOf } from "../../events/edit/log.js";
import type { Refusal } from "../../games/common/refusal.js";
import type { Suggestion } from "../../games/contract/workbench.js";
import type { EditorContext, EditorEvent } from "./context.js";
import { benchOf } from "./context.js";
import type { Bench } from "./edits.js";
import { clearing, drawing, enteringClue, enteringGiven, erasing, giving, stroking, switching } from "./edits.js";
import { nextTowards, placeOfCell, stepped } from "./place.js";
import { saving } from "./saving.js";
import { editor, settingOf } from "./setup.js";

type On<Type extends EditorEvent["type"]> = { context: EditorContext; event: Extract<EditorEvent, { type: Type }> };
type WithContext = { context: EditorContext };

/** An edit that is decided from the design and the cursor alone. */
const edit = (decide: (bench: Bench) => EditEvent | Refusal) =>
  ({ type: "apply", params: ({ context }: WithContext) => ({ event: decide(benchOf(context)) }) }) as const;

const applyValue = {
  type: "apply",
  params: ({ context, event }: On<"set">) => ({ event: settingOf(context, event.value) }),
} as const;

const applyClue = {
  type: "apply",
  params: ({ context, event }: On<"enterClue" | "beginClue">) => ({
    ...event,
    event: enteringClue(benchOf(context), event.clue),
  }),
} as const;

const suggestionOf = ({ feedback }: EditorContext) => feedback?.suggestion as Suggestion;
const nextOf = ({ context, event }: On<"drawTo">) =>
  nextTowards(context.editing.design, context.place, event.cell) as number;
const ifNoPuzzle = { guard: "isNoPuzzle", actions: "sayProblem" } as const;
const unlessUnsaved = (target: string) => [{ guard: "isUnsaved", target }, { target: "#editor.closed" }] as const;

/** The region of the editor that takes what the setter does. */
export const desk = editor.createStateConfig({
  description: "What the setter is doing.",
  initial: "working",
  states: {
    working: {
      description: "Each edit is logged, and reduced to the design.",
      on: {
        move: {
          actions: {
            type: "goTo",
            params: ({ context: { place }, event }) => ({
              row: place.row + event.down,
              column: place.column + event.across,
            }),
          },
        },
        point: { actions: { type: "goTo", params: ({ event }) => event.place } },
        erase: { actions: edit(erasing) },
        give: { actions: edit(giving) },
        accept: {
          guard: "hasSuggestion",
          actions: [
            { type: "goTo", params: ({ context }) => placeOfCell(context.editing.design, suggestionOf(context).cell) },
            {
              type: "apply",
              params: ({ context }) => ({ event: enteringGiven(benchOf(context), suggestionOf(context).glyph) }),
            },
          ],
        },
        switch: { actions: [edit(switching), "goToCell"] },
        clear: { actions: edit(clearing) },
        load: {
          actions: {
            type: "apply",
            params: ({ context, event }) => ({
              event: { type: "revised", design: workbenchOf(context).designOf(event.puzzle) },
            }),
          },
        },
        undo: { actions: edit(() => ({ type: "undone" })) },
        redo: { actions: edit(() => ({ type: "redone" })) },
        change: [
          {
            guard: { type: "followsAnswer", params: ({ event }) => event.field },
            actions: { type: "say", params: "While you draw, that follows the drawing." },
          },
          { actions: { type: "keepField", params: ({ event }) => event.field }, target: "changing" },
        ],
        play: [ifNoPuzzle, { target: "#editor.opening" }],
        save: [ifNoPuzzle, { target: "saving" }],
        quit: unlessUnsaved("leaving"),
      },
      initial: "entering",
      states: {
        entering: {
          description: "The clues are entered one by one, and the cursor moves on.",
          always: { guard: "hasAnswer", target: "drawing" },
          on: {
            enterGiven: {
              actions: {
                type: "apply",
                params: ({ context, event }) => ({ ...event, event: enteringGiven(benchOf(context), event.glyph) }),
              },
            },
            enterClue: { actions: applyClue },
            beginClue: { actions: [applyClue, { type: "keepBegunClue", params: ({ event }) => event.clue }] },
            step: {
              actions: {
                type: "goTo",
                params: ({ context, event }) => stepped(context.editing.design, context.place, event.steps),
              },
            },
          },
        },
        drawing: {
          description: "The answer is drawn, and the clues follow it.",
          always: { guard: "hasNoAnswer", target: "entering" },
          on: {
            draw: { actions: edit(drawing) },
            drawTo: {
              description: "A quick pointer skips cells, so the stroke goes one cell on and comes round again.",
              guard: { type: "isOnTheWay", params: ({ event }) => event.cell },
              actions: [
                { type: "apply", params: (stroke) => ({ event: stroking(benchOf(stroke.context), nextOf(stroke)) }) },
                { type: "goTo", params: (stroke) => placeOfCell(stroke.context.editing.design, nextOf(stroke)) },
                "repeat",
              ],
            },
          },
        },
      },
    },
    changing: {
      description: "Asks for the size, the name, or a setting of the game. An empty value changes nothing.",
      on: {
        set: [
          { guard: { type: "isEmpty", params: ({ event }) => event.value }, actions: "unsay", target: "working" },
          { guard: { type: "isRefused", params: ({ event }) => event.value }, actions: applyValue },
          { actions: applyValue, target: "working" },
        ],
        cancel: { actions: "unsay", target: "working" },
      },
    },
    saving: { ...saving, onDone: "working" },
    leaving: {
      description: "Asks what to do with edits that are not saved.",
      on: {
        save: [ifNoPuzzle, { target: "savingToLeave" }],
        keep: { guard: "isLogged", target: "#editor.closed" },
        discard: { actions: edit(() => ({ type: "discarded" })), target: "#editor.closed" },
        cancel: "working",
      },
    },
    savingToLeave: { ...saving, onDone: unlessUnsaved("working") },
  },
});
