import { assign, sendParent, setup } from "xstate";
import { shipsCore } from "../../../games/ships/core.js";
import { cellName, lineLabel, lineName, parseCell, parseLine } from "../../../games/ships/rules/labels.js";
import { isGiven, type ShipsView } from "../../../games/ships/rules/puzzle.js";
import { FIXED } from "../../../games/ships/rules/rules.js";
import type { Mark, ShipsCommand } from "../../../games/ships/rules/types.js";
import type { LineEvent, ViewMeta } from "../../meta.js";
import type { SessionEvent } from "../../session/context.js";
import { isQuit, NO, sessionWords, wordOf, YES } from "./words.js";

interface Context {
  readonly view: ShipsView;
  /** What the open question is about. */
  readonly cell: number;
  readonly line: number;
}

interface Line {
  readonly context: Context;
  readonly event: LineEvent;
}

const WORDS = sessionWords(
  shipsCore.aids,
  `ROW,COLUMN         mark that cell; add s (ship), w (water) or ? (clear) to skip the question
ROW or COLUMN      fill the rest of that line with water
hint               the easiest next step, and why
check              whether the marks so far can be completed`,
);

const MARKS = new Map<string, Mark>([
  ["s", "ship"],
  ["ship", "ship"],
  ["w", "water"],
  ["water", "water"],
  ["?", "unknown"],
]);

const lineIn = ({ context, event }: Line) => parseLine(context.view, event.text.trim());

/** A cell, perhaps with its mark. On a large board `s` and `w` are labels too, and are read as labels first. */
function cellIn({ context, event }: Line): { cell: number; mark?: Mark } | undefined {
  const alone = parseCell(context.view, event.text.trim());
  if (alone !== undefined) return { cell: alone };
  const [, rest = "", word = ""] = /^(.{1,20}?)[\s,]+(\S+)$/.exec(event.text.trim()) ?? [];
  const [cell, mark] = [parseCell(context.view, rest), MARKS.get(word.toLowerCase())];
  return cell !== undefined && mark ? { cell, mark } : undefined;
}

const command = (command: ShipsCommand): SessionEvent => ({ type: "command", command });

function usage({ view }: Context): string {
  return `Type a cell (${cellName(view, 0)}), a cell and its mark (${cellName(view, 0)} s), a line (${lineLabel(0)}), undo, redo, hint, check, help or q.`;
}

/** The questions that make one Battleships command out of one or two typed lines. */
export const shipsPrompts = setup({
  types: {
    input: {} as { view: ShipsView },
    context: {} as Context,
    events: {} as LineEvent,
    meta: {} as ViewMeta<Context>,
  },
  guards: {
    isQuit: ({ event }) => isQuit(event),
    isWord: ({ event }) => WORDS.has(wordOf(event)),
    isLine: (line) => lineIn(line) !== undefined,
    isGivenCell: (line) => {
      const found = cellIn(line);
      return found !== undefined && isGiven(line.context.view, found.cell);
    },
    isCellAndMark: (line) => cellIn(line)?.mark !== undefined,
    isCell: (line) => cellIn(line) !== undefined,
    isMark: ({ event }) => MARKS.has(wordOf(event)),
    isYes: ({ event }) => YES.includes(wordOf(event)),
    isNo: ({ event }) => NO.includes(wordOf(event)),
  },
  actions: {
    keepCell: assign({ cell: (line) => cellIn(line)?.cell ?? 0 }),
    keepLine: assign({ line: (line) => lineIn(line) ?? 0 }),
    giveUp: sendParent({ type: "giveUp" }),
    passWord: sendParent(({ event }) => WORDS.get(wordOf(event)) as SessionEvent),
    sayFixed: sendParent({ type: "remark", text: FIXED }),
    sayUsage: sendParent(({ context }) => ({ type: "remark", text: usage(context) })),
    mark: sendParent((line) =>
      command({
        type: "mark",
        cells: [line.context.cell],
        mark: (MARKS.get(wordOf(line.event)) ?? cellIn(line)?.mark) as Mark,
      }),
    ),
    fill: sendParent(({ context }) => command({ type: "fill", line: context.line })),
    look: sendParent({ type: "look" }),
  },
}).createMachine({
  id: "shipsPrompts",
  description: "Turns typed lines into Battleships commands for the session.",
  context: ({ input }) => ({ view: input.view, cell: 0, line: 0 }),
  initial: "awaitingCell",
  states: {
    awaitingCell: {
      description: "Asks for a cell, a line or a word.",
      meta: { prompt: "Row,column or (q)uit: " },
      on: {
        line: [
          { guard: "isQuit", actions: "giveUp" },
          { guard: "isWord", actions: "passWord", description: "undo, redo, hint, check, help, bookmark or return" },
          { guard: "isLine", actions: "keepLine", target: "confirmingFill" },
          { guard: "isGivenCell", actions: "sayFixed" },
          { guard: "isCellAndMark", actions: ["keepCell", "mark"] },
          { guard: "isCell", actions: "keepCell", target: "awaitingMark" },
          { actions: "sayUsage" },
        ],
      },
    },
    awaitingMark: {
      description: "Asks ship or water, again and again until it is told.",
      meta: { prompt: "(s)hip or (w)ater? " },
      on: {
        line: [
          { guard: "isQuit", actions: "giveUp" },
          { guard: "isMark", actions: "mark", target: "awaitingCell" },
        ],
      },
    },
    confirmingFill: {
      description: "Asks whether to fill the line with water.",
      meta: { prompt: ({ view, line }) => `Fill the rest of ${lineName(view, line)} with water? (y/n) ` },
      on: {
        line: [
          { guard: "isQuit", actions: "giveUp" },
          { guard: "isYes", actions: "fill", target: "awaitingCell" },
          { guard: "isNo", actions: "look", target: "awaitingCell" },
        ],
      },
    },
  },
});
