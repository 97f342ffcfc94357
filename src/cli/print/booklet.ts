import type { Size } from "../../games/common/grid.js";
import { groupBy } from "../../games/common/lists.js";
import { Refusal } from "../../games/common/refusal.js";
import { listOf, quoted } from "../../games/common/words.js";
import { type Block, column, grouped } from "./blocks.js";
import type { Choices } from "./edition.js";
import { type Edition, type Item, levelName, sizeName } from "./edition.js";
import { ANSWERS, answerFigure, type Captioned, figuresBlock, PUZZLES, puzzleFigure } from "./figures.js";
import { type Entry, Front } from "./front.js";
import { layOut, type Place } from "./layout.js";
import { areaOf, drawPages, headingBlock, type Page, paperOf, under } from "./pages.js";
import { type Fonts, Pdf } from "./pdf.js";
import { LONGEST_QR_LINK } from "./qr.js";
import { runsLeftwards } from "./scripts.js";
import type { Words } from "./words.js";
import { dotted, filled } from "./words.js";

export interface Booklet {
  readonly bytes: Uint8Array;
  /** What whoever delivers it should know first. */
  readonly warnings: readonly string[];
}

/** In points: the least cell in which a digit can be read, and the least in which one can be written. */
const READABLE_CELL = 5;
const WRITABLE_CELL = 12.5;
const POINTS_A_MILLIMETRE = 72 / 25.4;
const MOST_SIZES_NAMED = 5;

const DOUBTS: Partial<Record<Item["solutions"], string>> = {
  several: "has several solutions",
  unknown: "was not proved in time to have only one solution",
};

type Places = readonly Place<Captioned>[];

const tidied = (text?: string) => text?.replace(/\s+/g, " ").trim();

/** Puzzles that fit on one sheet have the title and the rules above them. More get front pages and headings. */
export async function printBooklet(
  items: readonly Item[],
  chosen: Choices,
  words: Words,
  fonts: Fonts,
): Promise<Booklet> {
  const games = dotted(items.map(({ puzzle }) => words.games[puzzle.game].title));
  const [title, subtitle, author] = [tidied(chosen.title) || games, tidied(chosen.subtitle), tidied(chosen.author)];
  const edition = { ...chosen, title, subtitle, author, words, isLeftwards: runsLeftwards(words.howToPlay) };
  const pdf = new Pdf(paperOf(edition), fonts, edition);
  const compositor = new Compositor(pdf, items, edition);
  drawPages(pdf, compositor.pages(title === games ? undefined : games), edition);
  const some = (texts: Set<string>) => listOf([...texts].map(quoted), { most: 3 });
  const warnings = [
    ...compositor.warnings(),
    pdf.unprintable.size > 0 &&
      `the font lacks letters of ${some(pdf.unprintable)}, which print as \ufffd; name one that has them with --font`,
    pdf.cut.size > 0 && `there is no room for all of ${some(pdf.cut)}, so the end is cut off`,
  ];
  return { bytes: await pdf.finish(), warnings: warnings.filter((warning) => warning !== false) };
}

class Compositor {
  readonly #pdf: Pdf;
  readonly #items: readonly Item[];
  readonly #edition: Edition;
  readonly #area: Size;
  readonly #front: Front;
  readonly #hasSeveralGames: boolean;
  /** The puzzles' places, once they are settled. */
  #puzzles: Places = [];

  constructor(pdf: Pdf, items: readonly Item[], edition: Edition) {
    const games = new Map(items.map(({ puzzle, illustrator }) => [puzzle.game, illustrator]));
    this.#pdf = pdf;
    this.#items = items;
    this.#edition = edition;
    this.#area = areaOf(edition);
    this.#front = new Front(pdf, edition, games);
    this.#hasSeveralGames = games.size > 1;
  }

