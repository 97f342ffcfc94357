import ansi from "ansi-escapes";
import type { Area, Row } from "../../games/contract/terminal.js";
import { print } from "../terminal/output.js";
import { STOP_SIGNALS, suspendJob } from "../terminal/signals.js";
import { type Rendering, render } from "./frame.js";
import { type Input, InputDecoder } from "./input.js";

/** Presses and drags are reported in SGR form, a paste is bracketed, and a long row is cut off and not wrapped. */
const ENTER = `${ansi.enterAlternativeScreen}${ansi.cursorHide}\x1b[?1002h\x1b[?1006h\x1b[?2004h\x1b[?7l`;
const LEAVE = `\x1b[?7h\x1b[?2004l\x1b[?1006l\x1b[?1002l${ansi.cursorShow}${ansi.exitAlternativeScreen}`;

export interface TerminalEvents {
  input(input: Input): void;
  /** The whole screen needs drawing again. */
  cleared(): void;
  suspending(): void;
  stop(signal: NodeJS.Signals): void;
}

/** Takes the terminal over, sends it only the rows that change, and gives it back however the program ends. */
export class Terminal {
  readonly #events: TerminalEvents;
  readonly #rendering: Rendering;
  readonly #decoder: InputDecoder;
  #shown: string[] = [];
  #isTaken = false;

  constructor(rendering: Rendering, events: TerminalEvents) {
    this.#rendering = rendering;
    this.#events = events;
    // After a hang-up there is no terminal left to set.
    process.stdin.on("error", () => {});
    this.#take();
    this.#decoder = new InputDecoder((input) => {
      const key = "key" in input ? input.key : undefined;
      if (key === "ctrl-c") events.stop("SIGINT");
      else if (key === "ctrl-z") this.#suspend();
      else if (key === "ctrl-l") this.#clear();
      else events.input(input);
    });
    this.#subscribe("on");
  }

  get size(): Area {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  draw(rows: readonly Row[]): void {
    if (!this.#isTaken) return;
    const { width, height } = this.size;
    const texts = render(rows, width, this.#rendering);
    let changes = "";
    for (let y = 0; y < height; y++) {
      const text = texts[y] ?? "";
      if (text !== (this.#shown[y] ?? "")) changes += ansi.cursorTo(0, y) + ansi.eraseLine + text;
      this.#shown[y] = text;
    }
    if (changes) print(changes);
  }

  close(): void {
    this.#subscribe("off");
    this.#decoder.close();
    process.stdin.pause();
    this.#giveBack();
  }

  #subscribe(method: "on" | "off"): void {
    for (const signal of STOP_SIGNALS) process[method](signal, this.#events.stop);
    process[method]("SIGTSTP", this.#suspend);
    // The monitor runs before a crash is printed, so that its report lands on the ordinary screen.
    process[method]("uncaughtExceptionMonitor", this.#giveBack);
    process[method]("exit", this.#giveBack);
    process.stdout[method]("resize", this.#clear);
    process.stdin[method]("data", this.#decoder.push);
  }

  #take(): void {
    this.#isTaken = true;
    this.#shown = [];
    process.stdin.setRawMode(true);
    print(ENTER + ansi.eraseScreen);
  }

  readonly #giveBack = (): void => {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    print(LEAVE);
    process.stdin.setRawMode(false);
  };

  readonly #clear = (): void => {
    this.#shown = [];
    print(ansi.eraseScreen);
    this.#events.cleared();
  };

  readonly #suspend = (): void => {
    this.#events.suspending();
    this.#giveBack();
    suspendJob();
    this.#take();
    // A stopped program is not told of a resize, and this is what makes Node measure again.
    if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
    this.#events.cleared();
  };
}
