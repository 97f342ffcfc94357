import type { ActorRefFrom, AnyActorRef, Subscription } from "xstate";
import type { lobbyMachine } from "../../machines/lobby.js";
import { exitAfter } from "../terminal/signals.js";
import { type Row, span, wrap } from "./frame.js";
import { GameScreen } from "./game.js";
import { pickerScreen } from "./picker.js";
import { ReplayScreen } from "./replay.js";
import { resultScreen } from "./result.js";
import { type Binding, footerOf, helpOf, pageOf, type Screen, type ShowPage } from "./screen.js";
import { Stage } from "./stage.js";
import { Terminal } from "./terminal.js";

type Lobby = ActorRefFrom<typeof lobbyMachine>;

const CLOCK_TICK_MS = 200;
const WAITING: Screen = { bindings: () => [], draw: () => [[span(" One moment...", "dim")]] };

/** Shows the screen that goes with the lobby's state, and hands it the keys. */
export class Display {
  readonly #lobby: Lobby;
  /** Lines that stay in view above the footer. */
  readonly #standing: readonly string[];
  readonly #terminal: Terminal;
  readonly #clock = setInterval(() => this.#redraw(), CLOCK_TICK_MS);
  #screen = WAITING;
  #page: Screen | undefined;
  #stage = new Stage();
  #subscription: Subscription | undefined;
  #isRedrawDue = false;

  constructor(lobby: Lobby, standing: readonly string[], stop: () => void) {
    this.#lobby = lobby;
    this.#standing = standing;
    const session = () => lobby.getSnapshot().children.session;
    this.#terminal = new Terminal({
      key: (key) => {
        this.#bindings()
          .find(({ keys }) => keys.includes(key))
          ?.run(key);
        this.#redraw();
      },
      mouse: (mouse) => {
        (this.#page ?? this.#screen).mouse?.(mouse);
        this.#redraw();
      },
      cleared: () => this.#redraw(),
      suspending: () => session()?.send({ type: "pause" }),
      stop: (signal) => {
        exitAfter(signal);
        session()?.send({ type: "leave" });
        stop();
      },
    });
  }

  /** Call it whenever the lobby changes state. */
  follow(): void {
    const snapshot = this.#lobby.getSnapshot();
    const { picker, session, replay } = snapshot.children;
    const { play, problem } = snapshot.context;
    this.#subscription?.unsubscribe();
    this.#subscription = ((picker ?? session ?? replay) as AnyActorRef | undefined)?.subscribe({
      next: () => this.#redraw(),
      error: () => {},
    });
    this.#page = undefined;
    if (session) {
      const screen = new GameScreen(session, this.#showPage);
      [this.#screen, this.#stage] = [screen, screen.stage];
    } else if (replay) this.#screen = new ReplayScreen(replay, this.#showPage, () => this.#redraw());
    else if (picker) this.#screen = pickerScreen(picker, problem);
    else this.#screen = play && snapshot.matches("finished") ? resultScreen(this.#lobby, play, this.#stage) : WAITING;
    this.#redraw();
  }

  close(): void {
    clearInterval(this.#clock);
    this.#terminal.close();
  }

  readonly #showPage: ShowPage = (title, lines) => {
    this.#page = pageOf(title, lines, () => {
      this.#page = undefined;
    });
  };

  #bindings(): readonly Binding[] {
    if (this.#page) return this.#page.bindings();
    const own = this.#screen.bindings();
    return [
      ...own,
      { keys: ["?"], word: "help", help: "", run: () => this.#showPage("Keys", helpOf(this.#screen, own)) },
    ];
  }

  /** Keys that arrive together share one frame. */
  #redraw(): void {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    queueMicrotask(() => {
      this.#isRedrawDue = false;
      this.#terminal.draw(this.#frame());
    });
  }

  #frame(): Row[] {
    const { width, height } = this.#terminal.size;
    const standing = this.#standing
      .flatMap((line) => wrap(line, width - 1))
      .map((line): Row => [span(` ${line}`, "bold")]);
    const foot = height < 4 ? [] : [...standing, footerOf(this.#bindings(), width)].slice(-(height >> 1));
    const body = (this.#page ?? this.#screen).draw({ width, height: height - foot.length });
    return [...Array.from({ length: height - foot.length }, (_, y) => body[y] ?? []), ...foot];
  }
}
