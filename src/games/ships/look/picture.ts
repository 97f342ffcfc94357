import { CROSS } from "../../common/drawing.js";
import { cellsWhere } from "../../common/grid.js";
import { capitalised, plural } from "../../common/words.js";
import type { LineClue, Picture, Sprite } from "../../contract/look.js";
import { breachesOf, countInLine, finishedShips, shipGlyphs, withShapes } from "../rules/layout.js";
import type { ShipsView, Tally } from "../rules/puzzle.js";
import { isGiven, isShip, SHIP, talliesOf, UNKNOWN, WATER, WRONG } from "../rules/puzzle.js";
import { drawGlyph } from "./shapes.js";

const PIECE_NAMES = {
  [SHIP]: "ship",
  o: "ship of one cell",
  "<": "left end of a ship",
  ">": "right end of a ship",
  "^": "top end of a ship",
  v: "bottom end of a ship",
  "+": "middle of a ship",
};

const SPRITES: Record<string, Sprite> = {
  [UNKNOWN]: { name: "unknown", ground: "covered" },
  [WATER]: { name: "water", ground: "water", ink: "soft", shapes: drawGlyph(WATER) },
  [WRONG]: { name: "wrong mark", ground: "wrong", shapes: CROSS },
  ...Object.fromEntries(
    Object.entries(PIECE_NAMES).map(([glyph, name]) => [glyph, { name, ground: "water", shapes: drawGlyph(glyph) }]),
  ),
};

export function picture(view: ShipsView): Picture {
  const { width, height, fleet } = view;
  // The wrong marks of a lost game hide what the player had put there, so nothing more can be counted.
  const isJudged = view.cells.includes(WRONG);
  const breaches = isJudged ? [] : [...breachesOf(view)];
  const finished = isJudged ? [] : finishedShips(view);
  const clueOf = (tally: Tally, line: number): LineClue => ({
    text: `${tally ?? "-"}`,
    state: breaches.some((breach) => breach.line === line)
      ? "broken"
      : countInLine(view, line, isShip) === tally
        ? "met"
        : undefined,
  });
  return {
    width,
    height,
    cells: isJudged ? view.cells : withShapes(view),
    sprites: SPRITES,
    given: cellsWhere(view.cells, (_, cell) => isGiven(view, cell)),
    broken: breaches.flatMap(({ cells }) => cells),
    clues: talliesOf(view).map(clueOf),
    counter: isJudged ? "" : `${plural(Math.max(fleet.length - finished.length, 0), "ship")} left`,
    warning: breaches[0] && `${capitalised(breaches[0].text)}.`,
    pieces: [...new Set(fleet)].map((length) => ({
      glyphs: shipGlyphs(length),
      wanted: fleet.filter((each) => each === length).length,
      found: finished.filter((ship) => ship.length === length).length,
    })),
  };
}
