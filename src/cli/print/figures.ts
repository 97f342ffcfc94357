import type { Drawing } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import { ratingText } from "../../games/contract/appraisal.js";
import { hasRealName } from "../../games/reading/link.js";
import { type Block, column, LEFT, row, space } from "./blocks.js";
import { type Edition, type Item, levelName, sizeName } from "./edition.js";
import type { Figure, Place, Plan } from "./layout.js";
import type { Pdf, TextStyle } from "./pdf.js";
import { drawQr, LONGEST_QR_LINK, QR_MODULE, QUIET_ZONE } from "./qr.js";
import { filled } from "./words.js";

/** In points. A cell under about 6 mm is hard to write in, so fewer puzzles go on the page instead. */
export const PUZZLES: Plan = { leastCell: 17.5, largestCell: 28, most: 9 };
export const ANSWERS: Plan = { leastCell: 9, largestCell: 15, most: 24 };

const NUMBER: TextStyle = { size: 11, isBold: true };
const CAPTION: TextStyle = { size: 8.5, align: LEFT };
const SITE: TextStyle = { size: 7.5, align: LEFT, lines: 2 };
const QUIET = QUIET_ZONE * QR_MODULE;
const AFTER_NUMBER = 6;
/** A caption's least room: a number and a level, and beside a QR code, the site too. */
const LEAST_WIDTH = 62;
const BESIDE_A_CODE = 92;
const ONE_LINE = 19;
const TWO_LINES = 32;

/** A puzzle or an answer, with what stands above it. */
export interface Captioned extends Figure {
  readonly item: Item;
  readonly text: string;
  readonly link?: string;
  readonly code?: Block;
}

function captionOf(item: Item, template: string, level: string | undefined): string {
  const { puzzle, rating } = item;
  const name = hasRealName(puzzle) ? puzzle.name.replace(/\s+/g, " ") : undefined;
  return filled(template, { level, name, rating: rating && ratingText(rating), size: sizeName(item) });
}

/** A caption gets a second line if it could be wider than its drawing. */
function captioned(pdf: Pdf, item: Item, drawings: readonly Drawing[], text: string, plan: Plan): Captioned {
  const width = pdf.line(`${item.number}`, NUMBER).width + AFTER_NUMBER + pdf.line(text, CAPTION).width;
  const height = width > drawings[0].width * plan.leastCell ? TWO_LINES : ONE_LINE;
  return {
    item,
    drawings,
    text,
    kind: `${item.puzzle.game} ${sizeName(item)}`,
    caption: { width: LEAST_WIDTH, height },
  };
}

export function puzzleFigure(pdf: Pdf, item: Item, { words, labels }: Edition): Captioned {
  const { link, solutions, illustrator, puzzle } = item;
  const doubt = solutions === "several" ? words.severalSolutions : solutions === "unknown" ? words.unproved : undefined;
  const text = captionOf(item, words.caption, doubt ?? levelName(item, words));
  const figure = captioned(pdf, item, illustrator.drawPuzzle(puzzle, labels), text, PUZZLES);
  if (!link) return figure;
  if (link.length > LONGEST_QR_LINK)
    return { ...figure, link, caption: { width: BESIDE_A_CODE, height: ONE_LINE + TWO_LINES } };
  const code = pdf.picture(drawQr(link), QR_MODULE);
  return { ...figure, link, code, caption: { width: BESIDE_A_CODE + code.width, height: code.height + QUIET } };
}

export function answerFigure(pdf: Pdf, item: Item, { words, labels }: Edition): Captioned {
  const { solutions, illustrator, puzzle, solution } = item;
  const level = solutions === "several" ? words.oneOfSeveral : levelName(item, words);
  const text = captionOf(item, words.answerCaption, level);
  return captioned(pdf, item, [illustrator.drawAnswer(puzzle, solution, labels)], text, ANSWERS);
}

/** The site as a reader would type it. */
const siteOf = (link: string) => link.replace(/^https?:\/\/|\/?#.*/g, "");

function captionBlock(pdf: Pdf, { figure, drawing, cell, room }: Place<Captioned>): Block {
  const { item, text, link, code, caption } = figure;
  const width = code ? Math.max(drawing.width * cell, caption.width) - code.width - QUIET : room;
  const number = pdf.line(`${item.number}`, NUMBER);
  const lines = caption.height > ONE_LINE ? 2 : 1;
  const beside = pdf.text(text, width - number.width - AFTER_NUMBER, { ...CAPTION, lines });
  const heading = row([number, column([space(NUMBER.size - CAPTION.size), beside])], AFTER_NUMBER);
  if (!link) return column([heading, space(4)]);
  const words = column([heading, pdf.text(siteOf(link), width, SITE)]);
  return column([pdf.linked(row(code ? [words, code] : [words], QUIET, 1), link), space(QUIET)]);
}

/** Figures at their places in an area, which are mirrored for a language that is read from the right. */
export const figuresBlock = (
  pdf: Pdf,
  places: readonly Place<Captioned>[],
  area: Size,
  { isLeftwards }: Edition,
): Block => ({
  ...area,
  draw(left, top) {
    for (const place of places) {
      const [caption, picture] = [captionBlock(pdf, place), pdf.picture(place.drawing, place.cell)];
      const width = Math.max(picture.width, place.figure.caption.width);
      const x = left + (isLeftwards ? area.width - place.x - width : place.x);
      caption.draw(x, top + place.y - caption.height);
      picture.draw(x, top + place.y);
    }
  },
});
