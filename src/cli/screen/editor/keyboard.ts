import type { Actor, ActorRefFrom } from "xstate";
import { assign, createActor, enqueueActions, setup } from "xstate";
import type { EditorEvent } from "../../../machines/editor/context.js";
import { benchOf } from "../../../machines/editor/context.js";
import { mostInLine } from "../../../machines/editor/edits.js";
import type { editorMachine } from "../../../machines/editor/index.js";
import { cellAt } from "../../../machines/editor/place.js";
export type Editor = ActorRefFrom<typeof editorMachine>;

interface KeyboardContext {
  readonly editor: Editor;
  /** The first digit of a clue that may have two. */
  readonly digit: string;
  /** The answer to a question, as far as it is typed. It stays until the next command, in case it is refused. */
  readonly text: string;
  /** The format that Tab has chosen for a file. */
  readonly format?: string;
}

export type KeyboardEvent =
  | { readonly type: "digit"; readonly digit: string }
  | { readonly type: "space" | "backspace" }
  /** A key that means something to the editor as it is. */
  | { readonly type: "command"; readonly event: EditorEvent }
  | { readonly type: "answer"; readonly text: string; readonly format?: string };

const benchAt = ({ editor }: KeyboardContext) => benchOf(editor.getSnapshot().context);

/** Whether the cursor is on a line's clue, which could be as large as this. */
function couldBe(context: KeyboardContext, clue: string): boolean {
  const bench = benchAt(context);
  return cellAt(bench.design, bench.place) === undefined && Number(clue) <= mostInLine(bench);
}

const tell = (event: EditorEvent) => ({ type: "tell", params: event }) as const;

const enterClue = (steps: number) =>
  ({
    type: "tell",
    params: ({ context, event }: { context: KeyboardContext; event: { digit: string } }) =>
      ({ type: "enterClue", clue: Number(context.digit + event.digit), steps }) as const,
  }) as const;

/** What only a keyboard needs: it gathers keystrokes, and tells the editor what they mean. */
export const keyboardMachine = setup({
  types: { input: {} as Editor, context: {} as KeyboardContext, events: {} as KeyboardEvent },
  guards: {
    mayBeginClue: ({ context }, digit: string) => digit !== "0" && couldBe(context, `${digit}0`),
    endsClue: ({ context }, digit: string) => couldBe(context, context.digit + digit),
    isAtCell: ({ context }) => cellAt(benchAt(context).design, benchAt(context).place) !== undefined,
  },
  actions: {
    tell: enqueueActions(({ context, enqueue }, event: EditorEvent) => enqueue.sendTo(context.editor, event)),
    keepDigit: assign({ digit: (_, digit: string) => digit }),
    keepAnswer: assign((_, answer: Pick<KeyboardContext, "text" | "format">) => answer),
  },
}).createMachine({
  id: "keyboard",
  description: "Turns the terminal's keystrokes into the editor's events.",
  context: ({ input }) => ({ editor: input, digit: "", text: "" }),
  on: {
    command: {
      actions: [
        { type: "keepAnswer", params: { text: "", format: undefined } },
        { type: "tell", params: ({ event }) => event.event },
      ],
      target: ".ready",
    },
    answer: {
      actions: { type: "keepAnswer", params: ({ event: { text, format } }) => ({ text, format }) },
    },
  },
  initial: "ready",
  states: {
    ready: {
      description: "Nothing is half typed.",
      entry: { type: "keepDigit", params: "" },
      on: {
        digit: [
          {
            guard: { type: "mayBeginClue", params: ({ event }) => event.digit },
            actions: [enterClue(0), { type: "keepDigit", params: ({ event }) => event.digit }],
            target: "awaitingDigit",
          },
          { actions: enterClue(1) },
        ],
        space: { guard: "isAtCell", actions: tell({ type: "step", steps: 1 }) },
        backspace: { actions: [tell({ type: "step", steps: -1 }), tell({ type: "erase" })] },
      },
    },
    awaitingDigit: {
      description: "On a large board, the digit just typed may be the first of two.",
      on: {
        digit: {
          guard: { type: "endsClue", params: ({ event }) => event.digit },
          actions: enterClue(1),
          target: "ready",
        },
        space: { actions: tell({ type: "step", steps: 1 }), target: "ready" },
        backspace: { actions: tell({ type: "erase" }), target: "ready" },
      },
    },
  },
});

export type Keyboard = Actor<typeof keyboardMachine>;

const keyboards = new WeakMap<Editor, Keyboard>();

/** It runs beside its editor, and so stays out of the editor's snapshot. */
export function keyboardOf(editor: Editor): Keyboard {
  const known = keyboards.get(editor);
  if (known) return known;
  const keyboard = createActor(keyboardMachine, { id: "keyboard", input: editor, parent: editor }).start();
  keyboards.set(editor, keyboard);
  return keyboard;
}

/** Types a key of a line's clue or of a cell. One that cannot end a clue that was begun belongs to the next place. */
export function typeAt(keyboard: Keyboard, event: KeyboardEvent): void {
  const snapshot = keyboard.getSnapshot();
  const endsClue = event.type === "digit" && snapshot.can(event);
  if (snapshot.matches("awaitingDigit") && !endsClue) keyboard.send({ type: "space" });
  keyboard.send(event);
}
