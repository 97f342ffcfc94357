import { sendParent, setup } from "xstate";
import type { Size } from "../../games/grid.js";
import { coach } from "../../games/mines/coach.js";
import { cellName, parseCell } from "../../games/mines/labels.js";
import type { MinesCommand } from "../../games/mines/types.js";
import type { LineEvent, ViewMeta } from "../meta.js";
import type { SessionEvent } from "../session/context.js";
import { isQuit, sessionWords, wordOf } from "./words.js";

const WORDS = sessionWords(
  coach.aids,
  `U B3               uncover B3
F B3               flag B3, or remove its flag
C B3               uncover all around B3, once it has as many flags as its number
hint               the simplest proof, or the best guess if there is none
odds               each covered cell's chance of a mine`,
);

const MOVE = /^(uncover(?=\s)|flag(?=\s)|chord(?=\s)|[ufc])[\s,]*([a-z]{1,3}[\s,]*\d+)$/;
const VERBS = { u: "uncover", f: "flag", c: "chord" } as const;

function commandIn(size: Size, event: LineEvent): MinesCommand | undefined {
  const [, verb, place = ""] = MOVE.exec(wordOf(event)) ?? [];
  const cell = parseCell(size, place);
  return cell === undefined ? undefined : { type: VERBS[verb[0] as keyof typeof VERBS], cell };
}

const remark = (text: string): SessionEvent => ({ type: "remark", text });

/** A Minesweeper command takes one line, so there is one state. */
export const minesPrompts = setup({
  types: { input: {} as Size, context: {} as Size, events: {} as LineEvent, meta: {} as ViewMeta },
  guards: {
    isQuit: ({ event }) => isQuit(event),
    isWord: ({ event }) => WORDS.has(wordOf(event)),
    isMove: ({ context, event }) => commandIn(context, event) !== undefined,
    isOffBoard: ({ event }) => MOVE.test(wordOf(event)),
  },
  actions: {
    giveUp: sendParent({ type: "giveUp" }),
    passWord: sendParent(({ event }) => WORDS.get(wordOf(event)) as SessionEvent),
    move: sendParent(({ context, event }) => ({ type: "command", command: commandIn(context, event) })),
    sayOffBoard: sendParent(({ context }) =>
      remark(
        `That cell is off the board, which runs from A1 to ${cellName(context, context.width * context.height - 1)}.`,
      ),
    ),
    sayUsage: sendParent(remark("Type U, F or C and a cell (U A1), or undo, redo, hint, odds, help or q.")),
  },
}).createMachine({
  id: "minesPrompts",
  description: "Turns typed lines into Minesweeper commands for the session.",
  context: ({ input: { width, height } }) => ({ width, height }),
  initial: "awaitingMove",
  states: {
    awaitingMove: {
      description: "Asks for an uncover, a flag, a chord or a word.",
      meta: { prompt: "(U)ncover or (F)lag a cell: " },
      on: {
        line: [
          { guard: "isQuit", actions: "giveUp" },
          { guard: "isWord", actions: "passWord", description: "undo, redo, hint, odds, help, bookmark or return" },
          { guard: "isMove", actions: "move" },
          { guard: "isOffBoard", actions: "sayOffBoard" },
          { actions: "sayUsage" },
        ],
      },
    },
  },
});