  /** `games` names the games, if the title does not. */
  pages(games?: string): Page[] {
    const { answers, book, perPage, words } = this.#edition;
    if (answers === "only") return this.#answerPages();
    const figures = this.#items.map((item) => puzzleFigure(this.#pdf, item, this.#edition));
    const plan = { ...PUZZLES, perPage };
    const answerPages = answers === "none" ? [] : this.#answerPages();

    const head = this.#front.leafletHead(this.#area.width);
    const [sheet, overflow] = layOut(figures, under(head, this.#area), plan);
    if (!book && !overflow && (perPage || figures.length === 1 || sheet.every(({ cell }) => cell >= plan.leastCell))) {
      this.#puzzles = sheet;
      return [this.#pageOf(head, sheet), ...answerPages];
    }

    const parts = grouped(figures, (part) => this.#edition.keepOrder || this.#isOneGame(part));
    const sheets = parts.flatMap((part) => layOut(part, under(this.#heading(""), this.#area), plan));
    this.#puzzles = sheets.flat();
    const entries = this.#entries(sheets);
    const pages = sheets.map((places, index) => ({
      ...this.#pageOf(this.#heading(this.#headingOf(places.map(({ figure }) => figure.item))), places),
      bookmarks: entries.filter(({ page }) => page === index + 1).map(({ heading }) => heading),
    }));
    if (answerPages.length > 0) entries.push({ heading: words.answers, page: pages.length + 1 });
    return [...this.#front.pages(this.#summary(games), entries, this.#area), ...pages, ...answerPages];
  }

  warnings(): string[] {
    const about = ({ number, puzzle }: Item) => `puzzle ${number}, ${quoted(puzzle.name)},`;
    const cell = Math.min(...this.#puzzles.map((place) => place.cell));
    const millimetres = (cell / POINTS_A_MILLIMETRE).toFixed(1);
    return [
      ...this.#items
        .filter(({ solutions }) => DOUBTS[solutions])
        .map((item) => `${about(item)} ${DOUBTS[item.solutions]}; the sheet says so`),
      ...this.#puzzles
        .filter(({ figure }) => figure.link && !figure.code)
        .map(
          ({ figure }) =>
            `${about(figure.item)} gets no QR code, as its link has ${figure.link?.length} characters and the limit is ${LONGEST_QR_LINK}; its caption can still be clicked`,
        ),
      ...(cell < WRITABLE_CELL ? [`cells of ${millimetres} mm are hard to write in${this.#advice()}`] : []),
    ];
  }

  #advice(): string {
    const { perPage = 1, paper } = this.#edition;
    return perPage > 1 ? "; ask for fewer with --per-page" : paper === "a5" ? "; try a larger --paper" : "";
  }

  #isOneGame(figures: readonly Captioned[]): boolean {
    return figures[0].item.puzzle.game === figures[figures.length - 1].item.puzzle.game;
  }

  #heading(text: string): Block {
    return headingBlock(this.#pdf, text, this.#area.width);
  }

  /** The games and the levels of some puzzles. In the editor's own order, the levels are left to the captions. */
  #headingOf(items: readonly Item[]): string {
    const { words, keepOrder } = this.#edition;
    const games = keepOrder || this.#hasSeveralGames ? items.map(({ puzzle }) => words.games[puzzle.game].title) : [];
    return dotted([...games, ...(keepOrder ? [] : items.map((item) => levelName(item, words)))]);
  }

  #pageOf(head: Block, places: Places): Page {
    const cramped = places.find(({ cell }) => cell < READABLE_CELL);
    if (cramped)
      throw new Refusal(
        `the cells of a ${sizeName(cramped.figure.item)} puzzle would be too small to read${this.#advice()}`,
      );
    return { content: column([head, figuresBlock(this.#pdf, places, under(head, this.#area), this.#edition)]) };
  }

  /** Answers that stand alone have the title above them, to say which puzzles they belong to. */
  #answerPages(): Page[] {
    const { words, answers } = this.#edition;
    const heading = this.#heading(words.answers);
    const head = answers === "only" ? column([this.#front.masthead(this.#area.width), heading]) : heading;
    const figures = this.#items.map((item) => answerFigure(this.#pdf, item, this.#edition));
    return layOut(figures, under(head, this.#area), ANSWERS).map((places, index) => ({
      ...this.#pageOf(head, places),
      bookmarks: index === 0 ? [words.answers] : [],
    }));
  }

  /** A line of the contents for each level of each game, or one for all the puzzles if they are in the editor's order. */
  #entries(sheets: readonly Places[]): Entry[] {
    const { words, keepOrder } = this.#edition;
    const all = sheets.flatMap((places, index) => places.map(({ figure }) => ({ ...figure.item, page: index + 1 })));
    const sections = groupBy(all, ({ puzzle, difficulty }) => (keepOrder ? "" : `${puzzle.game} ${difficulty}`));
    return [...sections.values()].map((items) => {
      const [{ number, page }, last] = [items[0], items[items.length - 1].number];
      const puzzles = filled(number === last ? words.puzzle : words.puzzles, { number, first: number, last });
      return { heading: this.#headingOf(items), puzzles, page };
    });
  }

  /** The subtitle, unless the editor has written one. */
  #summary(games?: string): string {
    const count = this.#items.length;
    const sizes = [...new Set(this.#items.map(sizeName))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const named = sizes.length > MOST_SIZES_NAMED ? `${sizes[0]} – ${sizes.at(-1)}` : sizes.join(", ");
    return dotted([games, count > 1 ? filled(this.#edition.words.count, { count }) : undefined, named]);
  }
}
