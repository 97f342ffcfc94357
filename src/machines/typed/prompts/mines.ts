import { memoized } from "../../../games/common/lists.js";
import { minesCore } from "../../../games/mines/core.js";
import { cellName, parseCell } from "../../../games/mines/rules/labels.js";
import type { MinesView } from "../../../games/mines/rules/puzzle.js";
import type { LineEvent } from "../../meta.js";
import type { SessionEvent } from "../../session/context.js";
import type { Wording } from "./one-line.js";
import { oneLinePrompts } from "./one-line.js";
import { sessionWords, wordOf } from "./words.js";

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

function wordingOf({ view }: { readonly view: MinesView }): Wording {
  const { move, ...wording } = view.pencil ? PAPER : FIELD;
  function moveIn(event: LineEvent): SessionEvent | undefined {
    const [, verb, place] = move.exec(wordOf(event)) ?? [];
    if (!verb) return undefined;
    const cell = parseCell(view, place);
    if (cell !== undefined) return { type: "command", command: { type: VERBS[verb[0] as keyof typeof VERBS], cell } };
    const last = cellName(view, view.width * view.height - 1);
    return { type: "remark", text: `That cell is off the board, which runs from A1 to ${last}.` };
  }
  return { ...wording, moveIn };
}

export const minesPrompts = oneLinePrompts(
  "minesPrompts",
  "Turns typed lines into Minesweeper commands for the session.",
  memoized(wordingOf),
);
