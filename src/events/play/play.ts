import { type Draft, Immer } from "immer";
import { type CellChange, type Grid, paint } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Game } from "../../games/contract/game.js";
import type { AnyTypes, GameTypes, Move, Status } from "../../games/contract/types.js";
import { type GameEvent, isStep, type Started } from "./schema.js";

/** A move that can be undone or redone, on top of those before it. Plays share their stacks, so a step costs the same at any depth. */
export interface Stack {
  readonly move: Move;
  /** What turns the board back to how it was before this was stacked. */
  readonly changes: readonly CellChange[];
  /** The step that put it on this stack. */
  readonly step: number;
  /** How many undos reach the start. Joined moves share theirs, which is what makes them one. */
  readonly depth: number;
  readonly below?: Stack;
}

/** A game at some point of its log. It is derived from the events, and never stored. */
export interface Play<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly started: Started<T>;
  readonly board: T["board"];
  readonly status: Status;
  readonly steps: number;
  /** The time played. It stops when the game ends. */
  readonly ms: number;
  /** The last step that cannot be undone, such as the laying of the mines. Starting again goes back to it. */
  readonly floor: number;
  readonly done?: Stack;
  readonly undone?: Stack;
  /** The depth of `done` to return to. */
  readonly bookmark?: number;
  /** The player's draft marks, by cell. They are no part of the board, and are never judged. */
  readonly drafts: Readonly<Record<number, string>>;
  readonly aidsUsed: number;
  /** Whether an undo took back a move that had shown something hidden. */
  readonly peeked: boolean;
  readonly initials?: string;
}

export type AnyPlay = Play<AnyTypes>;

type Working = { -readonly [Key in keyof Play]: Play[Key] };

/** Applies one event, at its own time or at `ms`, or says why it cannot be applied. */
type Take = (event: GameEvent, ms?: number) => Refusal | undefined;

// Freezing would walk a 65,025-cell board on every move; the types keep it read-only.
const { produce } = new Immer({ autoFreeze: false });

export function begin<T extends GameTypes>(game: Game<T>, started: Started<NoInfer<T>>): Play<T> {
  const board = game.rules.start(started.puzzle);
  const empty = { done: undefined, undone: undefined, bookmark: undefined, drafts: {}, initials: undefined };
  const status = game.rules.status(board);
  return { game, started, board, status, steps: 0, floor: 0, ms: 0, aidsUsed: 0, peeked: false, ...empty };
}

/** The one reducer. All the events that `work` takes share a draft, so the board is copied once however many they are. */
export function withDraft(from: AnyPlay, work: (take: Take, board: Grid) => void): AnyPlay {
  const play: Working = { ...from };
  play.board = produce(play.board, (board) => work((event) => take(play, board, event), board));
  return play;
}

export interface Reduced<T extends GameTypes = GameTypes> {
  readonly play: Play<T>;
  /** Why it stopped short, if it did. */
  readonly refused?: Refusal;
}

/** Applies events up to the first that is refused. */
export function reduce<T extends GameTypes>(from: Play<T>, events: Iterable<GameEvent<NoInfer<T>>>): Reduced<T> {
  let refusal: Refusal | undefined;
  const play = withDraft(from, (take) => {
    for (const event of events) {
      refusal = take(event);
      if (refusal) return;
    }
  });
  return { play, refused: refusal };
}

/** A game from its start, for a reader who keeps no earlier step. Nobody else holds its board, so that needs no draft. */
export function walk<T extends GameTypes>(game: Game<T>, started: Started<NoInfer<T>>): { play: Play<T>; take: Take } {
  const play: AnyPlay = begin(game, started);
  return { play, take: (event, ms) => take(play, play.board, event, ms) };
}

function take(play: Working, board: Draft<Grid>, event: GameEvent, ms = event.ms): Refusal | undefined {
  if (play.status !== "playing" && event.type !== "signed") return new Refusal("The game is over.");
  const refusal = apply(play, board, event);
  if (refusal) return refusal;
  if (isStep(event)) {
    play.steps++;
    play.status = play.game.rules.status(board);
  }
  if (event.type !== "signed") play.ms = ms;
  return undefined;
}

