import type { Size } from "../../games/common/grid.js";
import type { Illustrator } from "../../games/contract/illustrator.js";
import type { Puzzle } from "../../games/contract/types.js";
import { aligned, type Block, CENTRE, column, grouped, LEFT, RIGHT, row, space } from "./blocks.js";
import type { Edition } from "./edition.js";
import { headingBlock, type Page, rule } from "./pages.js";
import type { Pdf } from "./pdf.js";
import { runsLeftwards } from "./scripts.js";
import { dotted } from "./words.js";

/** In points. */
const TEXT = 10.5;
const LEAFLET_TEXT = 9.5;
const KEY_CELL = 14;
const EXAMPLE_CELL = 19;
const WIDEST_TEXT = 430;
const SECTION_GAP = 24;

/** A line of the contents. Its page is counted from the first one after the front pages. */
export interface Entry {
  readonly heading: string;
  readonly puzzles?: string;
  readonly page: number;
}

/** What comes before the puzzles: the title, the rules and the contents. */
export class Front {
  readonly #pdf: Pdf;
  readonly #edition: Edition;
  readonly #games: ReadonlyMap<string, Illustrator<Puzzle>>;

  constructor(pdf: Pdf, edition: Edition, games: ReadonlyMap<string, Illustrator<Puzzle>>) {
    this.#pdf = pdf;
    this.#edition = edition;
    this.#games = games;
  }

  /** The title at the top of a sheet, with the subtitle and the author. */
  masthead(width: number): Block {
    const { title, subtitle, author } = this.#edition;
    const [byline, align] = [dotted([subtitle, author]), runsLeftwards(title) ? RIGHT : LEFT];
    const below = byline ? [this.#pdf.text(byline, width, { size: 11, lines: 2, align })] : [];
    return column([this.#pdf.text(title, width, { size: 20, isBold: true, lines: 2 }), ...below, space(6)]);
  }

  /** What a single sheet has above its puzzles. */
  leafletHead(width: number): Block {
    const { site, words } = this.#edition;
    const rules = [...this.#games].map(([game, illustrator]) => this.#rules(game, illustrator, width, LEAFLET_TEXT));
    const scan = site ? [this.#pdf.text(words.scan, width, { size: LEAFLET_TEXT })] : [];
    return column([this.masthead(width), rule(this.#pdf, width), space(10), column([...rules, ...scan], 9), space(16)]);
  }

  /** It is all on one page if it fits. If not, and in a book, the title has a page to itself. */
  pages(summary: string, entries: readonly Entry[], area: Size): Page[] {
    const width = Math.min(area.width, WIDEST_TEXT);
    const pageOf = (blocks: readonly Block[], down: number, isBare = false): Page => {
      const content = aligned(column(blocks, SECTION_GAP), area.width, CENTRE);
      return { content: column([space(Math.max(area.height - content.height, 0) * down), content]), isBare };
    };
    const fits = (blocks: readonly Block[]) => column(blocks, SECTION_GAP).height <= area.height;
    const title = this.#title(summary, width);
    const guides = [...this.#games].map(([game, illustrator]) => this.#guide(game, illustrator, width));
    const sections = (pagesBefore: number) => [...guides, this.#contents(entries, pagesBefore, width)];
    if (!this.#edition.book && fits([title, ...sections(1)])) return [pageOf([title, ...sections(1)], 0.4, true)];
    const count = 1 + grouped(sections(0), fits).length;
    return [pageOf([title], 0.35, true), ...grouped(sections(count), fits).map((blocks) => pageOf(blocks, 0))];
  }

  #title(summary: string, width: number): Block {
    const { title, subtitle = summary, author = "" } = this.#edition;
    const lines = [
      this.#pdf.text(title, width, { size: 30, isBold: true, align: CENTRE, lines: 3 }),
      this.#pdf.text(subtitle, width, { size: 13, align: CENTRE, lines: 3 }),
      this.#pdf.text(author, width, { size: 13, isBold: true, align: CENTRE, lines: 2 }),
    ];
    return column(lines, 10);
  }

  /** The rules, and the key to the glyphs. */
  #rules(game: string, { key }: Illustrator<Puzzle>, width: number, size: number): Block {
    const words = this.#edition.words.games[game];
    const entries = Object.entries(key).map(([name, drawing]) => {
      const [meaning, style] = [words.key[name], { size: size - 1.5 }];
      const text = this.#pdf.text(meaning, Math.min(this.#pdf.line(meaning, style).width + 1, width / 2), style);
      return this.#across([this.#pdf.picture(drawing, KEY_CELL), text], 5, CENTRE);
    });
    const lines = grouped(entries, (some) => row(some, 14).width <= width).map((some) =>
      aligned(this.#across(some, 14, CENTRE), width, this.#edition.isLeftwards ? RIGHT : LEFT),
    );
    return column([this.#pdf.text(words.rules, width, { size }), ...lines], 6);
  }

  /** How to play a game, with a solved example. */
  #guide(game: string, illustrator: Illustrator<Puzzle>, width: number): Block {
    const { words, labels } = this.#edition;
    const { puzzle, solution } = illustrator.example;
    const flattest = illustrator.drawPuzzle(puzzle, labels).reduce((a, b) => (b.height < a.height ? b : a));
    const answer = illustrator.drawAnswer(puzzle, solution, labels);
    const cell = Math.min(EXAMPLE_CELL, (width - SECTION_GAP) / (flattest.width + answer.width));
    const halves = [flattest, answer].map((drawing, half) => {
      const caption = [words.example, words.exampleAnswer][half];
      const text = this.#pdf.text(caption, drawing.width * cell, { size: 8.5, align: LEFT });
      return column([text, this.#pdf.picture(drawing, cell)], 4);
    });
    const heading = dotted([words.howToPlay, this.#games.size > 1 ? words.games[game].title : undefined]);
    return column([
      headingBlock(this.#pdf, heading, width),
      this.#rules(game, illustrator, width, TEXT),
      space(16),
      aligned(this.#across(halves, (width - row(halves).width) / 2, 0), width, CENTRE),
    ]);
  }

  #contents(entries: readonly Entry[], pagesBefore: number, width: number): Block {
    const { words, site } = this.#edition;
    const [start, end] = this.#edition.isLeftwards ? [RIGHT, LEFT] : [LEFT, RIGHT];
    const lines = entries.map(({ heading, puzzles = "", page }) =>
      this.#across([
        this.#pdf.text(heading, 0.52 * width, { size: TEXT, isBold: true, align: start }),
        this.#pdf.text(puzzles, 0.38 * width, { size: TEXT, align: start }),
        this.#pdf.text(`${pagesBefore + page}`, 0.1 * width, { size: TEXT, align: end }),
      ]),
    );
    const scan = site ? [space(14), this.#pdf.text(words.scan, width, { size: TEXT })] : [];
    return column([headingBlock(this.#pdf, words.contents, width), column(lines, 4), ...scan]);
  }

  /** A row in the order in which the language is read. */
  #across(blocks: readonly Block[], gap = 0, down = 0): Block {
    return row(this.#edition.isLeftwards ? blocks.toReversed() : blocks, gap, down);
  }
}
