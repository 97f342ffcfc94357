import type { EditEvent } from "../../events/edit/editing.js";
import type { Refusal } from "../../games/common/refusal.js";
import type { EditorContext, EditorEvent } from "./context.js";
import { benchOf } from "./context.js";
import type { Bench } from "./edits.js";
import { clearing, drawing, enteringClue, enteringGiven, erasing, giving, stroking, switching } from "./edits.js";
import type { Place } from "./place.js";
import { nextTowards, placeOfCell, stepped } from "./place.js";
import { saving } from "./saving.js";
import { editor, settingOf } from "./setup.js";

type On<Type extends EditorEvent["type"]> = { context: EditorContext; event: Extract<EditorEvent, { type: Type }> };

/** An edit that is decided from the design, the cursor and the event. The event may say how many `steps` follow. */
const edit = <Type extends EditorEvent["type"]>(
  decide: (bench: Bench, event: On<Type>["event"]) => EditEvent | Refusal,
) =>
  ({
    type: "apply",
    params: ({ context, event }: On<Type>) => ({ ...event, event: decide(benchOf(context), event) }),
  }) as const;

const goTo = <Type extends EditorEvent["type"]>(placeOf: (bench: Bench, event: On<Type>["event"]) => Place) =>
  ({ type: "goTo", params: ({ context, event }: On<Type>) => placeOf(benchOf(context), event) }) as const;

const applyValue = {
  type: "apply",
  params: ({ context, event }: On<"set">) => ({ event: settingOf(context, event.value) }),
} as const;

const enterClue = edit<"enterClue" | "beginClue">((bench, { clue }) => enteringClue(bench, clue));
const nextOf = ({ design, place }: Bench, to: { cell: number }) => nextTowards(design, place, to.cell) as number;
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
          actions: goTo<"move">(({ place }, { down, across }) => ({
            row: place.row + down,
            column: place.column + across,
          })),
        },
        point: { actions: { type: "goTo", params: ({ event }) => event.place } },
        erase: { actions: edit(erasing) },
        give: { actions: edit(giving) },
        accept: {
          guard: "hasSuggestion",
          actions: [
            goTo(({ design, feedback }) => placeOfCell(design, feedback?.suggestion?.cell ?? 0)),
            edit((bench) => enteringGiven(bench, bench.feedback?.suggestion?.glyph ?? "")),
          ],
        },
        switch: { actions: [edit(switching), "goToCell"] },
        clear: { actions: edit(clearing) },
        load: {
          actions: edit<"load">(({ workbench }, { puzzle }) => ({
            type: "revised",
            design: workbench.designOf(puzzle),
          })),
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
            enterGiven: { actions: edit<"enterGiven">((bench, { glyph }) => enteringGiven(bench, glyph)) },
            enterClue: { actions: enterClue },
            beginClue: { actions: [enterClue, { type: "keepBegunClue", params: ({ event }) => event.clue }] },
            step: { actions: goTo<"step">(({ design, place }, { steps }) => stepped(design, place, steps)) },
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
                edit<"drawTo">((bench, event) => stroking(bench, nextOf(bench, event))),
                goTo<"drawTo">((bench, event) => placeOfCell(bench.design, nextOf(bench, event))),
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
