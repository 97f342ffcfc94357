import type { BoardPage, Overlay, Paragraph } from "../../app/pages/page.js";
import { withGhosts } from "../../app/pages/page.js";
import { isInLine } from "../../games/common/grid.js";
import type { Game } from "../../games/contract/game.js";
import type { LineClue, Picture } from "../../games/contract/look.js";
import type { Area, Row, Span } from "../../games/contract/terminal.js";
import { gap, span } from "../../games/contract/terminal.js";
import type { View } from "../../games/contract/types.js";
import { spanOf, terminalLookOf } from "../terminal/look.js";
import { apart, blankRows, clip, indented, rowWidth, wrapped } from "./frame.js";
import { layOut } from "./layout.js";
import type { BoardPane, Margins } from "./pane.js";
import type { Surroundings } from "./screen.js";
import { tilePainter } from "./tiles.js";

/** What every screen with a board has in common. */
export interface Scene {
  readonly title: Row;
  /** The end of the title row, such as a clock. */
  readonly status?: Row;
  readonly view: View;
  readonly game: Game;
  /** The sizes that a cell may have, if not all of the game's. */
  readonly cellSizes?: readonly Area[];
  readonly hidesCounter?: boolean;
  readonly overlay?: Overlay;
  /** The board scrolls to the cursor even where that is not shown. */
  readonly showsCursor: boolean;
  /** Rows under the board, for a width. */
  readonly under?: (width: number) => readonly Row[];
  /** Whether blank rows part the paragraphs, where there is room. */
  readonly isSpaced?: boolean;
  readonly headline?: Paragraph & Span;
  /** A paragraph a span. Without any, the game's own note is shown. */
  readonly message?: readonly (Paragraph & Span)[];
  /** What led up to the message. As much of its end is shown as there is room for. */
  readonly earlier?: readonly (Paragraph & Span)[];
}

export const titleRow = ({ title, subtitle }: Pick<BoardPage, "title" | "subtitle">): Row => [
  span(title, "bold"),
  span(`  ${subtitle}`, "dim"),
];

function marginsOf({ look: { labels } }: Game, picture: Picture): Margins {
  const { clues, height } = picture;
  const label = (line: number) => span(labels.line(picture, line), "dim");
  if (!clues) return { above: (column) => label(height + column), left: label };
  function clue(line: number): Span {
    const { text, state } = (clues as LineClue[])[line];
    return state === "broken" ? span(`${text}!`, "red", "bold") : span(text, state === "met" ? "dim" : "bold");
  }
  return {
    above: (column) => clue(height + column),
    below: (column) => label(height + column),
    left: label,
    right: clue,
  };
}

type Words = Pick<Scene, "headline" | "earlier" | "isSpaced"> & { readonly message: readonly Span[] };

/** The message comes first for room, and then as much of what led up to it as fits. */
function fitted({ headline, earlier = [], message, isSpaced }: Words, width: number, height: number): Row[] {
  const from = (first: number) => [...(headline ? [headline] : []), ...earlier.slice(first), ...message].map(spanOf);
  const spaced = from(0).flatMap((paragraph, index) => (index > 0 ? [span(""), paragraph] : [paragraph]));
  const fits = (words: Span[]) => words.length < height && wrapped(words, width).length < height;
  const choices = [...(isSpaced ? [spaced] : []), ...earlier.map((_, first) => from(first)).slice(-height)];
  const rows = wrapped(choices.find(fits) ?? from(earlier.length), width);
  if (rows.length <= Math.max(height, 0)) return rows;
  if (height <= 1) return [[...clip(rows[0], width - 8), span("... (e)", "dim")]];
  return [...rows.slice(0, height - 1), [span("... (e shows it all)", "dim")]];
}

/** Puts `more` over the rows from a corner, to the right of what they hold. */
function place(rows: Row[], more: readonly Row[], x: number, y: number): void {
  for (const [index, row] of more.entries()) {
    const before = rows[y + index] ?? [];
    rows[y + index] = [...before, gap(x - rowWidth(before)), ...row];
  }
}

export function drawScene(pane: BoardPane, scene: Scene, { area, hasColour }: Surroundings): Row[] {
  const { game, overlay = {} } = scene;
  const view = withGhosts(scene.view, overlay);
  const [look, picture] = [terminalLookOf(game), game.look.picture(view)];
  const [tiling, margins] = [look.tiling(view, picture, { hasColour, odds: overlay.odds }), marginsOf(game, picture)];
  const rowsUnder = scene.under?.(area.width).length ?? 0;
  const { x, y, width, board, panel, isAiry } = layOut(
    { size: view, margins, aside: tiling.aside, cellSizes: scene.cellSizes ?? look.cellSizes, rowsUnder },
    area,
  );

  const cursor = scene.showsCursor ? pane.cursor : undefined;
  const labelOf = (label: Span, line: number): Span => {
    if (overlay.lines?.includes(line)) return span(label.text, overlay.clash ? "red" : "magenta", "bold", "inverse");
    if (cursor === undefined || !isInLine(view, cursor, line)) return label;
    return span(label.text, ...(label.style ?? []).filter((part) => part !== "dim"), "bold", "underline");
  };
  const tileAt = tilePainter({ game, view, tiling, size: board.cell }, overlay, cursor, hasColour);
  const boardRows = pane.draw(view, board, margins, tileAt, labelOf);
  const beyond = pane.beyond(view);
  const status = [
    span(beyond && `more ${beyond}  `, "dim"),
    span(picture.counter && !scene.hidesCounter ? `${picture.counter}  ` : ""),
    ...(scene.status ?? []),
  ];

  const rows = blankRows(board.y);
  place(rows, [apart(scene.title, status, width)], x, y);
  rows.push(...indented(boardRows, board.x));
  const named = `${game.look.labels.cell(view, pane.cursor)}${picture.given?.includes(pane.cursor) ? " is given" : ""}`;
  const note = picture.warning ? `! ${picture.warning}` : named + (tiling.note?.(pane.cursor, board.cell) ?? "");
  const message = scene.message ?? [span(note)];
  const legend = panel.width > 0 ? (tiling.aside?.(board.cell) ?? []) : [];
  if (panel.hasWords) {
    const room = (rowsUnder > 0 ? rows.length : area.height) - board.y - 1;
    const gapped =
      legend.length > 0 && legend.length + 1 + wrapped(message, panel.width).length <= room ? [...legend, []] : [];
    place(rows, [...gapped, ...fitted({ ...scene, message }, panel.width, room - gapped.length)], panel.x, board.y + 1);
  } else place(rows, legend.slice(0, Math.max(boardRows.length - 1, 0)), panel.x, board.y + 1);

  if (isAiry) rows.push([]);
  pane.under = { x, y: rows.length, width };
  rows.push(...indented(scene.under?.(width) ?? [], x));
  return panel.hasWords
    ? rows
    : [...rows, ...indented(fitted({ ...scene, message }, width, area.height - rows.length), x)];
}
