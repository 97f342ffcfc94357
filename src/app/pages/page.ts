import type { AnyEventObject } from "xstate";
import type { Play } from "../../events/play/play.js";
import { gameOf } from "../../games/contract/define.js";
import type { Frame } from "../../games/contract/technique.js";
import type { View } from "../../games/contract/types.js";
import { hasRealName } from "../../games/reading/link.js";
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
  return {
    game: name,
    title,
    subtitle: [...new Set(hasRealName(puzzle) ? [puzzle.name, size, level] : [size, level, puzzle.name])].join(" · "),
  };
}

export const ENDINGS = { playing: "Unfinished", won: "Won", lost: "Lost", "gave-up": "Given up" };

/** An action that sends its machine an event with no fields, and is offered among the first. */
export const mainAction = <Event extends AnyEventObject>(
  name: string,
  keys: string[],
  type: Event["type"],
  help = name,
): Action => ({ name, keys, event: { type }, help, isMain: true });

export const primary = (action: Action): Action => ({ ...action, isPrimary: true });
