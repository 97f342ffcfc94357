import type { Overlay } from "../../app/pages/page.js";
import { isInLine } from "../../games/common/grid.js";
import { range } from "../../games/common/lists.js";
import type { Game } from "../../games/contract/game.js";
import type { Area, Span, Style, Tile, Tiling } from "../../games/contract/terminal.js";
import type { View } from "../../games/contract/types.js";

interface Highlight {
  /** Its ground under a dark tile and under a light one. */
  readonly ground: readonly [number, number];
  /** What tells it apart without colour. */
  readonly brackets?: string;
  readonly plain?: Style;
}

const CURSOR: Highlight = { ground: [166, 220], plain: ["inverse"] };
const CLASH: Highlight = { ground: [160, 210], brackets: "!!" };
const TARGET: Highlight = { ground: [28, 120], brackets: "[]" };
const LIT: Highlight = { ground: [97, 183], plain: ["underline"] };
const LINE: Highlight = { ground: [60, 189] };
/** The ink of what is only supposed or tried, on a dark tile and on a light one. */
const GHOST_INK = [219, 127];
const DRAFT_INK = 229;

function centred(text: string, { width, height }: Area): string[] {
  const line = " ".repeat(Math.max((width - text.length + 1) >> 1, 0)) + text;
  return range(height).map((y) => (y === (height - 1) >> 1 ? line : "").padEnd(width).slice(0, width));
}

/** Brackets go close round a face, where it leaves room. If it leaves none, `mustShow` takes its last column. */
function bracketed(lines: readonly string[], [open, close]: string, mustShow: boolean): readonly string[] {
  const middle = (lines.length - 1) >> 1;
  const plain = lines[middle];
  const line = plain
    .replace(/^( *) (?=\S| $)/, `$1${plain.length < 3 && open === "[" ? ">" : open}`)
    .replace(/(?<=\S) ( *)$/, `${close}$1`);
  return lines.with(middle, line === plain && mustShow ? line.slice(0, -1) + close : line);
}

/** Gives a function that draws a cell, as a span for each of its lines. `view` has the ghosts in it. */
export function tilePainter(
  { game, view, tiling, size }: { game: Game; view: View; tiling: Tiling; size: Area },
  overlay: Overlay,
  cursor: number | undefined,
  hasColour: boolean,
): (cell: number) => Span[] {
  const [targets, lit, clash] = [overlay.targets, overlay.lit, overlay.clash].map((cells) => new Set(cells));
  const ghosts = new Set(overlay.ghosts?.map(([cell]) => cell));
  const tentative = new Set(overlay.tentative);
  const drafts = overlay.odds ? {} : (overlay.drafts ?? {});
  const singledOut = new Set([
    ...targets,
    ...lit,
    ...clash,
    ...ghosts,
    ...tentative,
    ...Object.keys(drafts).map(Number),
    cursor,
  ]);
  const { width } = view;
  // The cursor's lines would compete with those that an argument lights.
  const hasCrosshair = lit.size + clash.size + (overlay.lines?.length ?? 0) === 0;
  const isLit = (cell: number) =>
    hasCrosshair &&
    cursor !== undefined &&
    (cell % width === cursor % width || Math.floor(cell / width) === Math.floor(cursor / width));

  const isInQuestion = (cell: number) => overlay.lines?.some((line) => isInLine(view, cell, line));

  const highlightOf = (cell: number, { isBroken }: Tile) => {
    if (clash.has(cell) || isBroken) return CLASH;
    if (targets.has(cell)) return TARGET;
    return lit.has(cell) ? LIT : isInQuestion(cell) ? LINE : undefined;
  };

  function paint(cell: number, tile: Tile): Span[] {
    const draft = view.cells[cell] === game.look.blank ? drafts[cell] : undefined;
    const isGhost = ghosts.has(cell) || (tentative.has(cell) && tile.isMark === true);
    const highlight = highlightOf(cell, tile);
    const face = draft ? (game.terminal?.drafts?.[draft] ?? draft[0]) : tile.face;
    let lines = typeof face === "string" ? centred(face, size) : face;
    if (isGhost && typeof face !== "string") lines = lines.map((line) => line.replaceAll("█", "▒"));
    const brackets =
      highlight?.brackets ?? (isGhost && (typeof face === "string" || !lines.join().includes("▒")) && "()");
    if (brackets) lines = bracketed(lines, brackets, !hasColour || highlight === CLASH);

    const shade = Number(tile.isLight === true);
    const shown = cell === cursor ? CURSOR : highlight;
    const colours = {
      ink: draft ? DRAFT_INK : isGhost ? GHOST_INK[shade] : tile.ink,
      ground: shown?.ground[shade] ?? tile.ground[Number(isLit(cell))],
    };
    const emphasis = (tile.emphasis ?? []).filter((part) => part !== "dim" || !(hasColour || shown || draft));
    const style: Style = [...emphasis, ...(hasColour ? [colours] : (shown?.plain ?? []))];
    return lines.map((text) => ({ text, style }));
  }

  const painted = [new Map<Tile, Span[]>(), new Map<Tile, Span[]>()];
  return (cell) => {
    const tile = tiling.tile(cell, size);
    if (singledOut.has(cell) || isInQuestion(cell)) return paint(cell, tile);
    const alike = painted[Number(isLit(cell))];
    return alike.get(tile) ?? (alike.set(tile, paint(cell, tile)).get(tile) as Span[]);
  };
}
