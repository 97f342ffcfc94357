import type { ActorRefFrom } from "xstate";
import type { Row } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import type { Option, pickerMachine } from "../../machines/lobby/picker.js";
import { widthOf } from "../terminal/text.js";
import { indented, rowWidth, shortened, wrapped } from "./frame.js";
import { itemSpans, listControls, scrollList } from "./list.js";
import type { Screen } from "./screen.js";

const LEAST_WIDTH = 52;
const MOST_LABEL_WIDTH = 32;

/** A row of the list: an option by its place, a heading, or nothing. */
type Line = number | string;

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
    owner: picker,
    length: options.length,
    cursor,
    pointAt: (cursor) => picker.send({ type: "point", cursor }),
    choose: () => picker.send({ type: "choose" }),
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
      const { shown, top, more } = scrollList(picker, linesOf(options, room), cursor, room, head.length + 2);
      const labelWidth = Math.min(
        Math.max(...shown.map((line) => (typeof line === "number" ? widthOf(options[line].label) : 0))),
        MOST_LABEL_WIDTH,
      );
      const list = shown.map((line): Row => {
        if (typeof line === "string") return [span(line, "cyan", "bold")];
        const { label, note = "", isDone } = options[line];
        return [
          ...itemSpans(label, line === cursor),
          gap(labelWidth - widthOf(label)),
          span(isDone ? " ✓ " : "   ", "green", "bold"),
          span(note, "dim"),
        ];
      });
      head.push([span(question), more], []);
      const left = (width - Math.max(LEAST_WIDTH, ...[...head, ...list].map(rowWidth))) >> 1;
      return [
        ...top,
        ...indented(
          [...head, ...list].map((row) => shortened(row, width - 2)),
          Math.max(left, 1),
        ),
      ];
    },
  };
}
