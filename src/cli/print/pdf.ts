import { buffer } from "node:stream/consumers";
import { create, type Font } from "fontkit";
import PDFDocument from "pdfkit";
import { BLACK, type Drawing, flatten, placed } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import { UNPRINTABLE } from "../../games/common/words.js";
import { aligned, type Block, column, grouped, LEFT, RIGHT, row } from "./blocks.js";
import type { Edition } from "./edition.js";
import { isShapedWhole, type Run, runsLeftwards, runsOf, wordsOf } from "./scripts.js";

export interface TextStyle {
  readonly size: number;
  readonly isBold?: boolean;
  /** `LEFT`, `CENTRE` or `RIGHT`. Without it, lines begin on the side where their script does. */
  readonly align?: number;
  /** Text that needs more lines than this ends in an ellipsis. */
  readonly lines?: number;
}

export interface Fonts {
  readonly plain: Font;
  readonly bold: Font;
  /** The editor's choice, for every character that it has. It is thickened to stand for bold. */
  readonly own?: Font;
}

type Catalogued = { _root: { data: { ViewerPreferences: { data: { Direction?: string } } } } };

/** As shares of the font's size. */
const LINE_HEIGHT = 1.3;
const BASELINE = 1;
const THICKENING = 0.035;

const REPLACEMENT = "\ufffd";

/** Of a collection, the first font is taken. */
export function fontFrom(bytes: Uint8Array): Font {
  try {
    const opened = create(bytes as Parameters<typeof create>[0]);
    const font = "fonts" in opened ? opened.fonts[0] : opened;
    // A file that is cut short fails only when a glyph is read.
    if (font.type === "TTF" && font.layout("0").glyphs[0].path) return font;
  } catch {}
  throw new Refusal("this is not a whole TrueType or OpenType font");
}

/** A colour as a tint of black ink alone. A press would mix an RGB black from all four inks, and blur it. */
function inkOf(colour: string): [number, number, number, number] {
  const digits = (colour.length - 1) / 3;
  const green = Number.parseInt(colour.slice(1 + digits, 1 + 2 * digits), 16) / (16 ** digits - 1);
  return [0, 0, 0, Math.round(100 * (1 - green))];
}

/** A PDF being written, in points from the top left of the page. Its fonts are embedded, as a print shop asks. */
export class Pdf {
  /** The texts that were drawn with a character that no font has, and those that were cut short. */
  readonly unprintable = new Set<string>();
  readonly cut = new Set<string>();
  readonly #document: PDFKit.PDFDocument;
  readonly #fonts: Fonts;

