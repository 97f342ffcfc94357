import { type Draft, Immer } from "immer";
import type { Grid } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameOf } from "../../games/contract/define.js";
import type { AnyGame, Game } from "../../games/contract/game.js";
import type { AnyTypes, GameTypes, Status } from "../../games/contract/types.js";
import { depthOf } from "../store/undo.js";
import type { History } from "./history.js";
import { remember, restack } from "./history.js";
import { type GameEvent, isStep, type Started } from "./schema.js";

/** A game at some point of its log. It is plain data, derived from the events and never stored. */
export interface Play<T extends GameTypes = GameTypes> extends History {
  readonly started: Started<T>;
  readonly board: T["board"];
  readonly status: Status;
  readonly steps: number;
  /** The time played. It stops when the game ends. */
  readonly ms: number;
  /** The last step that cannot be undone, such as the laying of the mines. Starting again goes back to it. */
  readonly floor: number;

  /** The depth of the undo stack when the bookmark was set. */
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

/** Applies one event, or says why it cannot be applied. */
type Take = (event: GameEvent) => Refusal | undefined;

// Immer's freezing would visit every cell on every move. The types keep the board read-only instead.
const { produce } = new Immer({ autoFreeze: false });

export function begin<T extends GameTypes>(game: Game<T>, started: Started<NoInfer<T>>): Play<T> {
  const board = game.rules.start(started.puzzle);
  const empty = { done: undefined, undone: undefined, bookmark: undefined, drafts: {}, initials: undefined };
  const status = game.rules.status(board);
  return { started, board, status, steps: 0, floor: 0, ms: 0, aidsUsed: 0, peeked: false, ...empty };
}

/** The play after the events that `work` passes to `take`. The board is copied once, however many there are. */
export function playOn(from: AnyPlay, work: (take: Take, board: Grid) => void): AnyPlay {
  const [play, { rules }]: [Working, Game] = [{ ...from }, gameOf(from)];
  play.board = produce(play.board, (board) => work((event) => take(rules, play, board, event), board));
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
  const play = playOn(from, (take) => {
    for (const event of events) {
      refusal = take(event);
      if (refusal) return;
    }
  });
  return { play, refused: refusal };
}

/** A game at its start, which `take` changes in place. That is faster than `reduce`, but keeps no earlier step. */
export function walk<T extends GameTypes>(started: Started<T>): { play: Play<T>; take: Take } {
  const game: AnyGame = gameOf({ started });
  const play = begin(game, started);
  return { play, take: (event) => take(game.rules, play, play.board, event) };
}

function take(rules: Game["rules"], play: Working, board: Draft<Grid>, event: GameEvent): Refusal | undefined {
  if (play.status !== "playing" && event.type !== "signed") return new Refusal("The game is over.");
  const refusal = apply(rules, play, board, event);
  if (refusal) return refusal;
  if (isStep(event)) {
    play.steps++;
    play.status = rules.status(board);
  }
  if (event.type !== "signed") play.ms = event.ms;
  return undefined;
}

function apply(rules: Game["rules"], play: Working, board: Draft<Grid>, event: GameEvent): Refusal | undefined {
  switch (event.type) {
    case "moved": {
      const changes = rules.evolve(board, event.move);
      if (changes instanceof Refusal) return changes;
      if (!changes || depthOf(play) < (play.bookmark ?? 0)) play.bookmark = undefined;
      if (!changes) play.floor = play.steps + 1;
      return void remember(play, event, changes);
    }
    case "undone":
      if (!play.done) return new Refusal("There is nothing to undo.");
      play.peeked ||= rules.reveals(play.done.top.item.move);
      return void restack(play, board, "done");
    case "redone":
      if (!play.undone) return new Refusal("There is nothing to redo.");
      return void restack(play, board, "undone");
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
    case "wasted":
      return (event.cell ?? 0) < board.cells.length ? undefined : new Refusal("That cell is off the board.");
    case "paused":
      return undefined;
    default:
      return new Refusal(`There is no event ${JSON.stringify((event satisfies never as GameEvent).type)}.`);
  }
}

export const viewOf = <T extends GameTypes>(play: Play<T>): T["view"] =>
  gameOf<T>(play).rules.view(play.board, play.status);

/** Whether a game was lost by filling its grid wrongly, and not by a move that showed something hidden. */
export const isLostByMarks = (play: AnyPlay): boolean =>
  play.status === "lost" && play.done !== undefined && !gameOf(play).rules.reveals(play.done.top.item.move);
