import { GREY, placed } from "../../games/common/drawing.js";
import type { Illustrator } from "../../games/contract/illustrator.js";
import type { Pdf, TextStyle } from "./pdf.js";
import { type Area, drawRule, HEADING, SMALL, writeRules } from "./sheet.js";

/** In points. */
const INDENT = 36;
const TEXT = 11;
const EXAMPLE_CELL = 21;
const CONTENTS_LINE = 17;

export const TITLE: TextStyle = { size: 30, isBold: true, align: "center", lines: 3 };

/** The puzzles under one heading. */
export interface Section {
  readonly heading: string;
  readonly first: number;
  readonly last: number;
  readonly page: number;
}

export interface Front {
  readonly title: string;
  readonly titleStyle: TextStyle;
  readonly subtitle: string;
  readonly sections: readonly Section[];
  readonly answersPage: number;
}

/** The title, the rules with a solved example, and the contents. */
export function writeTitlePage<F>(pdf: Pdf, illustrator: Illustrator<F>, front: Front, page: Area): void {
  const [x, width] = [page.x + INDENT, page.width - 2 * INDENT];
  const from = (y: number) => ({ ...page, x, width, y });
  let y = pdf.write(front.title, page.x, page.y + 56, page.width, front.titleStyle) + 10;
  y = pdf.write(front.subtitle, x, y, width, { size: 13, colour: GREY, align: "center", lines: 2 }) + 22;
  drawRule(pdf, from(y));
  y = pdf.write("How to play", x, y + 26, width, HEADING) + 8;
  y = writeRules(pdf, illustrator, from(y), TEXT) + 20;
  y = drawExample(pdf, illustrator, from(y)) + 22;
  y = pdf.write("Contents", x, y, width, HEADING) + 8;
  writeContents(pdf, front, from(y));
}

function drawExample<F>(pdf: Pdf, illustrator: Illustrator<F>, { x, y, width }: Area): number {
  const { puzzle, solution } = illustrator.example;
  const flattest = illustrator.drawPuzzle(puzzle).reduce((best, each) => (each.height < best.height ? each : best));
  const halves = [
    ["An example", flattest],
    ["Its answer", illustrator.drawAnswer(puzzle, solution)],
  ] as const;
  const ends = halves.map(([caption, { shapes, height }], half) => {
    const left = x + half * 0.6 * width;
    const top = pdf.write(caption, left, y, width, SMALL) + 4;
    pdf.draw(placed(shapes, left, top, EXAMPLE_CELL));
    return top + height * EXAMPLE_CELL;
  });
  return Math.max(...ends);
}

function writeContents(pdf: Pdf, { sections, answersPage }: Front, { x, y, width }: Area): void {
  for (const [index, { heading, first, last, page }] of sections.entries()) {
    const top = y + index * CONTENTS_LINE;
    pdf.write(heading, x, top, width, { size: TEXT, isBold: true });
    const numbers = first === last ? `puzzle ${first}` : `puzzles ${first} to ${last}`;
    pdf.write(numbers, x + 0.3 * width, top, width, { size: TEXT });
    pdf.write(`page ${page}`, x + 0.6 * width, top, width, { size: TEXT });
  }
  const top = y + sections.length * CONTENTS_LINE + 4;
  pdf.write(`The answers begin on page ${answersPage}.`, x, top, width, { size: TEXT });
}
