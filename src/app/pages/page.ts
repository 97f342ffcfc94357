import type { AnyEventObject } from "xstate";
import type { Play } from "../../events/play/play.js";
import { gameOf } from "../../games/contract/define.js";
import { withoutSolution } from "../../games/contract/rules.js";
import type { Frame } from "../../games/contract/technique.js";
import type { Puzzle, View } from "../../games/contract/types.js";
import { hasRealName, UNNAMED } from "../../games/reading/link.js";
// What a page shows and offers, as plain data. A shell only draws this, and sends the events back.

export interface Paragraph {
  readonly text: string;
  readonly tone?: "strong" | "quiet" | "good" | "bad" | "note";
}

export const said = (text: string, tone?: Paragraph["tone"]): Paragraph => ({ text, tone });

/** Something that the player can do to the page's machine. */
export interface Action {
  /** What a button is called. */
  readonly name: string;
  readonly help: string;
  readonly event: AnyEventObject;
  /** Set if the event is about one cell, which the shell adds as `cell`. */
  readonly needsCell?: true;
  /** Characters, or the names of other keys. Every shell with a keyboard takes them. */
  readonly keys: readonly string[];
  /** Whether it is among the first to offer, where there is no room for all. */
  readonly isMain?: boolean;
  /** Whether it is the way on, and so stands out. */
  readonly isPrimary?: boolean;
}

/** All that is drawn over a view. */
export interface Overlay extends Omit<Frame, "text"> {
  /** The cells that a hint settles. */
  readonly targets?: readonly number[];
  /** The cells marked since the bookmark. */
  readonly tentative?: readonly number[];
  readonly drafts?: Readonly<Record<number, string>>;
  readonly odds?: readonly (number | null)[];
}

/** Words, and what they point at on the board. */
export interface Telling {
  readonly overlay?: Overlay;
  readonly headline?: Paragraph;
  readonly message?: readonly Paragraph[];
  /** What led up to the message, to be shown as far as there is room. */
  readonly earlier?: readonly Paragraph[];
  /** The cell to bring into sight. */
  readonly focus?: number;
}

/** A page with a board on it. */
export interface BoardPage extends Telling {
  readonly game: string;
  readonly title: string;
  readonly subtitle: string;
  readonly view: View;
  /** The time played, on a page that shows a clock. */
  readonly ms?: number;
  readonly isBoardHidden?: boolean;
  /** Whether the game's gestures make moves. */
  readonly isPlayable?: boolean;
  /** Keys that the game's gestures do not get. */
  readonly idleKeys?: readonly string[];
  readonly actions: readonly Action[];
  /** The whole of what the message is part of. */
  readonly reading?: readonly string[];
}

export function withGhosts(view: View, { ghosts = [] }: Overlay): View {
  if (ghosts.length === 0) return view;
  const cells = [...view.cells];
  for (const [cell, glyph] of ghosts) cells[cell] = glyph;
  return { ...view, cells };
}

export function headingOf(play: Pick<Play, "started">): Pick<BoardPage, "game" | "title" | "subtitle"> {
  const [{ name, title, rules }, { puzzle }] = [gameOf(play), play.started];
  const { size, level } = rules.category(puzzle);
  const parts = hasRealName(puzzle) ? [puzzle.name, size, level] : [size, level, puzzle.name];
  return {
    game: name,
    title,
    subtitle: [...new Set(parts)].filter((part) => part !== UNNAMED).join(" · "),
  };
}

/** The puzzle to pass on, or why there is none. A link holds it whole, and so must not show its player anything. */
export function puzzleToShare(play: Play): Puzzle | string {
  const [{ rules }, { board, started, status }] = [gameOf(play), play];
  const whole = rules.puzzleOf(board, started.puzzle);
  if (!whole) return "There is no puzzle to share yet: your first move makes it.";
  if (status !== "playing") return whole;
  const clues = rules.cluesOf(board, started.puzzle);
  const isAllOnShow = Object.keys(withoutSolution(whole)).every((field) => field in clues);
  return isAllOnShow ? clues : "A link would hold the answer, so share this puzzle when the game is over.";
}

export const ENDINGS = { playing: "Unfinished", won: "Won", lost: "Lost", "gave-up": "Given up" };

/** An event with no fields may be given by its type. */
export const actionOf = <Event extends AnyEventObject>(
  name: string,
  keys: string[],
  event: Event["type"] | Event,
  help: string,
  isMain?: boolean,
): Action => ({ name, keys, event: typeof event === "string" ? { type: event } : event, help, isMain });

export const mainAction = <Event extends AnyEventObject>(
  name: string,
  keys: string[],
  type: Event["type"],
  help = name,
) => actionOf(name, keys, type, help, true);

export const primary = (action: Action): Action => ({ ...action, isPrimary: true });
