import type { Drawing } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import { groupBy, range } from "../../games/common/lists.js";

/** In points, as are all the measures here. */
const GAP = 24;
/** A figure leaves its usual arrangement only for cells that are this much larger. */
const WORTHWHILE_GAIN = 1.15;
/** How far cells may outgrow the plan where there is only one page, or the editor says how many go on it. */
const MOST_ENLARGEMENT = 1.45;

/** Something to lay out. Figures of one `kind` on a page get one scale and one arrangement. */
export interface Figure {
  readonly kind: string;
  /** The ways to arrange it, the usual one first. */
  readonly drawings: readonly Drawing[];
  /** The least room that its caption needs, above it. */
  readonly caption: Size;
}

export interface Plan {
  /** A page gets as many figures as leave their cells this wide, up to `most`. */
  readonly leastCell: number;
  readonly largestCell: number;
  readonly most: number;
  /** So many go on each page, whatever that does to their cells. */
  readonly perPage?: number;
}

/** Where a figure goes. Its drawing begins at `x` and `y`, and its caption stands on that. */
export interface Place<F extends Figure> {
  readonly figure: F;
  readonly drawing: Drawing;
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  /** How wide its caption may grow. */
  readonly room: number;
}

/** A page cut into equal slots. */
interface Division {
  readonly across: number;
  readonly down: number;
}

const slotOf = ({ across, down }: Division, area: Size): Size => ({
  width: (area.width + GAP) / across - GAP,
  height: (area.height + GAP) / down - GAP,
});

const bestOf = <T extends { cell: number }>(options: readonly T[]) =>
  options.reduce((best, each) => (each.cell > best.cell ? each : best));

const bandOf = (figures: readonly Figure[]) => Math.max(...figures.map(({ caption }) => caption.height));

/** For each kind, the arrangement that gives it the largest cells in a slot. */
function fitsIn(figures: readonly Figure[], slot: Size, largestCell: number) {
  const height = slot.height - bandOf(figures);
  const cellOf = ({ drawings, caption }: Figure, arrangement: number) =>
    caption.width > slot.width
      ? 0
      : Math.min(largestCell, slot.width / drawings[arrangement].width, height / drawings[arrangement].height);
  const fitOf = (alike: readonly Figure[]) => {
    const fits = alike[0].drawings.map((_, arrangement) => ({
      arrangement,
      cell: Math.min(...alike.map((figure) => cellOf(figure, arrangement))),
    }));
    return bestOf(fits).cell > WORTHWHILE_GAIN * fits[0].cell ? bestOf(fits) : fits[0];
  };
  return new Map([...groupBy(figures, ({ kind }) => kind)].map(([kind, alike]) => [kind, fitOf(alike)]));
}

/** Of these divisions, the one in which the most cramped figure has the largest cells. */
const roomiest = (divisions: readonly Division[], figures: readonly Figure[], area: Size) =>
  bestOf(
    divisions.map((division) => {
      const fits = [...fitsIn(figures, slotOf(division, area), Infinity).values()];
      return { ...division, cell: Math.min(...fits.map(({ cell }) => cell)) };
    }),
  );

const divisionsFor = (count: number): Division[] =>
  range(count).map((index) => ({ across: index + 1, down: Math.ceil(count / (index + 1)) }));

/** How many of the figures the next page has room for, and how it is cut. Its rows are full. */
function nextPage(figures: readonly Figure[], area: Size, { perPage, most, leastCell }: Plan) {
  if (perPage) return { count: perPage, ...roomiest(divisionsFor(perPage), figures.slice(0, perPage), area) };
  for (let count = most; ; count--) {
    const whole = divisionsFor(count).filter(({ across, down }) => across * down === count);
    const division = roomiest(whole, figures.slice(0, count), area);
    if (division.cell >= leastCell || count === 1) return { count, ...division };
  }
}

/** Each figure stands in the middle of its slot, and a row that is not full stands in the middle of the page. */
function placesIn<F extends Figure>(
  figures: readonly F[],
  division: Division,
  area: Size,
  largestCell: number,
): Place<F>[] {
  const slot = slotOf(division, area);
  const [fits, band] = [fitsIn(figures, slot, largestCell), bandOf(figures)];
  const scaled = figures.map((figure) => {
    const { arrangement = 0, cell = 0 } = fits.get(figure.kind) ?? {};
    return { figure, drawing: figure.drawings[arrangement], cell };
  });
  const spare = slot.height - band - Math.max(...scaled.map(({ drawing, cell }) => drawing.height * cell));
  return scaled.map((each, index) => {
    const [above, before] = [Math.floor(index / division.across), index % division.across];
    const vacant = Math.max((above + 1) * division.across - scaled.length, 0);
    const indent = (slot.width - Math.max(each.drawing.width * each.cell, each.figure.caption.width)) / 2;
    const x = (before + vacant / 2) * (slot.width + GAP) + indent;
    return { ...each, x, y: above * (slot.height + GAP) + spare / 3 + band, room: slot.width - indent };
  });
}

function paged<F extends Figure>(figures: readonly F[], area: Size, plan: Plan) {
  const pages: { figures: F[]; division: Division }[] = [];
  for (let first = 0; first < figures.length; ) {
    const { count, ...division } = nextPage(figures.slice(first, first + (plan.perPage ?? plan.most)), area, plan);
    pages.push({ figures: figures.slice(first, first + count), division });
    first += count;
  }
  return pages;
}

/** Fills the fewest pages with the figures, in order, and spreads them so that the last page is not left bare. */
export function layOut<F extends Figure>(figures: readonly F[], area: Size, plan: Plan): Place<F>[][] {
  let pages = paged(figures, area, plan);
  const largestCell = plan.largestCell * (pages.length === 1 || plan.perPage ? MOST_ENLARGEMENT : 1);
  if (pages.length === 1)
    return [placesIn(figures, roomiest(divisionsFor(figures.length), figures, area), area, largestCell)];
  for (let most = plan.most - 1; !plan.perPage && most > 0; most--) {
    const looser = paged(figures, area, { ...plan, most });
    if (looser.length > pages.length) break;
    pages = looser;
  }
  return pages.map((page) => placesIn(page.figures, page.division, area, largestCell));
}
