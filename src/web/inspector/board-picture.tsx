import type { Grid } from "../../app/inspector/moment.js";
import { placeOf, type Size } from "../../games/common/grid.js";
import { rowLabel } from "../../games/common/labels.js";
import { range } from "../../games/common/lists.js";
// biome-ignore lint/style/noRestrictedImports: until it draws with the board.
import { lineLabel } from "../../games/ships/rules/labels.js";

const LARGEST_CELL = 30;
/** A smaller cell has no room for 11 px text, so it shows a colour alone. */
const LEAST_CELL_FOR_TEXT = 12;
const LEAST_CELL_FOR_TWO_DIGITS = 16;
/** On a board of small cells, a thick line round more than this many would hide them. */
const FEW_CELLS = 200;
/** The room for a line of labels. */
const MARGIN = 16;

// Shapes are paths from the corner of a cell whose side is 1.
const TILE = "m.04 .04h.92v.92h-.92z";
const DISC = "m.15 .5a.35 .35 0 1 0 .7 0a.35 .35 0 1 0 -.7 0";
const CROSS = "m.3 .2l.2 .2l.2 -.2l.1 .1l-.2 .2l.2 .2l-.1 .1l-.2 -.2l-.2 .2l-.1 -.1l.2 -.2l-.2 -.2z";

/** Each glyph's class and shape. Any other glyph is written as it is. */
const LOOKS: Record<string, readonly [kind: string, shape?: string]> = {
  "*": ["covered"],
  "?": ["covered"],
  "0": ["open"],
  ".": ["water"],
  F: ["flag", "m.3 .15l.5 .22l-.4 .2v.28h-.1z"],
  M: ["mine", DISC],
  X: ["wrong", DISC],
  E: ["wrong", CROSS],
  S: ["ship", "m.5 .12l.38 .38l-.38 .38l-.38 -.38z"],
  o: ["ship", DISC],
  "+": ["ship", "m.15 .15h.7v.7h-.7z"],
  "<": ["ship", "m.85 .15v.7h-.35a.35 .35 0 0 1 0 -.7z"],
  ">": ["ship", "m.15 .15v.7h.35a.35 .35 0 0 0 0 -.7z"],
  "^": ["ship", "m.15 .85h.7v-.35a.35 .35 0 0 0 -.7 0z"],
  v: ["ship", "m.15 .15h.7v.35a.35 .35 0 0 1 -.7 0z"],
};

/** On a board with no tallies, `S` is a cell that is marked safe, and not a ship. */
const lookOf = ({ tallies }: Grid, glyph: string) =>
  glyph === "S" && !tallies ? (["safe", DISC] as const) : LOOKS[glyph];

function cellsByGlyph(cells: string): [string, number[]][] {
  const groups: Record<string, number[]> = {};
  for (let cell = 0; cell < cells.length; cell++) {
    groups[cells[cell]] ??= [];
    groups[cells[cell]].push(cell);
  }
  return Object.entries(groups);
}

/** The edge of a set of cells. */
function outline(grid: Grid): string {
  const cells = new Set(grid.changed);
  const sides = grid.changed.map((cell) => {
    const [y, x] = placeOf(grid, cell);
    return [
      cells.has(cell - grid.width) ? "" : `M${x} ${y}h1`,
      cells.has(cell + grid.width) ? "" : `M${x} ${y + 1}h1`,
      x > 0 && cells.has(cell - 1) ? "" : `M${x} ${y}v1`,
      x < grid.width - 1 && cells.has(cell + 1) ? "" : `M${x + 1} ${y}v1`,
    ].join("");
  });
  return sides.join("");
}

/** What stands on each side of the board, as on the terminal. */
function labelsOf({ width, height, tallies }: Grid, side: number) {
  const hasRoom = (label: string, column: number) =>
    side >= LEAST_CELL_FOR_TWO_DIGITS || label.length < 2 || column % 2 === 0;
  const thinned = (labels: readonly string[]) => labels.map((label, column) => (hasRoom(label, column) ? label : null));
  if (tallies) {
    const bottom = thinned(range(width).map((column) => lineLabel(height + column)));
    return { left: range(height).map(lineLabel), top: tallies.columns, right: tallies.rows, bottom };
  }
  const top = thinned(range(width).map((column) => `${column + 1}`));
  return { left: range(height).map(rowLabel), top, right: [], bottom: [] };
}

/** The whole board, as large as fits. All the cells of one glyph are one path, so the largest board is still light. */
export function BoardPicture({ grid, room }: { grid: Grid; room: Size }) {
  const { width, height, cells, tallies, changed } = grid;
  const sideWithin = (margins: number) =>
    Math.min((room.width - margins - 2) / width, (room.height - margins - 2) / height, LARGEST_CELL);
  const margins = tallies ? 2 * MARGIN : MARGIN;
  const hasText = sideWithin(margins) >= LEAST_CELL_FOR_TEXT;
  const side = hasText ? Math.floor(sideWithin(margins)) : sideWithin(0);
  const origin = (hasText ? MARGIN : 0) + 1;
  const middle = (line: number) => origin + (line + 0.5) * side;
  const path = (some: readonly number[], shape: string) =>
    some.map((cell) => `M${cell % width} ${Math.floor(cell / width)}${shape}`).join("");
  const write = (x: number, y: number, content: string | number | null, kind: string) => (
    <text x={x} y={y} class={kind}>
      {content}
    </text>
  );
  const groups = cellsByGlyph(cells);
  const { left, top, right, bottom } = labelsOf(grid, side);
  const [farX, farY] = [width, height].map((lines) => origin + lines * side + MARGIN / 2);

  return (
    <svg
      role="img"
      aria-label={`A board of ${width} by ${height}`}
      data-cells={cells}
      data-changed={changed.join(" ")}
      width={width * side + (hasText ? margins : 0) + 2}
      height={height * side + (hasText ? margins : 0) + 2}
      style={{ "--digit": `${Math.max(11, Math.round(side * 0.6))}px` }}
    >
      <g transform={`translate(${origin} ${origin}) scale(${side})`}>
        {groups.map(([glyph, some]) => {
          const [kind, shape] = lookOf(grid, glyph) ?? [`open n${glyph}`, hasText ? undefined : DISC];
          return (
            <g key={glyph} class={kind}>
              <path class="tile" d={path(some, TILE)} />
              {shape && <path d={path(some, shape)} />}
            </g>
          );
        })}
        <path class="changed" d={outline(grid)} stroke-width={!hasText && changed.length > FEW_CELLS ? 0.4 : 2.5} />
      </g>
      {hasText && [
        groups
          .filter(([glyph]) => !LOOKS[glyph])
          .map(([glyph, some]) =>
            some.map((cell) => write(middle(cell % width), middle(Math.floor(cell / width)), glyph, `digit n${glyph}`)),
          ),
        left.map((label, row) => write(MARGIN / 2, middle(row), label, "label")),
        top.map((label, column) => write(middle(column), MARGIN / 2, label, tallies ? "tally" : "label")),
        right.map((label, row) => write(farX, middle(row), label, "tally")),
        bottom.map((label, column) => write(middle(column), farY, label, "label")),
      ]}
    </svg>
  );
}
