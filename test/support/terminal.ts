import { execFileSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { BIN, sandbox } from "./cli.js";

let servers = 0;

/** A real terminal, running a shell in which `battlesweeper` is the built command. */
export function terminal({ width = 80, height = 24, variables = {} } = {}) {
  const box = sandbox();
  const socket = `battlesweeper-${process.pid}-${++servers}`;
  const env = { ...box.env, LANG: "C.UTF-8", HISTFILE: "/dev/null", TMUX: undefined, ...variables };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-L", socket, "-f", "/dev/null", ...args.map(String)], {
      cwd: box.cwd,
      env,
      encoding: "utf8",
    });
  tmux("new-session", "-d", "-x", width, "-y", height, "env PS1='ready> ' bash --norc");
  onTestFinished(() => void tmux("kill-server"));
  const resize = (columns, rows) => tmux("resize-window", "-x", columns, "-y", rows);
  resize(width, height);
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  const press = (...keys) => tmux("send-keys", ...keys);
  const report = (code, x, y, end) => press("-l", `\x1b[<${code};${x + 1};${y + 1}${end}`);
  return {
    ...box,
    tmux,
    screen,
    press,
    resize,
    launch: (args, nodeFlags = "") => press(`clear; '${process.execPath}' ${nodeFlags} '${BIN}' ${args}`, "Enter"),
    shows: (wanted) => expect.poll(screen, { timeout: 10_000, interval: 20 }).toMatch(wanted),
    /** Presses at the first place, drags over the others, and lets go. 0 is the left button and 2 the right. */
    mouse(button, ...places) {
      for (const [index, [x, y]] of places.entries()) report(index === 0 ? button : button + 32, x, y, "M");
      report(button, ...places.at(-1), "m");
    },
    /** Whether the screen, the cursor, the mouse and wrapping are as a shell expects them. */
    isRestored: () =>
      tmux("display-message", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}#{wrap_flag}") === "0101\n",
  };
}
