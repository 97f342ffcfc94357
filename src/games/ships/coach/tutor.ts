import type { Deadline } from "../../common/deadline.js";
import { distanceBetween } from "../../common/grid.js";
import type { Drill, Tutor } from "../../contract/tutor.js";
import { type Clues, type ShipsView, UNKNOWN, viewOf, WATER } from "../rules/puzzle.js";
import type { ShipsMove, ShipsTypes } from "../rules/types.js";
import { includes } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";
import { nextStep } from "../techniques/index.js";
import { type Reason, reasonFor } from "./advice.js";
import { assess, OWN_POSITION } from "./assess.js";
import { drill, drillOn, MOST_FRAMES } from "./drills.js";
import { auditMarks } from "./marks.js";
import { primer } from "./primer.js";
import { addObviousWater, Reasons } from "./reasons.js";

/**
 * What a player faced before a move, as a drill about the cell that they got wrong. If nothing short settles that
 * cell, it is about the nearest one that can be proved.
 */
function drillAt(view: ShipsView, deadline: Deadline, move?: ShipsMove): Drill<ShipsTypes> | undefined {
  const sound = auditMarks(view, new Map(), deadline)?.sound;
  if (!sound) return undefined;
  const marked = move && move.mark !== "unknown" ? move.cells.filter((cell) => sound[cell] === UNKNOWN) : [];
  const cells = pastObviousWater(view, sound, marked);
  const reasoner = Reasoner.of(view, cells);
  const { board } = reasoner;
  const reasons = new Reasons(reasoner, deadline);
  const [solution] = search(reasoner, 1, deadline).solutions;
  const truthOf = (cell: number) => ({ cell, isShip: includes(board, solution, { cell, isShip: true }) });

  function reasonAt(place: number): Reason | undefined {
    const own = reasons.short(truthOf(place)) ?? reasons.any(truthOf(place), []);
    if (own && own.frames.length <= MOST_FRAMES) return own;
    const distance = (cell: number) => distanceBetween(view, cell, place);
    for (const cell of board.unknownCells().sort((a, b) => distance(a) - distance(b))) {
      const near = deadline() ? undefined : reasons.short(truthOf(cell));
      if (near) return near;
    }
    return undefined;
  }

  const wrong = solution && marked.find((cell) => truthOf(cell).isShip !== (move?.mark === "ship"));
  const own = solution && marked.length > 0 && reasonAt(wrong ?? marked[0]);
  if (own) return drillOn(view, cells, own, OWN_POSITION);
  const step = nextStep({ reasoner, deadline });
  return step && drillOn(view, cells, reasonFor(reasoner, step), OWN_POSITION);
}

/** Obvious water would answer any drill, so it is filled in, unless that is what the player overlooked. */
function pastObviousWater(clues: Clues, cells: readonly string[], marked: readonly number[]): readonly string[] {
  const reasoner = Reasoner.of(clues, cells);
  addObviousWater(reasoner);
  const glyphs = reasoner.board.glyphs();
  const isOverlooked = marked.some((cell) => glyphs[cell] === WATER) || !glyphs.includes(UNKNOWN);
  return isOverlooked ? cells : cells.map((glyph, cell) => (glyph === UNKNOWN ? glyphs[cell] : glyph));
}

export const tutor: Tutor<ShipsTypes> = { primer, drill, drillAt, viewOf, assess };
