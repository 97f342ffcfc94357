import { sendParent, setup } from "xstate";
import { minesCore } from "../../../games/mines/core.js";
import { cellName, parseCell } from "../../../games/mines/rules/labels.js";
import type { MinesView } from "../../../games/mines/rules/puzzle.js";
import type { MinesCommand } from "../../../games/mines/rules/types.js";
import type { LineEvent, ViewMeta } from "../../meta.js";
import type { SessionEvent } from "../../session/context.js";
import { isQuit, sessionWords, wordOf } from "./words.js";

/** A verb, in full or as one of the letters, and then a cell. */
const moveWith = (safeVerb: string, letters: string) =>
  new RegExp(`^((?:${safeVerb}|flag|chord)(?=\\s)|[${letters}])[\\s,]*([a-z]{1,3}[\\s,]*\\d+)$`);

/** How moves are asked for and typed. On paper nothing is uncovered, and a cell is marked safe instead. */
const FIELD = {
  prompt: "(U)ncover or (F)lag a cell: ",
  usage: "Type U, F or C and a cell (U A1), or undo, redo, hint, odds, help or q.",
  move: moveWith("uncover", "ufc"),
  words: sessionWords(
    minesCore.aids,
    `U B3               uncover B3
F B3               flag B3, or remove its flag
C B3               uncover all around B3, once it has as many flags as its number
hint               the simplest proof, or the best guess if there is none
odds               each covered cell's chance of a mine`,
  ),
};
const PAPER = {
  prompt: "Mark a cell (S)afe, or (F)lag it: ",
  usage: "Type S, F or C and a cell (S A1), or undo, redo, hint, help or q.",
  move: moveWith("safe", "sufc"),
  words: sessionWords(
    minesCore.aids,
    `S B3               mark B3 safe, or remove that mark; so does U B3
F B3               flag B3 as a mine, or remove its flag
C B3               mark all around B3 safe, once it has as many flags as its number
hint               the simplest proof`,
  ),
};
const VERBS = { u: "uncover", s: "uncover", f: "flag", c: "chord" } as const;

type Board = Pick<MinesView, "width" | "height" | "pencil">;

const wordingOf = ({ pencil }: Board) => (pencil ? PAPER : FIELD);

function commandIn(board: Board, event: LineEvent): MinesCommand | undefined {
  const [, verb, place = ""] = wordingOf(board).move.exec(wordOf(event)) ?? [];
  const cell = parseCell(board, place);
  return cell === undefined ? undefined : { type: VERBS[verb[0] as keyof typeof VERBS], cell };
}

const remark = (text: string): SessionEvent => ({ type: "remark", text });

/** A Minesweeper command takes one line, so there is one state. */
export const minesPrompts = setup({
  types: { input: {} as { view: Board }, context: {} as Board, events: {} as LineEvent, meta: {} as ViewMeta<Board> },
  guards: {
    isQuit: ({ event }) => isQuit(event),
    isWord: ({ context, event }) => wordingOf(context).words.has(wordOf(event)),
    isMove: ({ context, event }) => commandIn(context, event) !== undefined,
    isOffBoard: ({ context, event }) => wordingOf(context).move.test(wordOf(event)),
  },
  actions: {
    giveUp: sendParent({ type: "giveUp" }),
    passWord: sendParent(({ context, event }) => wordingOf(context).words.get(wordOf(event)) as SessionEvent),
    move: sendParent(({ context, event }) => ({ type: "command", command: commandIn(context, event) })),
    sayOffBoard: sendParent(({ context }) =>
      remark(
        `That cell is off the board, which runs from A1 to ${cellName(context, context.width * context.height - 1)}.`,
      ),
    ),
    sayUsage: sendParent(({ context }) => remark(wordingOf(context).usage)),
  },
}).createMachine({
  id: "minesPrompts",
  description: "Turns typed lines into Minesweeper commands for the session.",
  context: ({ input: { view } }) => ({ width: view.width, height: view.height, pencil: view.pencil }),
  initial: "awaitingMove",
  states: {
    awaitingMove: {
      description: "Asks for an uncover, a flag, a chord or a word.",
      meta: { prompt: (board: Board) => wordingOf(board).prompt },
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
