import type { EditorContext, EditorEvent } from "../../machines/editor/context.js";
import { benchOf } from "../../machines/editor/context.js";
import type { Bench } from "../../machines/editor/edits.js";
import { mostInLine } from "../../machines/editor/edits.js";
import { cellAt, stepped } from "../../machines/editor/place.js";
import { MOVING_KEYS, stepOf } from "./cursor.js";
/** Some keys with one line of help, and the events that each of them sends the editor. */
export interface EditorKeys {
  readonly keys: readonly string[];
  readonly label: string;
  readonly help: string;
  eventsOf(key: string): EditorEvent[];
}

const STEP_ON: EditorEvent = { type: "step", steps: 1 };

/** Whether the cursor is on a line's clue, which could be as large as this. */
const couldBe = (bench: Bench, clue: number) =>
  cellAt(bench.design, bench.place) === undefined && clue <= mostInLine(bench);

/** On a large board, a digit may be the first of two. One that cannot be the second belongs to the next place. */
function typingDigit(bench: Bench, begun: number | undefined, digit: number): EditorEvent[] {
  if (begun === undefined) {
    const mayGoOn = digit > 0 && couldBe(bench, digit * 10);
    return [mayGoOn ? { type: "beginClue", clue: digit } : { type: "enterClue", clue: digit, steps: 1 }];
  }
  const clue = begun * 10 + digit;
  if (couldBe(bench, clue)) return [{ type: "enterClue", clue, steps: 1 }];
  return [STEP_ON, ...typingDigit({ ...bench, place: stepped(bench.design, bench.place, 1) }, undefined, digit)];
}

/** Erases what was entered last. */
export const TAKE_BACK: EditorEvent[] = [{ type: "step", steps: -1 }, { type: "erase" }];

function typingKeys(bench: Bench, begun: number | undefined): EditorKeys[] {
  const { lineClue, legend, glyphs, spellings } = bench.workbench;
  const isBegun = begun !== undefined;
  const entering = (event: EditorEvent) => (isBegun ? [STEP_ON, event] : [event]);
  const clues: EditorKeys = {
    keys: [..."0123456789-"],
    label: "0-9 -",
    help: `a ${lineClue?.name}, or a hidden one`,
    eventsOf: (key) =>
      key === "-" ? entering({ type: "enterClue", clue: null, steps: 1 }) : typingDigit(bench, begun, Number(key)),
  };
  return [
    ...(lineClue ? [clues] : []),
    {
      // `?` is left for help, and the capitals for actions.
      keys: [...glyphs, ...Object.keys(spellings)].filter((sign) => !/[?A-Z]/.test(sign)),
      label: "signs",
      help: legend,
      eventsOf: (sign) => entering({ type: "enterGiven", glyph: spellings[sign] ?? sign, steps: 1 }),
    },
    {
      keys: ["space", ","],
      label: "space",
      help: `pass over a cell${lineClue ? `, or end a ${lineClue.name} that could go on` : ""}`,
      eventsOf: () => (isBegun || cellAt(bench.design, bench.place) !== undefined ? [STEP_ON] : []),
    },
    {
      keys: ["backspace"],
      label: "backspace",
      help: "go back and erase",
      eventsOf: () => (isBegun ? [{ type: "erase" }] : TAKE_BACK),
    },
  ];
}

function moving(key: string): EditorEvent[] {
  const [down, across] = stepOf(key);
  return [{ type: "move", down, across }];
}

/** The keys that move the cursor, and those that enter clues and givens. They come before the page's actions. */
export const editorKeys = (context: EditorContext): EditorKeys[] => [
  ...MOVING_KEYS.map((keys) => ({ ...keys, eventsOf: moving })),
  ...(context.editing.design.answer ? [] : typingKeys(benchOf(context), context.begunClue)),
];