  constructor({ width, height }: Size, fonts: Fonts, { title, author, isLeftwards }: Edition) {
    this.#fonts = fonts;
    this.#document = new PDFDocument({
      size: [width, height],
      margin: 0,
      autoFirstPage: false,
      displayTitle: isLeftwards,
      info: { Title: title, ...(author && { Author: author }), Creator: "BattleSweeper" },
    });
    // A viewer then shows spreads from right to left, and prints a booklet that folds on the right. pdfkit has no option for it.
    if (isLeftwards) (this.#document as unknown as Catalogued)._root.data.ViewerPreferences.data.Direction = "R2L";
    // pdfkit takes an open font as well as a file, though its types do not say so.
    for (const [name, font] of Object.entries(fonts)) if (font) this.#document.registerFont(name, font as never);
  }

  addPage(): void {
    this.#document.addPage();
  }

  /** Lists the current page in the reader's side bar. */
  bookmark(title: string): void {
    this.#document.outline.addItem(title);
  }

  /** The same block, which opens an address when it is clicked. */
  linked(block: Block, url: string): Block {
    const draw = (x: number, y: number) => {
      block.draw(x, y);
      this.#document.link(x, y, block.width, block.height, url);
    };
    return { ...block, draw };
  }

  /** One line of text, however wide. */
  line(text: string, style: TextStyle, isLeftwards = runsLeftwards(text)): Block {
    const printable = text.normalize().replace(/[^ -~]/gu, this.#orReplacement);
    const runs = runsOf(printable, isLeftwards, (character) => this.#fontOf(character, style));
    return { ...row(runs.map((run) => this.#run(run, style))), height: style.size * LINE_HEIGHT };
  }

  /** Text wrapped to a width. It may have several paragraphs. */
  text(text: string, width: number, style: TextStyle): Block {
    const isLeftwards = runsLeftwards(text);
    const lineOf = (pieces: readonly string[]) => this.line(pieces.join("").trim(), style, isLeftwards);
    const fits = (pieces: readonly string[]) => lineOf(pieces).width <= width;
    const linesOf = (paragraph: string) =>
      grouped(
        wordsOf(paragraph).flatMap((word) => (fits([word]) ? word : [...word])),
        fits,
      );
    const all = text.split("\n").flatMap(linesOf);
    const lines = all.slice(0, style.lines);
    const isCut = lines.length < all.length;
    if (isCut) {
      const [kept] = grouped([...all[lines.length - 1].join("")], (characters) => fits([...characters, "…"]));
      lines[lines.length - 1] = [...(kept ?? []), "…"];
    }
    const along = style.align ?? (isLeftwards ? RIGHT : LEFT);
    const block = column(lines.map((pieces) => aligned(lineOf(pieces), width, along)));
    const draw = (x: number, y: number) => {
      if (isCut) this.cut.add(text);
      if (text.normalize().replace(/[^ -~\n]/gu, this.#orReplacement) !== text.normalize()) this.unprintable.add(text);
      block.draw(x, y);
    };
    return { ...block, draw };
  }

  /** A drawing, with cells of this width. */
  picture({ width, height, shapes }: Drawing, cell = 1): Block {
    const document = this.#document;
    const draw = (x: number, y: number) => {
      for (const shape of flatten(placed(shapes, x, y, cell))) {
        if ("numeral" in shape) {
          const { size, isLight } = shape;
          const numeral = this.#run({ text: `${shape.numeral}`, font: isLight ? "plain" : "bold" }, { size });
          numeral.draw(shape.x - numeral.width / 2, shape.y - size * BASELINE);
          continue;
        }
        const ink = inkOf(shape.colour);
        document.save().transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
        if (shape.weight) document.lineWidth(shape.weight).strokeColor(ink).path(shape.path).stroke();
        else document.fillColor(ink).path(shape.path).fill();
        document.restore();
      }
    };
    return { width: width * cell, height: height * cell, draw };
  }

  finish(): Promise<Uint8Array> {
    this.#document.end();
    return buffer(this.#document);
  }

  #run(run: Run<keyof Fonts>, { size, isBold }: TextStyle): Block {
    const styled = () => this.#document.font(run.font).fontSize(size);
    const shaping = isShapedWhole(run) ? { features: [] } : {};
    const draw = (x: number, y: number) => {
      const stroke = isBold && run.font === "own";
      if (stroke) this.#document.lineWidth(size * THICKENING).strokeColor(inkOf(BLACK));
      const options = { ...shaping, fill: true, stroke, lineBreak: false, baseline: "alphabetic" } as const;
      styled()
        .fillColor(inkOf(BLACK))
        .text(run.text, x, y + size * BASELINE, options);
    };
    return { width: styled().widthOfString(run.text, shaping), height: size * LINE_HEIGHT, draw };
  }

  #has(font: keyof Fonts, character: string): boolean {
    return this.#fonts[font]?.hasGlyphForCodePoint(character.codePointAt(0) as number) === true;
  }

  #fontOf(character: string, { isBold }: TextStyle): keyof Fonts {
    return this.#has("own", character) ? "own" : isBold && this.#has("bold", character) ? "bold" : "plain";
  }

  readonly #orReplacement = (character: string): string =>
    character.search(UNPRINTABLE) < 0 && (this.#has("own", character) || this.#has("plain", character))
      ? character
      : REPLACEMENT;
}
