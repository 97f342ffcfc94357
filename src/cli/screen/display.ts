import type { ActorRefFrom } from "xstate";
import { range } from "../../games/common/lists.js";
import type { Area, Row } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import { innermost, machinesUnder, tellAll } from "../../machines/meta.js";
import type { screenMachine } from "../../machines/screen.js";
import { now } from "../terminal/clock.js";
import { usesColour } from "../terminal/output.js";
import { exitAfter } from "../terminal/signals.js";
import { indented, wrapped } from "./frame.js";
import { SCREENS } from "./index.js";
import type { Input } from "./input.js";
import { pageScreen } from "./page.js";
import { BoardPane } from "./pane.js";
import { footerOf, helpOf, type Screen, type Surroundings } from "./screen.js";
import { Terminal } from "./terminal.js";

type Root = ActorRefFrom<typeof screenMachine> & { start(): void };

const CLOCK_TICK_MS = 200;
/** Input that a busy state has no use for waits this long for it to end, and no longer. */
const TYPE_AHEAD_MS = 400;

export interface Setting {
  /** Lines that stay in view above the footer. */
  readonly standing: () => readonly string[];
  readonly isAscii: boolean;
}

/** Shows the screen that the machines' states name, and hands it the input. */
export class Display {
  readonly #root: Root;
  readonly #setting: Setting;
  readonly #panes = new Map<unknown, BoardPane>();
  readonly #terminal: Terminal;
  readonly #waiting: { input: Input; at: number }[] = [];
  #stop = () => {};
  #redrawing: NodeJS.Immediate | undefined;

  constructor(root: Root, setting: Setting) {
    this.#root = root;
    this.#setting = setting;
    this.#terminal = new Terminal(
      { hasColour: usesColour(), isAscii: setting.isAscii },
      {
        input: (input) => {
          this.#waiting.push({ input, at: now() });
          this.#redraw();
        },
        cleared: () => this.#redraw(),
        suspending: () => {
          this.#takeInput();
          tellAll(root, "pause");
        },
        stop: (signal) => {
          exitAfter(signal);
          this.#takeInput();
          tellAll(root, "leave");
          this.#stop();
        },
      },
    );
  }

  /** Runs the root machine until it ends or the program is told to stop, and gives the terminal back. */
  async run(): Promise<void> {
    const clock = setInterval(() => this.#redraw(), CLOCK_TICK_MS);
    const watching = this.#root.system.inspect(() => this.#redraw());
    try {
      await new Promise<void>((resolve, reject) => {
        this.#stop = resolve;
        this.#root.subscribe({ complete: resolve, error: reject });
        this.#root.start();
      });
    } finally {
      watching.unsubscribe();
      clearInterval(clock);
      clearImmediate(this.#redrawing);
      this.#terminal.close();
    }
  }

  /** Input that arrives together shares one frame. */
  #redraw(): void {
    this.#redrawing ??= setImmediate(() => {
      // What the input leads to is in its log a few promises from now, and must not be shown before that.
      const waiting = this.#waiting.length;
      this.#takeInput();
      this.#redrawing = undefined;
      if (this.#waiting.length < waiting) this.#redraw();
      else this.#draw();
    });
  }

  #isBusy(): boolean {
    return machinesUnder(this.#root).some((actor) => actor.getSnapshot().hasTag("busy"));
  }

  /** Stops when a machine becomes busy, since its work may be done a few promises from now. */
  #takeInput(): void {
    while (this.#waiting.length > 0) {
      const [{ input, at }, wasBusy] = [this.#waiting[0], this.#isBusy()];
      const isTaken = this.#hand(input);
      const isCancelled = this.#waiting.some((each) => "key" in each.input && each.input.key === "escape");
      if (!isTaken && wasBusy && !isCancelled && now() - at < TYPE_AHEAD_MS) return;
      this.#waiting.shift();
      if (!wasBusy && this.#isBusy()) return;
    }
  }

  /** Says whether the screen had a use for it. */
  #hand(input: Input): boolean {
    const screen = this.#screen();
    if ("mouse" in input) {
      screen?.mouse?.(input.mouse);
      return screen?.mouse !== undefined;
    }
    const binding = "key" in input ? screen?.bindings.find(({ keys }) => keys.includes(input.key)) : undefined;
    const text = "paste" in input ? input.paste : input.key === "space" ? " " : /^.$/u.exec(input.key)?.[0];
    if (binding && "key" in input) binding.run(input.key);
    else if (text !== undefined) screen?.type?.(text);
    return binding !== undefined;
  }

  #screen(): Screen | undefined {
    const found = innermost(machinesUnder(this.#root), "screen");
    if (!found) return undefined;
    const surroundings: Surroundings = {
      area: this.#parts().body,
      hasColour: usesColour(),
      paneOf: (owner, cursor) => {
        if (!this.#panes.has(owner)) this.#panes.set(owner, new BoardPane(cursor));
        return this.#panes.get(owner) as BoardPane;
      },
      read: (page) => this.#root.send({ type: "read", page }),
    };
    const own = SCREENS[found.value](found.actor as never, surroundings);
    const snapshot = this.#root.getSnapshot();
    if (snapshot.matches("reading"))
      return pageScreen(this.#root, snapshot.context, snapshot.context.page ?? helpOf(own), surroundings);
    const help = { keys: ["?"], word: "help", help: "", run: () => this.#root.send({ type: "help" }) };
    return own.type ? own : { ...own, bindings: [...own.bindings, help] };
  }

  #parts(): { body: Area; standing: Row[] } {
    const { width, height } = this.#terminal.size;
    if (height < 4) return { body: { width, height }, standing: [] };
    const lines = this.#setting.standing().map((line) => span(line, "bold"));
    const standing = indented(wrapped(lines, width - 1), 1).slice(0, (height >> 1) - 1);
    return { body: { width, height: height - standing.length - 1 }, standing };
  }

  /** A state that names no screen, such as a moment's reading, leaves the last frame where it is. */
  #draw(): void {
    const screen = this.#screen();
    if (!screen) return;
    const { body, standing } = this.#parts();
    const rows = screen.draw();
    this.#terminal.draw([
      ...range(body.height).map((y) => rows[y] ?? []),
      ...standing,
      footerOf(screen.bindings, body.width),
    ]);
  }
}
