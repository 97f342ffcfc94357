import ansi from "ansi-escapes";
import { print, usesColour } from "../terminal/output.js";
import { STOP_SIGNALS, suspendJob } from "../terminal/signals.js";
import { type Area, type Row, render } from "./frame.js";
import { listen, type Mouse } from "./input.js";

/** Presses and drags are reported in SGR form, and a long row is cut off and not wrapped. */
const ENTER = `${ansi.enterAlternativeScreen}${ansi.cursorHide}\x1b[?1002h\x1b[?1006h\x1b[?7l`;
const LEAVE = `\x1b[?7h\x1b[?1006l\x1b[?1002l${ansi.cursorShow}${ansi.exitAlternativeScreen}`;

export interface TerminalEvents {
  key(key: string): void;
  mouse(mouse: Mouse): void;
  /** The whole screen needs drawing again. */
  cleared(): void;
  suspending(): void;
  stop(signal: NodeJS.Signals): void;
}

/** Takes the terminal over, sends it only the rows that change, and gives it back however the program ends. */
export class Terminal {
  readonly #events: TerminalEvents;
  readonly #stopListening: () => void;
  #shown: string[] = [];
  #isTaken = false;

  constructor(events: TerminalEvents) {
    this.#events = events;
    // After a hang-up there is no terminal left to set.
    process.stdin.on("error", () => {});
    this.#take();
    const onKey = (key: string) => {
      if (key === "ctrl-c") events.stop("SIGINT");
      else if (key === "ctrl-z") this.#suspend();
      else if (key === "ctrl-l") this.#clear();
      else events.key(key);
    };
    this.#stopListening = listen(process.stdin, onKey, events.mouse);
    this.#subscribe("on");
  }

  get size(): Area {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  draw(rows: readonly Row[]): void {
    if (!this.#isTaken) return;
    const { width, height } = this.size;
    let changes = "";
    for (let y = 0; y < height; y++) {
      const text = render(rows[y] ?? [], width, usesColour());
      if (text !== (this.#shown[y] ?? "")) changes += ansi.cursorTo(0, y) + ansi.eraseLine + text;
      this.#shown[y] = text;
    }
    if (changes) print(changes);
  }

  close(): void {
    this.#subscribe("off");
    this.#stopListening();
    this.#giveBack();
  }

  #subscribe(method: "on" | "off"): void {
    for (const signal of STOP_SIGNALS) process[method](signal, this.#events.stop);
    process[method]("SIGTSTP", this.#suspend);
    // The monitor runs before a crash is printed, so that its report lands on the ordinary screen.
    process[method]("uncaughtExceptionMonitor", this.#giveBack);
    process[method]("exit", this.#giveBack);
    process.stdout[method]("resize", this.#clear);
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
    this.#events.cleared();
  };
}
