import { placed } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import { capitalised, listOf, plural, quoted } from "../../games/common/words.js";
import { type Appraisal, ratingText } from "../../games/contract/appraisal.js";
import type { Illustrator } from "../../games/contract/illustrator.js";
import { LEVELS } from "../../games/contract/technique.js";
import type { Puzzle } from "../../games/contract/types.js";
import { divisionFor, type Figure, HEADING_BAND, layOut, type Plan, type Slot } from "./layout.js";
import { Pdf, type TextStyle } from "./pdf.js";
import { ANSWERS, PUZZLES, SMALLEST_CELL } from "./plans.js";
import { type Area, areaBelow, HEADING, MARGIN, PAPERS, type Paper, SMALL, writeRules } from "./sheet.js";
import { type Section, TITLE, writeTitlePage } from "./title-page.js";

/** A puzzle to print, with what is known of it. */
export interface Item<F> extends Appraisal {
  readonly puzzle: F;
  readonly solution: readonly string[];
}

export interface Edition {
  /** The game's name. */
  readonly subject: string;
  readonly title?: string;
  readonly paper: Paper;
  readonly perPage?: number;
}

export interface Booklet {
  readonly bytes: Uint8Array;
  /** What whoever delivers it should know first. */
  readonly warnings: readonly string[];
}

/** What a title and the rules take at the top of a single sheet, in points. */
const LEAFLET_HEAD = 116;
const LEAFLET_TITLE: TextStyle = { size: 18, isBold: true, lines: 1 };
const NUMBER: TextStyle = { size: 11, isBold: true };

const DOUBTS: Partial<Record<Appraisal["solutions"], { caption: string; warning: string }>> = {
  several: { caption: "several solutions", warning: "has several solutions" },
  unknown: { caption: "may have several solutions", warning: "was not proved in time to have only one solution" },
};

const smaller = (style: TextStyle): TextStyle => ({ ...style, size: 0.85 * style.size });

const dotted = (...details: (string | undefined)[]) => details.filter(Boolean).join("  ·  ");

/**
 * A puzzle's caption, and then a shorter one for a narrow slot. A generated name makes the puzzle again from its seed.
 * Its number is not the booklet's, so it is marked as a reference.
 */
function captionsOf({ puzzle: { game, name }, difficulty, solutions }: Item<Puzzle>): string[] {
  const doubt = DOUBTS[solutions]?.caption;
  const isGenerated = name.startsWith(`${game}-`) && /-\d+$/.test(name);
  const title = isGenerated ? `ref. ${name}` : name;
  if (doubt) return [dotted(doubt, title)];
  return [dotted(difficulty, title), isGenerated ? dotted(difficulty) : title];
}

/** Puzzles that fill more than one sheet get a title page and headings. They go in order of level and rating. */
export function printBooklet<F extends Puzzle>(
  illustrator: Illustrator<F>,
  items: readonly Item<F>[],
  edition: Edition,
): Promise<Booklet> {
  const rank = ({ difficulty }: Item<F>) => (difficulty ? LEVELS.indexOf(difficulty) : LEVELS.length);
  const ordered = items.toSorted((a, b) => rank(a) - rank(b) || (a.rating ?? 0) - (b.rating ?? 0));
  return new Compositor(illustrator, ordered, edition).compose();
}

class Compositor<F extends Puzzle> {
  readonly #illustrator: Illustrator<F>;
  readonly #items: readonly Item<F>[];
  readonly #edition: Edition;
  readonly #paper: Size;
  readonly #title: string;
  readonly #pdf: Pdf;
  readonly #warnings: string[] = [];
  #pages = 0;

  constructor(illustrator: Illustrator<F>, items: readonly Item<F>[], edition: Edition) {
    this.#illustrator = illustrator;
    this.#items = items;
    this.#edition = edition;
    this.#paper = PAPERS[edition.paper];
    this.#title = edition.title?.replace(/\s+/g, " ").trim() || edition.subject;
    this.#pdf = new Pdf(this.#paper, this.#title);
  }