function apply(play: Working, board: Draft<Grid>, event: GameEvent): Refusal | undefined {
  switch (event.type) {
    case "moved": {
      const changes = play.game.rules.evolve(board, event.move);
      if (changes instanceof Refusal) return changes;
      if (!changes || depthOf(play) < (play.bookmark ?? 0)) play.bookmark = undefined;
      const depth = event.joined && play.done ? play.done.depth : depthOf(play) + 1;
      play.done = changes
        ? { move: event.move, changes: shared(changes), step: play.steps + 1, depth, below: play.done }
        : undefined;
      if (!changes) play.floor = play.steps + 1;
      play.undone = undefined;
      return undefined;
    }
    case "undone":
      if (!play.done) return new Refusal("There is nothing to undo.");
      play.peeked ||= play.game.coach.reveals(play.done.move);
      return void restack(play, board, "done", "undone");
    case "redone":
      if (!play.undone) return new Refusal("There is nothing to redo.");
      return void restack(play, board, "undone", "done");
    case "drafted": {
      if (board.cells[event.cell] === undefined) return new Refusal("That cell is off the board.");
      const { [event.cell]: _, ...others } = play.drafts;
      play.drafts = event.value === null ? others : { ...others, [event.cell]: event.value };
      return undefined;
    }
    case "bookmarked":
    case "unbookmarked":
      play.bookmark = event.type === "bookmarked" ? depthOf(play) : undefined;
      return undefined;
    case "helped":
      play.aidsUsed++;
      return undefined;
    case "gave-up":
      play.status = "gave-up";
      return undefined;
    case "signed":
      if (play.status !== "won" || play.initials) return new Refusal("Only a win is signed, and only once.");
      play.initials = event.initials;
      return undefined;
    case "paused":
    case "wasted":
      return undefined;
    default:
      return new Refusal(`There is no event ${JSON.stringify((event satisfies never as GameEvent).type)}.`);
  }
}

const singleChanges: Record<string, (readonly CellChange[])[]> = {};

/** Most moves change one cell, and a long game changes each over and over, so such changes are kept once. */
function shared(changes: readonly CellChange[]): readonly CellChange[] {
  if (changes.length !== 1) return changes;
  const [[cell, glyph]] = changes;
  singleChanges[glyph] ??= [];
  singleChanges[glyph][cell] ??= changes;
  return singleChanges[glyph][cell];
}

/** Undo and redo are the same thing: the top move, with any joined to it, is reversed and goes to the other stack. */
function restack(play: Working, board: Draft<Grid>, from: "done" | "undone", to: "done" | "undone"): void {
  const depth = play[from]?.depth;
  for (let top = play[from]; top && top.depth === depth; top = play[from]) {
    play[to] = {
      move: top.move,
      changes: shared(paint(board, top.changes)),
      step: play.steps + 1,
      depth,
      below: play[to],
    };
    play[from] = top.below;
  }
}

export const depthOf = ({ done }: Pick<Play, "done">): number => done?.depth ?? 0;

export const viewOf = <T extends GameTypes>({ game, board, status }: Play<T>): T["view"] =>
  game.rules.view(board, status);

/** For each cell, the step that gave it its present glyph. Only moves deeper than `depth` are looked at. */
export function changedAt({ done, board }: Pick<Play, "done" | "board">, depth = 0): Map<number, number> {
  const steps = new Map<number, number>();
  for (let move = done; move && move.depth > depth; move = move.below) {
    for (const [cell, was] of move.changes)
      if (!steps.has(cell) && was !== board.cells[cell]) steps.set(cell, move.step);
  }
  return steps;
}

/** The cell at which the latest step was made, if it can be told. */
export const lastCellOf = ({ done, undone, steps }: Pick<Play, "done" | "undone" | "steps">): number | undefined =>
  (undone?.step === steps ? undone : done)?.changes.at(-1)?.[0];
