import { glyphRows, sizeOfRows, toCells } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { attempt, Refusal } from "../../common/refusal.js";
import { validate } from "../../common/schemas.js";
import { listOf } from "../../common/words.js";
import { type Design, type Diagnosis, pictureOf, UNTITLED, type Workbench } from "../../contract/workbench.js";
import {
  type Clues,
  GIVEN_GLYPHS,
  isShip,
  SHIP,
  talliesOf,
  UNKNOWN,
  usualFleet,
  viewOf,
  WATER,
} from "../rules/puzzle.js";
import { shipsSchema } from "../rules/schema.js";
import type { ShipsTypes } from "../rules/types.js";
import { parseFleet, parseSize } from "../setter/setter.js";
import { appraise } from "./appraise.js";
import { complete } from "./complete.js";
import { diagnose } from "./diagnose.js";
import { cluesOfPicture, readPicture, touchIn } from "./picture.js";

const cluesOf = ({ givens, tallies, quarry }: Design): Clues => ({
  fleet: quarry,
  rows: tallies.slice(0, givens.length),
  columns: tallies.slice(givens.length),
  givens,
});

const asShips = (picture: readonly string[]) => picture.map((row) => row.replace(/[^.]/g, SHIP));

function follow(design: Design, picture: readonly string[]): Design {
  const drawn = cluesOfPicture(asShips(picture));
  const shapes = drawn.solution.join("");
  const cells = toCells(design.givens).map((glyph, cell) =>
    glyph === UNKNOWN || (glyph === SHIP && isShip(shapes[cell])) ? glyph : shapes[cell],
  );
  const tallies = talliesOf(drawn).map((tally, line) => (design.tallies[line] === null ? null : tally));
  return { ...design, picture, quarry: drawn.fleet, tallies, givens: glyphRows({ ...sizeOfRows(picture), cells }) };
}

function puzzleOf(design: Design) {
  const { name, picture, quarry } = design;
  if (quarry.length === 0) throw new Refusal(picture ? "no ship is drawn yet" : "the fleet is not named yet");
  const solution = picture && cluesOfPicture(asShips(picture)).solution;
  const touch = picture && touchIn(asShips(picture));
  if (touch) throw new Refusal(touch.text);
  return validate(shipsSchema, { game: "ships", name, ...cluesOf(design), ...(solution && { solution }) });
}

/** The ships of one fleet that another lacks. */
const beyond = (fleet: readonly number[], other: readonly number[]) =>
  fleet.filter((length, index) => index - fleet.indexOf(length) >= other.filter((each) => each === length).length);

/** How a drawn fleet differs from the usual one for its board, if it does. */
function besideUsualFleet({ givens, quarry }: Design): string | undefined {
  const usual = usualFleet(sizeOfRows(givens)) ?? quarry;
  const [missing, spare] = [beyond(usual, quarry), beyond(quarry, usual)];
  const lengths = (ships: number[]) =>
    `${ships.length > 1 ? "ships" : "a ship"} of length ${listOf(ships.map(String), { most: Infinity })}`;
  const tasks = [
    missing.length > 0 && `draw ${lengths(missing)}`,
    spare.length > 0 && `rub out ${lengths(spare)}`,
  ].filter(Boolean);
  return tasks.length > 0 ? `For the usual fleet, ${tasks.join(", and ")}.` : undefined;
}

export const workbench: Workbench<ShipsTypes> = {
  blank: UNKNOWN,
  glyphs: GIVEN_GLYPHS,
  spellings: { w: WATER, "~": WATER, s: SHIP, x: SHIP, "#": SHIP, O: "o", V: "v" },
  legend: "o < > ^ v + for a ship's part, s for any part, or . for water",
  hasTallies: true,
  quarry: { name: "fleet", parse: parseFleet },
  begin(text = "10x10") {
    const size = parseSize(text);
    return {
      name: UNTITLED,
      givens: range(size.height).map(() => UNKNOWN.repeat(size.width)),
      tallies: range(size.height + size.width).map(() => null),
      quarry: usualFleet(size) ?? [1],
    };
  },
  designOf(puzzle) {
    const { name, givens, fleet, solution } = puzzle;
    return {
      name,
      givens,
      tallies: talliesOf(puzzle),
      quarry: fleet,
      ...(solution && { picture: pictureOf(solution) }),
    };
  },
  follow,
  puzzleOf,
  viewOf: (design) => viewOf(cluesOf(design)),
  reveal: (picture) => toCells(cluesOfPicture(asShips(picture)).solution),
  appraise,
  drafting: { readPicture, complete },
  diagnose(design, deadline): Diagnosis {
    const puzzle = attempt(() => puzzleOf(design));
    const remark = design.picture && besideUsualFleet(design);
    if (!(puzzle instanceof Refusal)) return { ...diagnose(puzzle, deadline), ...(remark && { remark }) };
    const clash = design.picture && touchIn(asShips(design.picture))?.cells;
    return { solutions: "none", cause: puzzle.message, open: [], clash, remark };
  },
};
