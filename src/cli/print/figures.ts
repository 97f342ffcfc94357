import type { Size } from "../../games/common/grid.js";
import { ratingText } from "../../games/contract/appraisal.js";
import { hasRealName } from "../../games/reading/link.js";
import { aligned, type Block, column, LEFT, row, space } from "./blocks.js";
import { type Edition, type Item, levelName, sizeName } from "./edition.js";
import type { Figure, Place, Plan } from "./layout.js";
import type { Pdf, TextStyle } from "./pdf.js";
import { drawQr, LONGEST_QR_LINK, QR_MODULE, QUIET_ZONE } from "./qr.js";
import { filled } from "./words.js";

/** In points. A cell under about 6 mm is hard to write in, so fewer puzzles go on the page instead. */
export const PUZZLES: Plan = { leastCell: 17.5, largestCell: 28, most: 9 };
export const ANSWERS: Plan = { leastCell: 9, largestCell: 15, most: 24 };

const NUMBER: TextStyle = { size: 11, isBold: true };
const CAPTION: TextStyle = { size: 8.5, align: LEFT, lines: 1 };
const SITE: TextStyle = { size: 7.5, align: LEFT, lines: 2 };
const QUIET = QUIET_ZONE * QR_MODULE;
/** A caption's least room: a line with a number and a level, and beside a QR code, that and the site. */
const ONE_LINE: Size = { width: 62, height: 19 };
const BESIDE_A_CODE = 92;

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

const kindOf = (item: Item) => `${item.puzzle.game} ${sizeName(item)}`;

export function puzzleFigure(pdf: Pdf, item: Item, { words, labels }: Edition): Captioned {
  const { link, solutions } = item;
  const doubt = solutions === "several" ? words.severalSolutions : solutions === "unknown" ? words.unproved : undefined;
  const code = link && link.length <= LONGEST_QR_LINK ? pdf.picture(drawQr(link), QR_MODULE) : undefined;
  const linkHeight = link ? 2 * ONE_LINE.height : ONE_LINE.height;
  return {
    item,
    link,
    code,
    kind: kindOf(item),
    drawings: item.illustrator.drawPuzzle(item.puzzle, labels),
    text: captionOf(item, words.caption, doubt ?? levelName(item, words)),
    caption: code
      ? { width: BESIDE_A_CODE + code.width, height: code.height + QUIET }
      : { ...ONE_LINE, height: linkHeight },
  };
}

export function answerFigure(item: Item, { words, labels }: Edition): Captioned {
  const level = item.solutions === "several" ? words.oneOfSeveral : levelName(item, words);
  return {
    item,
    kind: kindOf(item),
    drawings: [item.illustrator.drawAnswer(item.puzzle, item.solution, labels)],
    text: captionOf(item, words.answerCaption, level),
    caption: ONE_LINE,
  };
}

/** The site as a reader would type it. */
const siteOf = (link: string) => link.replace(/^https?:\/\/|\/?#.*/g, "");

function captionBlock(pdf: Pdf, { figure, drawing, cell, room }: Place<Captioned>): Block {
  const { item, text, link, code, caption } = figure;
  const width = code ? Math.max(drawing.width * cell, caption.width) - code.width - QUIET : room;
  const number = pdf.line(`${item.number}`, NUMBER);
  const beside = pdf.text(text, width - number.width - 6, { ...CAPTION, lines: code ? 2 : 1 });
  const heading = row([number, column([space(NUMBER.size - CAPTION.size), beside])], 6);
  if (!link) return column([heading, space(ONE_LINE.height - heading.height)]);
  const words = aligned(column([heading, pdf.text(siteOf(link), width, SITE)]), width, LEFT);
  return column([pdf.linked(row(code ? [words, code] : [words], QUIET, 1), link), space(QUIET)]);
}

/** Figures at their places in an area. */
export const figuresBlock = (pdf: Pdf, places: readonly Place<Captioned>[], area: Size): Block => ({
  ...area,
  draw(left, top) {
    for (const place of places) {
      const caption = captionBlock(pdf, place);
      caption.draw(left + place.x, top + place.y - caption.height);
      pdf.picture(place.drawing, place.cell).draw(left + place.x, top + place.y);
    }
  },
});
