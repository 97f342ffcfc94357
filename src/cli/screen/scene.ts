import type { Play } from "../../events/play/play.js";
import { isInLine } from "../../games/common/grid.js";
import { range } from "../../games/common/lists.js";
import type { View } from "../../games/contract/types.js";
import type { Controls } from "./controls.js";
import { type Area, apart, clip, gap, indented, type Row, rowWidth, type Span, span, wrapped } from "./frame.js";
import { layOut } from "./layout.js";
import type { BoardPane } from "./pane.js";
import { type Overlay, tilePainter, withGhosts } from "./tiles.js";

/** What every screen with a board has in common. */
export interface Scene {
  readonly title: Row;
  /** The end of the title row, such as a clock. */
  readonly status?: Row;
  readonly view: View;
  readonly controls: Controls;
  readonly hasColour: boolean;
  readonly overlay?: Overlay;
  /** Without it the board still scrolls to where the cursor would be. */
  readonly showsCursor: boolean;
  /** Rows under the board, for a width. */
  readonly under?: (width: number) => readonly Row[];
  /** Whether blank rows part the paragraphs, where there is room. */
  readonly isSpaced?: boolean;
  readonly headline?: Span;
  /** A paragraph a span. Without any, the game's own note is shown. */
  readonly message?: readonly Span[];
  /** What led up to the message. As much of its end is shown as there is room for. */
  readonly earlier?: readonly Span[];
}

export function titleOf({ game, started }: Play): Row {
  const { size, level } = game.rules.category(started.puzzle);
  return [span(game.title, "bold"), span(`  ${[...new Set([started.puzzle.name, size, level])].join(" · ")}`, "dim")];
}

type Words = Pick<Scene, "headline" | "earlier" | "isSpaced"> & { readonly message: readonly Span[] };

/** The message comes first for room, and then as much of what led up to it as fits. */
function fitted({ headline, earlier = [], message, isSpaced }: Words, width: number, height: number): Row[] {
  const from = (first: number) => [...(headline ? [headline] : []), ...earlier.slice(first), ...message];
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

export function drawScene(pane: BoardPane, scene: Scene, area: Area): Row[] {
  const { controls, overlay = {}, hasColour } = scene;
  const view = withGhosts(scene.view, overlay);
  const picture = controls.picture(view, { hasColour, odds: overlay.odds });
  const rowsUnder = scene.under?.(area.width).length ?? 0;
  const { x, y, width, board, panel, isAiry } = layOut(
    { size: view, picture, cellSizes: controls.cellSizes, rowsUnder },
    area,
  );

  const cursor = scene.showsCursor ? pane.cursor : undefined;
  const labelOf = (label: Span, line: number): Span => {
    if (overlay.lines?.includes(line)) return span(label.text, overlay.clash ? "red" : "magenta", "bold", "inverse");
    if (cursor === undefined || !isInLine(view, cursor, line)) return label;
    return span(label.text, ...(label.style ?? []).filter((part) => part !== "dim"), "bold", "underline");
  };
  const tileAt = tilePainter({ view, picture, controls, size: board.cell }, overlay, cursor, hasColour);
  const boardRows = pane.draw(view, board, picture, tileAt, labelOf);
  const beyond = pane.beyond(view);
  const status = [
    span(beyond && `more ${beyond}  `, "dim"),
    span(picture.counter && `${picture.counter}  `),
    ...(scene.status ?? []),
  ];

  const rows: Row[] = range(board.y).map(() => []);
  place(rows, [apart(scene.title, status, width)], x, y);
  rows.push(...indented(boardRows, board.x));
  const message = scene.message ?? [span(picture.note(pane.cursor, board.cell))];
  const legend = panel.width > 0 ? picture.aside(board.cell) : [];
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
