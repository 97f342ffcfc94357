import { resolve } from "node:path";
import xterm from "@xterm/headless";
import { expect } from "vitest";
import { sandbox } from "./cli.js";

const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  enter: "\r",
  space: " ",
  tab: "\t",
  backspace: "\x7f",
};

/** The built command on the full screen of an emulated terminal. */
export function fullScreen(args, { width = 80, height = 24, variables = {}, box = sandbox() } = {}) {
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true, convertEol: true });
  const preload = `--require "${resolve("test/support/fake-terminal.cjs")}"`;
  const game = box.start(args, {
    TERM: "xterm-256color",
    TEST_TERMINAL: `${width}x${height}`,
    NODE_OPTIONS: preload,
    ...variables,
  });
  game.child.stdout.on("data", (text) => terminal.write(text));
  const lineAt = (y) => terminal.buffer.active.getLine(y);
  const rows = () => Array.from({ length: height }, (_, y) => lineAt(y).translateToString(true));
  const screen = () => rows().join("\n");
  const send = (bytes) => void game.child.stdin.write(bytes);
  const report = (code, [x, y], end) => send(`\x1b[<${code};${x + 1};${y + 1}${end}`);
  const poll = (read) => expect.poll(read, { timeout: 15_000, interval: 10 });
  return {
    ...box,
    ...game,
    rows,
    screen,
    send,
    /** Named keys, or characters. Send Esc by itself, and wait for its effect. */
    press: (...keys) => send(keys.map((key) => (key === "escape" ? "\x1b" : (KEYS[key] ?? key))).join("")),
    shows: (wanted) => poll(screen).toMatch(wanted),
    hides: (unwanted) => poll(screen).not.toMatch(unwanted),
    groundAt: ([x, y]) => lineAt(y).getCell(x).getBgColor(),
    /** Where a cell is, by the labels of its row and its column. */
    at(row, column) {
      const y = rows().findIndex((text) => new RegExp(`^ *${row} `).test(text));
      const labels = rows().find((text) => /^ +(1 +2 +3|[a-z]( +[a-z]){3})\b/.test(text));
      return [labels.search(new RegExp(`\\b${column}\\b`)), y];
    },
    /** Presses at the first place, drags over the others, and lets go. 0 is the left button and 2 the right. */
    mouse(button, ...places) {
      for (const [index, place] of places.entries()) report(index === 0 ? button : button + 32, place, "M");
      report(button, places.at(-1), "m");
    },
  };
}
