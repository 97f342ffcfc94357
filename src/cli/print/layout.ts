import type { Drawing } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import { range, sum } from "../../games/common/lists.js";

/** In points. A level's heading and a puzzle's caption each take a band above the drawing. */
export const HEADING_BAND = 28;
const GAP = 22;
/** Room left on a page goes between its rows, up to this much each. */
const MOST_SPREAD = 26;

/** Something to lay out. Figures of one `kind` get one scale and one arrangement. */
export interface Figure {
  readonly kind: string;
  /** The ways to arrange it, the usual one first. */
  readonly drawings: readonly Drawing[];
  /** A change of heading begins a new row. */
  readonly heading?: string;
}

/** A page cut into equal slots. */
export type Division = readonly [across: number, down: number];

export interface Plan {
  /** Each kind gets the first division that leaves its cells at least `leastCell` wide, or else the last. */
  readonly divisions: readonly Division[];
  readonly leastCell: number;
  readonly largestCell: number;
  readonly captionBand: number;
  readonly mostPerPage?: number;
}

/** Where a figure goes. `x`, `y` and `width` are its slot's, and its caption is at the top of that. */
export interface Slot {
  readonly index: number;
  readonly drawing: Drawing;
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The heading that begins just above. */
  readonly heading?: string;
}

interface Fit {
  readonly arrangement: number;
  readonly cell: number;
  readonly width: number;
}

interface Row {
  readonly heading?: string;
  readonly slots: Omit<Slot, "x" | "y">[];
}

/** Every row keeps room for a heading, so that a page holds as many puzzles with one as without. */
const bandsOf = (figures: readonly Figure[], plan: Plan) => plan.captionBand + (figures[0].heading ? HEADING_BAND : 0);

function fitIn(figures: readonly Figure[], [across, down]: Division, area: Size, plan: Plan): Fit {
  const width = (area.width + GAP) / across - GAP;
  const height = (area.height + GAP) / down - GAP - bandsOf(figures, plan);
  const fits = figures[0].drawings.map((_, arrangement) => {
    const cell = figures.reduce((least, { drawings }) => {
      const drawing = drawings[arrangement];
      return Math.min(least, width / drawing.width, height / drawing.height);
    }, plan.largestCell);
    return { arrangement, cell, width };
  });
  return fits.reduce((best, each) => (each.cell > best.cell ? each : best));
}

/** The division into at least `count` slots that lets the most cramped figure be largest. */
export function divisionFor(count: number, figures: readonly Figure[], area: Size, plan: Plan): Division {
  const options = range(count).map((index) => {
    const division: Division = [index + 1, Math.ceil(count / (index + 1))];
    return { division, cell: Math.min(...kindsOf(figures).map((kind) => fitIn(kind, division, area, plan).cell)) };
  });
  return options.reduce((best, each) => (each.cell > best.cell ? each : best)).division;
}

const kindsOf = (figures: readonly Figure[]): Figure[][] =>
  [...new Set(figures.map(({ kind }) => kind))].map((kind) => figures.filter((figure) => figure.kind === kind));

const widthOf = ({ slots }: Row) => sum(slots.map(({ width }) => width + GAP)) - GAP;

/** Sums of fractions of a page come out a hair over it. */
const isWithin = (length: number, room: number) => length < room + 0.01;

/** Fills pages with the figures, in order, and gives each page's slots from the top left of `area`. */
export function layOut(figures: readonly Figure[], area: Size, plan: Plan): Slot[][] {
  const fits = new Map(
    kindsOf(figures).map((kind) => {
      const options = plan.divisions.map((division) => fitIn(kind, division, area, plan));
      return [kind[0].kind, options.find(({ cell }) => cell >= plan.leastCell) ?? options[options.length - 1]];
    }),
  );
  const heightOf = ({ slots }: Row) =>
    bandsOf(figures, plan) + Math.max(...slots.map(({ drawing, cell }) => drawing.height * cell));
  const depthOf = (rows: readonly Row[]) => sum(rows.map((row) => heightOf(row) + GAP)) - GAP;
  const countOf = (rows: readonly Row[]) => sum(rows.map(({ slots }) => slots.length));

  const pages: Row[][] = [[]];
  for (const [index, { kind, drawings, heading }] of figures.entries()) {
    const { arrangement, cell, width } = fits.get(kind) as Fit;
    const slot = { index, drawing: drawings[arrangement], cell, width };
    const [page, isNewHeading] = [pages[pages.length - 1], heading !== figures[index - 1]?.heading];
    const [above, last] = [page.slice(0, -1), page.at(-1)];
    const alone: Row = { heading: isNewHeading ? heading : undefined, slots: [slot] };
    const beside = last && !isNewHeading && { ...last, slots: [...last.slots, slot] };
    const fitted = [
      ...(beside && isWithin(widthOf(beside), area.width) ? [[...above, beside]] : []),
      [...page, alone],
    ].find((rows) => isWithin(depthOf(rows), area.height) && countOf(rows) <= (plan.mostPerPage ?? Infinity));
    if (fitted || !last) pages[pages.length - 1] = fitted ?? [alone];
    else pages.push([alone]);
  }

  return pages.map((rows) => {
    const spread = Math.min((area.height - depthOf(rows)) / rows.length, MOST_SPREAD);
    return rows.flatMap((row, above) => {
      const top = sum(rows.slice(0, above).map((each) => heightOf(each) + GAP + spread));
      const y = top + bandsOf(figures, plan) - plan.captionBand;
      return row.slots.map((slot, before) => {
        const x = sum(row.slots.slice(0, before).map(({ width }) => width + GAP));
        return { ...slot, x, y, heading: before === 0 ? row.heading : undefined };
      });
    });
  });
}
