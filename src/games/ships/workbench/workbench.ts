import { glyphRows, sizeOfRows, toCells } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { attempt, Refusal } from "../../common/refusal.js";
import { validate } from "../../common/schemas.js";
import { listOf } from "../../common/words.js";
import { answerOf, type Design, type Feedback, UNTITLED, type Workbench } from "../../contract/workbench.js";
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
import { feedbackOn } from "./feedback.js";
import { cluesOfPicture, readPicture, touchIn } from "./picture.js";

const cluesOf = ({ givens, lineClues, settings: { fleet } }: Design): Clues => ({
  fleet,
  rows: lineClues.slice(0, givens.length),
  columns: lineClues.slice(givens.length),
  givens,
});

const asShips = (answer: readonly string[]) => answer.map((row) => row.replace(/[^.]/g, SHIP));

function follow(design: Design, answer: readonly string[]): Design {
  const drawn = cluesOfPicture(asShips(answer));
  const shapes = drawn.solution.join("");
  const cells = toCells(design.givens).map((glyph, cell) =>
    glyph === UNKNOWN || (glyph === SHIP && isShip(shapes[cell])) ? glyph : shapes[cell],
  );
  const lineClues = talliesOf(drawn).map((tally, line) => (design.lineClues[line] === null ? null : tally));
  return {
    ...design,
    answer,
    settings: { fleet: drawn.fleet },
    lineClues,
    givens: glyphRows({ ...sizeOfRows(answer), cells }),
  };
}

function puzzleOf(design: Design) {
  const { name, answer, settings } = design;
  if (settings.fleet.length === 0) throw new Refusal(answer ? "no ship is drawn yet" : "the fleet is not named yet");
  const solution = answer && cluesOfPicture(asShips(answer)).solution;
  const touch = answer && touchIn(asShips(answer));
  if (touch) throw new Refusal(touch.text);
  return validate(shipsSchema, { game: "ships", name, ...cluesOf(design), ...(solution && { solution }) });
}

/** The ships of one fleet that another lacks. */
const beyond = (fleet: readonly number[], other: readonly number[]) =>
  fleet.filter((length, index) => index - fleet.indexOf(length) >= other.filter((each) => each === length).length);

/** How a drawn fleet differs from the usual one for its board, if it does. */
function besideUsualFleet({ givens, settings: { fleet } }: Design): string | undefined {
  const usual = usualFleet(sizeOfRows(givens)) ?? fleet;
  const [missing, spare] = [beyond(usual, fleet), beyond(fleet, usual)];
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
  // Only one ship can fill a whole line.
  lineClue: { name: "tally", most: ({ settings }, length) => (settings.fleet.includes(length) ? length : length - 1) },
  settings: { fleet: parseFleet },
  begin(text = "10x10") {
    const size = parseSize(text);
    return {
      name: UNTITLED,
      givens: range(size.height).map(() => UNKNOWN.repeat(size.width)),
      lineClues: range(size.height + size.width).map(() => null),
      settings: { fleet: usualFleet(size) ?? [1] },
    };
  },
  designOf(puzzle) {
    const { name, givens, fleet, solution } = puzzle;
    return {
      name,
      givens,
      lineClues: talliesOf(puzzle),
      settings: { fleet },
      ...(solution && { answer: answerOf(solution) }),
    };
  },
  follow,
  puzzleOf,
  viewOf: (design) => viewOf(cluesOf(design)),
  reveal: (answer) => toCells(cluesOfPicture(asShips(answer)).solution),
  appraise,
  readAnswer: readPicture,
  complete,
  feedbackOn(design, deadline): Feedback {
    const puzzle = attempt(() => puzzleOf(design));
    const remark = design.answer && besideUsualFleet(design);
    if (!(puzzle instanceof Refusal)) return { ...feedbackOn(puzzle, deadline), ...(remark && { remark }) };
    const clash = design.answer && touchIn(asShips(design.answer))?.cells;
    return { solutions: "none", cause: puzzle.message, open: [], clash, remark };
  },
};
