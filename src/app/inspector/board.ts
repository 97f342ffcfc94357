import { type AnyActorRef, type AnyMachineSnapshot, isMachineSnapshot } from "xstate";
import { lastChanged } from "../../events/play/history.js";
import { type Play, viewOf } from "../../events/play/play.js";
import { type GameEvent, isStep } from "../../events/play/schema.js";
import type { Timeline } from "../../events/play/timeline.js";
import { timelineOf } from "../../events/play/timeline.js";
import { cellsWhere } from "../../games/common/grid.js";
import { gameOf } from "../../games/contract/define.js";
import type { View } from "../../games/contract/types.js";
import { innermost } from "../../machines/meta.js";
import type { Board, Grid, LogLine } from "./moment.js";
import { publicLine } from "./secrets.js";

/** The log's lines for the events that have just led to a play. With no play, they are of another log, which has no steps. */
export function linesOf(play: Play | undefined, events: readonly GameEvent[]): LogLine[] {
  if (!play) return events.map((event) => ({ step: 0, event: publicLine(event) }));
  const wordsFor = (event: GameEvent) =>
    event.type === "moved"
      ? gameOf(play).rules.describe(viewOf(play), event.move)
      : { undone: "undo", redone: "redo" }[event.type as string];
  let step = play.steps - events.filter(isStep).length;
  return events.map((event) => ({
    step: isStep(event) ? ++step : step,
    move: wordsFor(event),
    event: publicLine(event),
  }));
}

function gridOf(view: View & Partial<Grid["tallies"]>, changed: readonly number[]): Grid {
  const { width, height, cells, rows, columns } = view;
  return { width, height, cells: cells.join(""), tallies: rows && columns && { rows, columns }, changed };
}

const snapshotOf = (actor: AnyActorRef | undefined): AnyMachineSnapshot | undefined => {
  const snapshot = actor?.getSnapshot();
  return isMachineSnapshot(snapshot) ? snapshot : undefined;
};

/** The timeline that a session is being fed from, if it is a replay's. */
function timelineFeeding({ _parent }: AnyActorRef): Timeline | undefined {
  const parent = snapshotOf(_parent);
  return parent?.status === "active" && parent.context.step !== undefined ? timelineOf(parent.context.log) : undefined;
}

/**
 * Whether an actor's play is in front of the player. A session's is, up to the moment that ends its game. Another
 * machine may hold on to a finished play, which is on show only while that machine has handed over to no other.
 */
function showsPlay(actor: AnyActorRef): boolean {
  const snapshot = snapshotOf(actor);
  if (!snapshot?.context.play) return false;
  const { context, status, machine, children } = snapshot;

  if (machine.id !== "session") return status === "active" && Object.keys(children).length === 0;
  return status === "active" || (status === "done" && context.play.status !== "playing");
}

/** The cells of the last step. A move that cannot be undone keeps none, so they are found from the play before. */
function changedCells(play: Play, before: Play | undefined): number[] {
  const changed = lastChanged(play);
  if (changed.length > 0) return changed;
  return before ? cellsWhere(play.board.cells, (glyph, cell) => glyph !== before.board.cells[cell]) : [];
}

/** The board of the innermost state that names one. */
function namedView(actors: readonly AnyActorRef[]): View | undefined {
  const named = innermost(
    actors.filter((actor) => snapshotOf(actor)?.status === "active"),
    "view",
  );
  return named?.value(named.actor.getSnapshot().context);
}

/** A view has no log to tell what changed, so it is compared with the one before. */
function gridAfter(before: Grid | undefined, view: View): Grid {
  if (before?.width !== view.width || before.height !== view.height) return gridOf(view, []);
  const changed = cellsWhere(view.cells, (glyph, cell) => glyph !== before.cells[cell]);
  return gridOf(view, changed.length > 0 ? changed : before.changed);
}

/** Finds the board of each moment. It reads views, so it has only what the player may see. */
export class BoardWatcher {
  /** The play that the last moment showed. */
  #last: { readonly play: Play; readonly grid: Grid; readonly board: Board } | undefined;
  #lastView: Grid | undefined;

  /** `actors` has parents before their children. */
  look(actors: readonly AnyActorRef[], appended: readonly LogLine[]): Board | undefined {
    const holder = actors.findLast(showsPlay);
    const [last, lastView] = [this.#last, this.#lastView];
    this.#last = this.#lastView = undefined;
    const isHidden = actors.map(snapshotOf).some((each) => each?.status === "active" && each.hasTag("hidesBoard"));
    const view = holder ? undefined : namedView(actors);
    if (view) {
      this.#lastView = gridAfter(lastView, view);
      return { grid: isHidden ? undefined : this.#lastView };
    }
    if (!holder) {
      // When the program closes, its last board stays, as it does on a terminal.
      const isClosed = actors[0].getSnapshot().status !== "active";
      const game = isClosed && last?.board.game;
      return game ? { ...last.board, game: { ...game, lines: appended, continues: true } } : undefined;
    }

    const { play }: { play: Play } = holder.getSnapshot().context;
    const same = last?.play.started === play.started ? last : undefined;
    const timeline = timelineFeeding(holder);
    const hasMoved = same?.play.steps !== play.steps;
    const lines = timeline && hasMoved ? linesOf(play, timeline.eventsOf(play.steps)) : appended;
    const continues = same?.play.steps === play.steps - lines.filter(({ move }) => move).length;
    const grid =
      same && !hasMoved && same.play.status === play.status
        ? same.grid
        : gridOf(viewOf(play), changedCells(play, continues ? same?.play : undefined));
    const { started, status, steps } = play;
    const game = { name: started.puzzle.name, status, steps, length: timeline?.length, lines, continues };
    this.#last = { play, grid, board: { grid: isHidden ? undefined : grid, game } };
    return this.#last.board;
  }
}
