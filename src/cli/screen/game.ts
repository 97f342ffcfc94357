import type { ActorRefFrom } from "xstate";
import { viewOf } from "../../events/play.js";
import { type Aid, argumentLines } from "../../games/coach.js";
import { centreOf } from "../../games/grid.js";
import type { Command, View } from "../../games/types.js";
import { clockOf, type SessionEvent, type sessionMachine } from "../../machines/session.js";
import { kitOf } from "../kits/index.js";
import type { Controls, Gesture } from "./controls.js";
import { type Area, type Row, span } from "./frame.js";
import type { Mouse } from "./input.js";
import { cellsOnWay, movingKeys } from "./moving.js";
import type { Binding, Screen, ShowPage } from "./screen.js";
import { Stage } from "./stage.js";

const AID_KEYS: Record<Aid, Omit<Binding, "run">> = {
  hint: { keys: ["i"], word: "hint", help: "a hint; press again to play it" },
  check: { keys: ["c"], word: "check", help: "check whether the marks so far can be completed" },
  odds: { keys: ["o"], word: "odds", help: "show each cell's chance of a mine, until the next move" },
};

/** A game in progress. */
export class GameScreen implements Screen {
  readonly stage = new Stage();
  readonly notes: readonly string[];
  readonly #session: ActorRefFrom<typeof sessionMachine>;
  readonly #controls: Controls;
  readonly #showPage: ShowPage;
  #gesture: Gesture<View> | undefined;

  constructor(session: ActorRefFrom<typeof sessionMachine>, showPage: ShowPage) {
    const { play } = session.getSnapshot().context;
    this.#session = session;
    this.#controls = kitOf(play.game).controls;
    this.#showPage = showPage;
    this.notes = this.#controls.mouseHelp;
    this.stage.pane.jumpTo(play.done?.changes.at(-1)?.[0] ?? centreOf(play.board));
    queueMicrotask(() => this.#doChore());
  }

  bindings(): Binding[] {
    const snapshot = this.#session.getSnapshot();
    const sending =
      (
        type: Exclude<
          SessionEvent,
          { text: string } | { aid: Aid } | { command: Command } | { events: unknown }
        >["type"],
      ) =>
      () =>
        this.#send({ type });
    const quit = { keys: ["q"], word: "quit", help: "leave, with the game saved", run: sending("leave") };
    if (snapshot.matches({ playing: "paused" }))
      return [{ keys: ["p", "space", "enter", "escape"], word: "go on", help: "go on", run: sending("carryOn") }, quit];
    if (snapshot.matches({ playing: "confirming" })) {
      return [
        { keys: ["y", "Y"], word: "give up", help: "give up", run: sending("giveUp") },
        { keys: ["n", "N", "escape"], word: "play on", help: "play on", run: sending("carryOn") },
        quit,
      ];
    }
    const { play, advice } = snapshot.context;
    const { pane } = this.stage;
    return [
      ...movingKeys(pane, play.board),
      ...this.#controls.keys.map((key) => ({
        ...key,
        run: () => this.#command(key.command(viewOf(play), pane.cursor)),
      })),
      { keys: ["u"], word: "undo", help: "undo", run: sending("undo") },
      { keys: ["r", "ctrl-r"], help: "redo", run: sending("redo") },
      ...play.game.coach.aids.map((aid) => ({ ...AID_KEYS[aid], run: () => this.#ask(aid) })),
      {
        keys: ["e"],
        help: "read the whole of a long hint",
        run: () => advice && this.#showPage("The reasoning", argumentLines(advice)),
      },
      { keys: ["b"], help: "bookmark this position", run: sending("bookmark") },
      { keys: ["B"], help: "return to the bookmark", run: sending("return") },
      { keys: ["p"], word: "pause", help: "pause: the clock stops and the board is hidden", run: sending("pause") },
      { keys: ["G"], help: "give up (it asks first)", run: sending("offerToGiveUp") },
      quit,
    ];
  }

  mouse(mouse: Mouse): void {
    const snapshot = this.#session.getSnapshot();
    if (!snapshot.matches({ playing: "active" })) return;
    const { play } = snapshot.context;
    const target = this.stage.targetAt(mouse);
    const cell =
      target?.row !== undefined && target.column !== undefined
        ? target.row * play.board.width + target.column
        : undefined;
    const passed = cell === undefined ? [] : cellsOnWay(play.board, this.stage.pane.cursor, cell);
    this.stage.scroll(play, mouse);
    if (mouse.action !== "press" && mouse.action !== "drag") return;
    if (cell !== undefined) this.stage.pane.jumpTo(cell, true);
    if (mouse.action === "press") {
      this.#gesture = target && this.#controls.press(viewOf(play), target, mouse.button);
      this.#command(this.#gesture?.command);
    } else {
      for (const next of passed)
        this.#command(this.#gesture?.drag?.(viewOf(this.#session.getSnapshot().context.play), next));
    }
  }

  draw(area: Area): Row[] {
    const snapshot = this.#session.getSnapshot();
    const { play, advice } = snapshot.context;
    const ms = clockOf(snapshot);
    if (snapshot.matches({ playing: "paused" }))
      return [
        this.stage.title(play, ms, "", area.width),
        [],
        [span(" Paused.", "bold"), span(" The clock is stopped.")],
      ];
    const message = snapshot.matches({ playing: "confirming" })
      ? { text: "Give up, and see the solution? It counts as a loss. (y/n)", style: ["bold"] as const }
      : advice && !advice.odds
        ? { text: argumentLines(advice).join("\n") }
        : undefined;
    return this.stage.draw({ play, ms, advice, message, showsCursor: true }, area);
  }

  #ask(aid: Aid): void {
    const isShown = aid === "hint" && this.#session.getSnapshot().can({ type: "followHint" });
    this.#send(isShown ? { type: "followHint" } : { type: "ask", aid });
    const [cell] = this.#session.getSnapshot().context.advice?.cells ?? [];
    if (cell !== undefined) this.stage.pane.jumpTo(cell);
  }

  #command(command: Command | undefined): void {
    if (command) this.#send({ type: "command", command });
  }

  #send(event: SessionEvent): void {
    this.#session.send(event);
    this.#doChore();
  }

  #doChore(): void {
    const snapshot = this.#session.getSnapshot();
    const command = snapshot.matches({ playing: "active" }) && this.#controls.chore?.(viewOf(snapshot.context.play));
    if (command) this.#session.send({ type: "command", command });
  }
}
