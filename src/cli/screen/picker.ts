import type { ActorRefFrom } from "xstate";
import { listOf } from "../../games/words.js";
import type { pickerMachine } from "../../machines/picker.js";
import { type Row, span, wrap } from "./frame.js";
import type { Screen } from "./screen.js";

const LIST_TOP = 4;

export function pickerScreen(picker: ActorRefFrom<typeof pickerMachine>, problem: string | undefined): Screen {
  let first = 0;
  const pointAt = (cursor: number) => picker.send({ type: "point", cursor });
  const cursor = () => picker.getSnapshot().context.cursor;
  const back = {
    keys: ["escape", "left", "h", "backspace"],
    label: "esc",
    word: "back",
    help: "back",
    run: () => picker.send({ type: "back" }),
  };
  return {
    bindings: () => [
      {
        keys: ["up", "k", "down", "j"],
        label: "↑↓",
        word: "move",
        help: "move; so do j and k",
        run: (key) => pointAt(cursor() + (["up", "k"].includes(key) ? -1 : 1)),
      },
      {
        keys: ["enter", "space", "right", "l"],
        label: "enter",
        word: "choose",
        help: "choose; so does a click",
        run: () => picker.send({ type: "choose" }),
      },
      ...(picker.getSnapshot().can({ type: "back" }) ? [back] : []),
      { keys: ["q"], word: "quit", help: "leave", run: () => picker.send({ type: "quit" }) },
    ],
    mouse({ action, y }) {
      const index = first + y - LIST_TOP;
      if (action !== "press" || y < LIST_TOP || index >= picker.getSnapshot().context.options.length) return;
      pointAt(index);
      picker.send({ type: "choose" });
    },
    draw({ width, height }) {
      const snapshot = picker.getSnapshot();
      const { options, request } = snapshot.context;
      const game = request && "game" in request ? request.game.title : "";
      const question = snapshot.matches({ choosing: "game" })
        ? "What would you like to play?"
        : `${game}: which ${snapshot.value === "done" ? "" : snapshot.value.choosing}?`;
      first = Math.max(cursor() - Math.max(height - LIST_TOP, 1) + 1, 0);
      const list = options.map(
        ({ label }, index): Row =>
          index === cursor() ? [span(" > ", "bold"), span(` ${label} `, "inverse", "bold")] : [span(`    ${label}`)],
      );
      return [
        [
          span(" BattleSweeper", "bold"),
          span(`  ${listOf(snapshot.context.games.map(({ title }) => title))}, with no guessing`, "dim"),
        ],
        [],
        [span(` ${question}`)],
        [],
        ...list.slice(first),
        [],
        ...(problem ? wrap(`Error: ${problem}`, width - 2).map((line) => [span(` ${line}`, "red", "bold")]) : []),
      ];
    },
  };
}
