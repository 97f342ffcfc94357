import { placeOf } from "../../../games/common/grid.js";
import { capitalised, plural } from "../../../games/common/words.js";
import { tallyText } from "../../../games/ships/formats/board.js";
import { cellName, lineLabel } from "../../../games/ships/rules/labels.js";
import { breachesOf, countInLine, finishedShips, withShapes } from "../../../games/ships/rules/layout.js";
import {
  isGiven,
  isShip,
  SHIP,
  type ShipsView,
  talliesOf,
  UNKNOWN,
  WATER,
  WRONG,
} from "../../../games/ships/rules/puzzle.js";
import type { Picture, Tile } from "../../screen/controls.js";
import { type Area, gap, type Row, span } from "../../screen/frame.js";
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

function fleetRows({ fleet }: ShipsView, found: readonly number[], size: Area): Row[] {
  const isDrawn = fleet[0] <= LONGEST_DRAWN;
  const rows = [...new Set(fleet)].flatMap((length): Row[] => {
    const [wanted, have] = [fleet, found].map((lengths) => lengths.filter((each) => each === length).length);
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

export function picture(view: ShipsView): Picture {
  const isJudged = view.cells.includes(WRONG);
  const shapes = isJudged ? view.cells : withShapes(view);
  const breaches = isJudged ? [] : [...breachesOf(view)];
  const brokenCells = new Set(breaches.flatMap(({ cells }) => cells));
  const finished = isJudged ? [] : finishedShips(view);
  const afloat = new Set(finished.flat());
  const tallies = talliesOf(view);
  const tally = (line: number) => {
    const text = tallyText(tallies[line]);
    if (breaches.some((breach) => breach.line === line)) return span(`${text}!`, "red", "bold");
    return countInLine(view, line, isShip) === tallies[line] ? span(text, "dim") : span(text, "bold");
  };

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

  return {
    tile,
    above: (column) => tally(view.height + column),
    below: (column) => span(lineLabel(view.height + column), "dim"),
    left: (row) => span(lineLabel(row), "dim"),
    right: tally,
    counter: isJudged ? "" : `${plural(Math.max(view.fleet.length - finished.length, 0), "ship")} left`,
    aside: (size) =>
      view.fleet.length > 0
        ? fleetRows(
            view,
            finished.map(({ length }) => length),
            size,
          )
        : [],
    note: (cursor) =>
      breaches.length > 0
        ? `! ${capitalised(breaches[0].text)}.`
        : `${cellName(view, cursor)}${isGiven(view, cursor) ? " is given" : ""}`,
  };
}
