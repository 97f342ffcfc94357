import { BLACK } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import { type Block, column, LEFT, RIGHT, row, space } from "./blocks.js";
import type { Edition } from "./edition.js";
import { type Choices, PAPERS } from "./edition.js";
import type { Pdf, TextStyle } from "./pdf.js";

/** As shares of the paper's width. A book's pages move outwards, since its fold hides some of the inner margin. */
const MARGIN = 0.077;
const GUTTER = 0.02;
/** In points. */
const FOOT = 14;
const PAGE_NUMBER_WIDTH = 30;

/** A folded sheet has four pages. */
const PAGES_A_SHEET = 4;

const HEADING: TextStyle = { size: 15, isBold: true, lines: 1 };
const SMALL: TextStyle = { size: 8, lines: 1 };

export interface Page {
  readonly content: Block;
  /** A cover has no number, and no title at its foot. */
  readonly isBare?: boolean;
  /** What begins on it, for the reader's side bar. */
  readonly bookmarks?: readonly string[];
}

export const paperOf = ({ paper = "a4" }: Choices): Size => PAPERS[paper];

/** The part of a page that is inside its margins. */
export function areaOf(choices: Choices): Size {
  const { width, height } = paperOf(choices);
  return { width: width * (1 - 2 * MARGIN - (choices.book ? GUTTER : 0)), height: height - 2 * MARGIN * width - FOOT };
}

export const under = (block: Block, { width, height }: Size): Size => ({ width, height: height - block.height });

export const rule = (pdf: Pdf, width: number): Block =>
  pdf.picture({ width, height: 0, shapes: [{ path: `M0 0H${width}`, colour: BLACK, weight: 0.5 }] });

/** A heading with a line under it. */
export const headingBlock = (pdf: Pdf, text: string, width: number): Block =>
  column([pdf.text(text || " ", width, HEADING), space(3), rule(pdf, width), space(12)]);

/**
 * Draws the pages, each with the title and its number at the foot. The first is a right-hand page, unless the language
 * is read from the right. In a book, the sides take turns.
 */
export function drawPages(pdf: Pdf, pages: readonly Page[], edition: Edition): void {
  const { title, book = false, isLeftwards } = edition;
  const [paper, area] = [paperOf(edition), areaOf(edition)];
  const margin = MARGIN * paper.width;
  for (const [index, { content, isBare, bookmarks = [] }] of pages.entries()) {
    const isLeftHand = (book && index % 2 === 1) !== isLeftwards;
    const x = isLeftHand ? margin : paper.width - margin - area.width;
    pdf.addPage();
    for (const bookmark of bookmarks) pdf.bookmark(bookmark);
    content.draw(x, margin);
    if (isBare) continue;
    const [inner, outer] = isLeftHand ? [RIGHT, LEFT] : [LEFT, RIGHT];
    const foot = [
      pdf.text(title, area.width - PAGE_NUMBER_WIDTH, { ...SMALL, align: inner }),
      pdf.text(`${index + 1}`, PAGE_NUMBER_WIDTH, { ...SMALL, align: outer }),
    ];
    row(isLeftHand ? foot.reverse() : foot).draw(x, margin + area.height + FOOT);
  }
  for (let count = pages.length; book && count % PAGES_A_SHEET > 0; count++) pdf.addPage();
}