  async compose(): Promise<Booklet> {
    const figures = this.#items.map(({ puzzle }) => ({
      kind: this.#sizeName(puzzle),
      drawings: this.#illustrator.drawPuzzle(puzzle),
    }));
    const area = areaBelow(MARGIN + LEAFLET_HEAD, this.#paper);
    const [sheet, overflow] = layOut(figures, area, this.#planFor(figures, area));
    if (overflow) this.#composeBook(figures);
    else this.#composeLeaflet(sheet, area);
    this.#composeAnswers();
    return { bytes: await this.#pdf.finish(), warnings: this.#warnings };
  }

  #composeLeaflet(slots: readonly Slot[], area: Area): void {
    this.#addPage();
    const y = this.#pdf.write(
      this.#title,
      area.x,
      MARGIN,
      area.width,
      this.#fitted(this.#title, area.width, LEAFLET_TITLE),
    );
    writeRules(this.#pdf, this.#illustrator, { ...area, y: y + 5 }, 9.5);
    for (const slot of slots) this.#composePuzzle(slot, area);
  }

  #composeBook(unheaded: readonly Figure[]): void {
    const area = areaBelow(MARGIN, this.#paper);
    const headings = this.#items.map(({ difficulty }) => capitalised(difficulty ?? "ungraded"));
    const figures = unheaded.map((figure, index) => ({ ...figure, heading: headings[index] }));
    const pages = layOut(figures, area, this.#planFor(figures, area));
    const sections = pages.flatMap((slots, page) =>
      slots.flatMap(({ heading, index }): Section[] =>
        heading ? [{ heading, first: index + 1, last: headings.lastIndexOf(heading) + 1, page: page + 2 }] : [],
      ),
    );
    const sizes = [...new Set(figures.map(({ kind }) => kind))].sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
    const subtitle = `${plural(figures.length, `${this.#edition.subject} puzzle`)}  ·  ${listOf(sizes, { most: 5 })}`;
    const titleStyle = this.#fitted(this.#title, area.width, TITLE);
    this.#pdf.addPage();
    this.#pages++;
    const front = { title: this.#title, titleStyle, subtitle, sections, answersPage: pages.length + 2 };
    writeTitlePage(this.#pdf, this.#illustrator, front, area);
    for (const slots of pages) {
      this.#addPage();
      for (const slot of slots) this.#composePuzzle(slot, area);
    }
  }

  #composePuzzle(slot: Slot, area: Area): void {
    const { puzzle, solutions } = this.#items[slot.index];
    const doubt = DOUBTS[solutions];
    if (doubt)
      this.#warnings.push(`puzzle ${slot.index + 1}, ${quoted(puzzle.name)}, ${doubt.warning}; the sheet says so`);
    if (slot.heading) this.#writeHeading(slot.heading, area.y + slot.y - HEADING_BAND, area);
    this.#composeFigure(slot, area, PUZZLES, captionsOf(this.#items[slot.index]));
  }

  #composeAnswers(): void {
    const figures = this.#items.map(({ puzzle, solution }) => ({
      kind: this.#sizeName(puzzle),
      drawings: [this.#illustrator.drawAnswer(puzzle, solution)],
    }));
    const area = areaBelow(MARGIN + HEADING_BAND, this.#paper);
    for (const [page, slots] of layOut(figures, area, ANSWERS).entries()) {
      this.#addPage();
      this.#writeHeading("Answers", MARGIN, area, page === 0);
      for (const slot of slots) {
        const { solutions, difficulty, rating } = this.#items[slot.index];
        const level = solutions === "several" ? "one of several" : difficulty;
        const caption = dotted(level, rating === undefined ? undefined : `rating ${ratingText(rating)}`);
        this.#composeFigure(slot, area, ANSWERS, [caption]);
      }
    }
  }

  #composeFigure(slot: Slot, area: Area, plan: Plan, captions: readonly string[]): void {
    const { index, drawing, cell } = slot;
    if (cell < SMALLEST_CELL) {
      const advice = this.#edition.perPage && plan === PUZZLES ? "; ask for fewer with --per-page" : "";
      throw new Refusal(
        `the cells of a ${this.#sizeName(this.#items[index].puzzle)} puzzle would be too small to read${advice}`,
      );
    }
    const [x, y] = [area.x + slot.x, area.y + slot.y];
    const indent = this.#pdf.widthOf(`${index + 1}`, NUMBER) + 7;
    const room = slot.width - indent;
    const caption = captions.find((each) => this.#styleFor(each, room, SMALL)) ?? captions[captions.length - 1];
    this.#pdf.write(`${index + 1}`, x, y, slot.width, NUMBER);
    this.#pdf.write(caption, x + indent, y + 2.3, room, this.#fitted(caption, room, SMALL));
    this.#pdf.draw(placed(drawing.shapes, x, y + plan.captionBand, cell));
  }

  #writeHeading(text: string, y: number, { x, width }: Area, isFirst = true): void {
    if (isFirst) this.#pdf.bookmark(text);
    this.#pdf.write(text, x, y, width, HEADING);
  }

  #addPage(): void {
    const { x, width } = areaBelow(0, this.#paper);
    const y = this.#paper.height - MARGIN + 12;
    this.#pdf.addPage();
    this.#pdf.write(this.#title, x, y, width * 0.85, SMALL);
    this.#pdf.write(`${++this.#pages}`, x, y, width, { ...SMALL, align: "right" });
  }

  /** The style in which a user's text fits, made smaller if need be. What is still lost becomes a warning. */
  #fitted(text: string, width: number, usual: TextStyle): TextStyle {
    const lost = this.#pdf.unprintableIn(text);
    if (lost.length > 0)
      this.#warnings.push(`${quoted(lost.join(""))} cannot be printed, in ${quoted(text)}; the sheet shows \ufffd`);
    const style = this.#styleFor(text, width, usual);
    if (!style) this.#warnings.push(`${quoted(text)} is too long for its place, and is cut short`);
    return style ?? smaller(usual);
  }

  #styleFor(text: string, width: number, usual: TextStyle): TextStyle | undefined {
    return [usual, smaller(usual)].find((style) => this.#pdf.fits(text, width, style));
  }

  #planFor(figures: readonly Figure[], area: Area): Plan {
    const { perPage } = this.#edition;
    if (perPage === undefined) return PUZZLES;
    const plan = { ...PUZZLES, largestCell: 2 * PUZZLES.largestCell, mostPerPage: perPage };
    return { ...plan, divisions: [divisionFor(perPage, figures, area, plan)] };
  }

  #sizeName(puzzle: F): string {
    const { width, height } = this.#illustrator.sizeOf(puzzle);
    return `${width}x${height}`;
  }
}
