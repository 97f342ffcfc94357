import { type Draft, Immer } from "immer";
import { type Game, isRefusal, type Move, type Refusal, refuse, type Status, type View } from "../games/game.js";
import { type CellChange, type Grid, paint } from "../games/grid.js";
import { type GameEvent, isStep, type Started } from "./schema.js";

/** A move that can be undone or redone, on top of those before it. Plays share their stacks, so a step costs the same at any depth. */
interface Stack {
  readonly move: Move;
  readonly changes: readonly CellChange[];
  /** The step that put it on this stack. */
  readonly step: number;
  readonly depth: number;
  readonly below?: Stack;
}

/** A game at some point of its log. It is derived from the events, and never stored. */
export interface Play {
  readonly game: Game;
  readonly started: Started;
  readonly board: Grid;
  readonly status: Status;
  readonly steps: number;
  /** The time played. It stops when the game ends. */
  readonly ms: number;
  readonly done?: Stack;
  readonly undone?: Stack;
  /** The depth of `done` to return to. */
  readonly bookmark?: number;
  readonly aidsUsed: number;
  /** Whether an undo took back a move that had shown something hidden. */
  readonly peeked: boolean;
  readonly initials?: string;
}

type Working = { -readonly [Key in keyof Play]: Play[Key] };

// Freezing would walk a 65,025-cell board on every move; the types keep it read-only.
const { produce } = new Immer({ autoFreeze: false });

export function begin(game: Game, started: Started): Play {
  const board = game.rules.start(started.puzzle);
  const empty = { done: undefined, undone: undefined, bookmark: undefined, initials: undefined };
  return {
    game,
    started,
    board,
    status: game.rules.status(board),
    steps: 0,
    ms: 0,
    aidsUsed: 0,
    peeked: false,
    ...empty,
  };
}

export interface Reduced {
  readonly play: Play;
  /** Why it stopped short, if it did. */
  readonly refused?: string;
}

/** Applies one event, or says why it cannot be applied. */
type Take = (event: GameEvent) => Refusal | undefined;

/** The one reducer. All the events that `work` takes share a draft, so the board is copied once however many they are. */
export function withDraft(from: Play, work: (take: Take, board: Grid) => void): Play {
  const play: Working = { ...from };
  play.board = produce(from.board, (board) => work((event) => take(play, board, event), board));
  return play;
}

/** Applies events up to the first that is refused. */
export function reduce(from: Play, events: Iterable<GameEvent>): Reduced {
  let refused: string | undefined;
  const play = withDraft(from, (take) => {
    for (const event of events) {
      refused = take(event)?.refused;
      if (refused) return;
    }
  });
  return { play, refused };
}

/** A game from its start, for a reader who keeps no earlier step. Nobody else holds its board, so that needs no draft. */
export function walk(game: Game, started: Started): { play: Play; take: Take } {
  const play: Working = begin(game, started);
  return { play, take: (event) => take(play, play.board, event) };
}

function take(play: Working, board: Draft<Grid>, event: GameEvent): Refusal | undefined {
  const refusal = apply(play, board, event);
  if (refusal) return refusal;
  if (isStep(event)) {
    play.steps++;
    play.status = play.game.rules.status(board);
  }
  if (event.type !== "signed") play.ms = event.ms;
  return undefined;
}

const push = (below: Stack | undefined, move: Move, changes: CellChange[], step: number): Stack => ({
  move,
  changes,
  step,
  depth: (below?.depth ?? 0) + 1,
  below,
});

function apply(play: Working, board: Draft<Grid>, event: GameEvent): Refusal | undefined {
  if (event.type === "signed") {
    if (play.status !== "won" || play.initials) return refuse("Only a win is signed, and only once.");
    play.initials = event.initials;
    return undefined;
  }
  if (play.status !== "playing") return refuse("The game is over.");
  const { done, undone } = play;
  switch (event.type) {
    case "moved": {
      const changes = play.game.rules.evolve(board, event.move);
      if (isRefusal(changes)) return changes;
      if (!changes || depthOf(play) < (play.bookmark ?? 0)) play.bookmark = undefined;
      play.done = changes ? push(done, event.move, changes, play.steps + 1) : undefined;
      play.undone = undefined;
      break;
    }
    case "undone":
      if (!done) return refuse("There is nothing to undo.");
      play.undone = push(undone, done.move, paint(board, done.changes), play.steps + 1);
      play.done = done.below;
      play.peeked ||= play.game.coach.reveals(done.move);
      break;
    case "redone":
      if (!undone) return refuse("There is nothing to redo.");
      play.done = push(done, undone.move, paint(board, undone.changes), play.steps + 1);
      play.undone = undone.below;
      break;
    case "bookmarked":
      play.bookmark = depthOf(play);
      break;
    case "helped":
      play.aidsUsed++;
      break;
    case "gave-up":
      play.status = "gave-up";
      break;
  }
  return undefined;
}

export const depthOf = ({ done }: Play): number => done?.depth ?? 0;

export const viewOf = ({ game, board, status }: Play): View => game.rules.view(board, status);

/** For each cell, the step that gave it its present glyph. */
export function changedAt({ done, board }: Play): Map<number, number> {
  const steps = new Map<number, number>();
  for (let move = done; move; move = move.below) {
    for (const [cell, was] of move.changes)
      if (!steps.has(cell) && was !== board.cells[cell]) steps.set(cell, move.step);
  }
  return steps;
}
