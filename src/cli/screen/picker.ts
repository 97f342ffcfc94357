import type { ActorRefFrom } from "xstate";
import { clamp, range } from "../../games/grid.js";
import type { Option, pickerMachine } from "../../machines/picker.js";
import { widthOf } from "../terminal/text.js";
import { gap, indented, type Row, rowWidth, span, wrapped } from "./frame.js";
import { listControls } from "./list.js";
import type { Screen } from "./screen.js";

const LEAST_WIDTH = 52;
const MOST_LABEL_WIDTH = 32;

/** A row of the list: an option by its place, a heading, or nothing. */
type Line = number | string;

/** What each row of the screen last showed, for the mouse. */
const DRAWN = new WeakMap<object, readonly Line[]>();

/** Headings always, and blank rows over them where the list leaves room. */
function linesOf(options: readonly Option[], room: number): Line[] {
  const lines = options.flatMap(({ section }, index): Line[] =>
    section && section !== options[index - 1]?.section ? [...(index > 0 ? [""] : []), section, index] : [index],
  );
  return lines.length > room ? lines.filter((line) => line !== "") : lines;
}

export function pickerScreen(picker: ActorRefFrom<typeof pickerMachine>): Screen {
  const snapshot = picker.getSnapshot();
  const { question, options, cursor, problem } = snapshot.context;
  const back = {
    keys: ["escape", "left", "h", "backspace"],
    label: "esc",
    word: "back",
    help: "back",
    run: () => picker.send({ type: "back" }),
  };
  const { bindings, mouse } = listControls({
    length: options.length,
    cursor,
    pointAt: (cursor) => picker.send({ type: "point", cursor }),
    choose: () => picker.send({ type: "choose" }),
    drawnAt: (y) => DRAWN.get(picker)?.[y],
  });
  return {
    bindings: [
      ...bindings,
      ...(snapshot.can({ type: "back" }) ? [back] : []),
      { keys: ["q"], word: "quit", help: "leave", run: () => picker.send({ type: "quit" }) },
    ],
    mouse,
    draw({ width, height }) {
      const head: Row[] = [
        [span("BattleSweeper", "bold"), span("  logic puzzles with no guessing", "dim")],
        ...wrapped(problem ? [span(`Error: ${problem}`, "red", "bold")] : [], Math.min(width - 2, 76)),
      ];
      const room = Math.max(height - head.length - 2, 1);
      const lines = linesOf(options, room);
      const first = clamp(lines.indexOf(cursor) - (room >> 1), 0, Math.max(lines.length - room, 0));
      const shown = lines.slice(first, first + room);
      const labelWidth = Math.min(
        Math.max(...shown.map((line) => (typeof line === "number" ? widthOf(options[line].label) : 0))),
        MOST_LABEL_WIDTH,
      );
      const list = shown.map((line): Row => {
        if (typeof line === "string") return [span(line, "cyan", "bold")];
        const { label, note = "", isDone } = options[line];
        return [
          span(line === cursor ? "> " : "  ", "bold"),
          line === cursor ? span(` ${label} `, "inverse", "bold") : span(` ${label} `),
          gap(labelWidth - widthOf(label)),
          span(isDone ? " ✓ " : "   ", "green", "bold"),
          span(note, "dim"),
        ];
      });
      const more = [first > 0 && "↑", first + room < lines.length && "↓"].filter(Boolean).join("");
      head.push([span(question), span(more && `  more ${more}`, "dim")], []);
      const top = Math.floor((room - list.length) / 3);
      DRAWN.set(picker, [...range(top + head.length).map(() => ""), ...shown]);
      const left = (width - Math.max(LEAST_WIDTH, ...[...head, ...list].map(rowWidth))) >> 1;
      return [...range(top).map(() => []), ...indented([...head, ...list], Math.max(left, 1))];
    },
  };
}
