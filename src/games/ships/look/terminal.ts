import { placeOf } from "../../common/grid.js";
import type { Picture } from "../../contract/look.js";
import { type Area, gap, type Row, span, type TerminalLook, type Tile, type Tiling } from "../../contract/terminal.js";
import { drawBoard } from "../formats/board.js";
import { finishedShips } from "../rules/layout.js";
import { isGiven, isShip, SHIP, type ShipsView, UNKNOWN, WATER, WRONG } from "../rules/puzzle.js";
import type { ShipsTypes } from "../rules/types.js";
import { drawHull, drawShip, type Hull } from "./hull.js";

const SEA = [24, 31] as const;
const INK = { fog: 245, wave: 75, ship: 255, given: 222, wrong: 231 };
/** Unknown cells are chequered, so that the grid shows without lines. */
const FOG = [237, 238].map((grey): Tile => ({ face: "·", ink: INK.fog, ground: [grey, grey + 3], emphasis: ["dim"] }));
const GIVEN_WATER: Tile = { face: "≈", ink: INK.given, ground: SEA };
const MARKED_WATER: Tile = { face: "~", ink: INK.wave, ground: SEA, isMark: true };
/** A longer ship, or more of one length, is written and not drawn. */
const LONGEST_DRAWN = 5;
const MOST_TICKS = 7;

function fleetRows({ fleet }: ShipsView, { pieces = [] }: Picture, size: Area): Row[] {
  const isDrawn = fleet[0] <= LONGEST_DRAWN;
  const rows = pieces.flatMap(({ glyphs: { length }, wanted, found: have }): Row[] => {
    const ticks = wanted > MOST_TICKS ? `${have}/${wanted}` : "✓".repeat(Math.min(have, wanted)).padEnd(wanted, "·");
    const lines = isDrawn ? drawShip(length, size) : [`${length} long`];
    const drawn = lines.map(
      (line): Row => [
        span(line.padEnd(isDrawn ? fleet[0] * size.width + 1 : 8), ...(have >= wanted ? (["dim"] as const) : [])),
      ],
    );
    const label = span(isDrawn ? `${length} ` : "", "dim");
    const middle = (drawn.length - 1) >> 1;
    const marks = [span(ticks, "green", "bold"), span(have > wanted ? "!" : " ", "red", "bold")];
    // A blank row keeps the ships from running together, where their cells leave no margin.
    return [
      ...(isDrawn && size.height < 3 && length < fleet[0] ? [[]] : []),
      ...drawn.map((row, y) => (y === middle ? [label, ...row, ...marks] : [gap(label.text.length), ...row])),
    ];
  });
  return [[span("Fleet", "dim")], ...rows];
}

function hullOf(view: ShipsView, shapes: readonly string[], cell: number): Hull {
  const glyph = shapes[cell];
  const [row, column] = placeOf(view, cell);
  const isLoose = glyph === SHIP || glyph === "+";
  const joins = (end: string, isInside: boolean, step: number) =>
    glyph === end || (isLoose && isInside && isShip(shapes[cell + step]) && shapes[cell + step] !== WRONG);
  return {
    up: joins("v", row > 0, -view.width),
    down: joins("^", row < view.height - 1, view.width),
    left: joins(">", column > 0, -1),
    right: joins("<", column < view.width - 1, 1),
    isClosed: !isLoose,
  };
}

function tiling(view: ShipsView, picture: Picture): Tiling {
  const [shapes, brokenCells] = [picture.cells, new Set(picture.broken)];
  const afloat = new Set(view.cells.includes(WRONG) ? [] : finishedShips(view).flat());

  function tile(cell: number, size: Area): Tile {
    const [glyph, [row, column], given] = [shapes[cell], placeOf(view, cell), isGiven(view, cell)];
    const fog = FOG[(row + column) % 2];
    if (glyph === UNKNOWN) return fog;
    if (glyph === WATER) return given ? GIVEN_WATER : MARKED_WATER;
    const [ground, isBroken] = [afloat.has(cell) ? SEA : fog.ground, brokenCells.has(cell)];
    if (glyph === WRONG) return { face: "E", ink: INK.wrong, ground, isBroken: true, emphasis: ["bold"] };
    const hull = hullOf(view, shapes, cell);
    // A ship cell of which nothing more is known must not pass for a given middle.
    const isBare = glyph === SHIP && !(hull.up || hull.down || hull.left || hull.right);
    const face = isBare ? (size.height > 1 ? "▐█▌" : "□") : drawHull(hull, size);
    return { face, ink: given ? INK.given : INK.ship, ground, isMark: !given, isBroken };
  }

  return { tile, aside: (size) => (view.fleet.length > 0 ? fleetRows(view, picture, size) : []) };
}

export const terminal: TerminalLook<ShipsTypes> = {
  cellSizes: [
    { width: 9, height: 4 },
    { width: 7, height: 3 },
    { width: 5, height: 2 },
    { width: 3, height: 1 },
  ],
  tiling,
  drafts: { ship: "s", water: "w" },
  mouseHelp:
    "Mouse: left marks a ship and right marks water; drag to paint. A click on a tally fills its line with water.",
  answerHelp: "Move with the arrows, and press s for ship or w for water. Or click: left for ship, right for water.",
  typedAnswers: `bI s marks row b, column i as ship, and bI w as water (b fills the row).
? is unknown, . water and S ship; < > ^ v are ends, + a middle, o a whole ship.`,
  drawBoard,
  glyphStyle: (glyph) =>
    glyph === UNKNOWN ? ["dim"] : glyph === WATER ? ["cyan"] : glyph === WRONG ? ["red", "bold"] : ["bold"],
  asksInitials: true,
};
