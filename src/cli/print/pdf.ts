import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { type Font, openSync } from "fontkit";
import PDFDocument from "pdfkit";
import { BLACK, flatten, type Group } from "../../games/common/drawing.js";
import { UNPRINTABLE } from "../../games/common/words.js";

export interface TextStyle {
  readonly size: number;
  readonly isBold?: boolean;
  readonly colour?: string;
  readonly align?: "left" | "center" | "right";
  /** Text that needs more lines than this ends in an ellipsis. */
  readonly lines?: number;
}

/** Scripts that run left to right and need no shaping. */
const SCRIPTS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]/u;
const REPLACEMENT = "\ufffd";

const openFont = (name: string) =>
  openSync(createRequire(import.meta.filename).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)) as Font;

/** A PDF being written, in points from the top left of the page. Its fonts are embedded, as a print shop asks. */
export class Pdf {
  readonly #document: PDFKit.PDFDocument;
  readonly #fonts = { plain: openFont("DejaVuSansCondensed"), bold: openFont("DejaVuSansCondensed-Bold") };

  constructor(size: { width: number; height: number }, title: string) {
    this.#document = new PDFDocument({
      size: [size.width, size.height],
      margin: 0,
      autoFirstPage: false,
      info: { Title: title, Creator: "BattleSweeper" },
    });
    // pdfkit takes an open font as well as a file, though its types do not say so.
    for (const [name, font] of Object.entries(this.#fonts)) this.#document.registerFont(name, font as never);
  }

  addPage(): void {
    this.#document.addPage();
  }

  /** Lists the current page in the reader's side bar. */
  bookmark(title: string): void {
    this.#document.outline.addItem(title);
  }

  /** The characters of a text that `write` replaces. */
  unprintableIn(text: string): string[] {
    return [...new Set(text.normalize())].filter((character) => !this.#canPrint(character));
  }

  widthOf(text: string, style: TextStyle): number {
    return this.#styled(style).widthOfString(this.#printable(text));
  }

  /** Whether the text fits in the lines that its style allows. */
  fits(text: string, width: number, style: TextStyle): boolean {
    if (this.widthOf(text, style) <= width) return true;
    const height = this.#styled(style).heightOfString(this.#printable(text), { width });
    return Math.round(height / this.#document.currentLineHeight(true)) <= (style.lines ?? Infinity);
  }

  /** Wraps the text in a column, and returns where the next line would begin. */
  write(text: string, x: number, y: number, width: number, style: TextStyle): number {
    const document = this.#styled(style).fillColor(style.colour ?? BLACK);
    const limit = style.lines && { height: (style.lines + 0.5) * document.currentLineHeight(true), ellipsis: true };
    return document.text(this.#printable(text), x, y, { width, align: style.align, ...limit }).y;
  }

  draw(group: Group): void {
    const document = this.#document;
    for (const shape of flatten(group)) {
      if ("numeral" in shape) {
        const digits = `${shape.numeral}`;
        const left = shape.x - this.#styled({ size: shape.size, isBold: true }).widthOfString(digits) / 2;
        document.fillColor(BLACK).text(digits, left, shape.y, { lineBreak: false, baseline: "alphabetic" });
        continue;
      }
      document.save().transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
      if (shape.weight) document.lineWidth(shape.weight).strokeColor(shape.colour).path(shape.path).stroke();
      else document.fillColor(shape.colour).path(shape.path).fill();
      document.restore();
    }
  }

  finish(): Promise<Uint8Array> {
    this.#document.end();
    return buffer(this.#document);
  }

  #styled({ size, isBold }: TextStyle): PDFKit.PDFDocument {
    return this.#document.font(isBold ? "bold" : "plain").fontSize(size);
  }

  #canPrint(character: string): boolean {
    const point = character.codePointAt(0) as number;
    return (
      SCRIPTS.test(character) &&
      character.search(UNPRINTABLE) < 0 &&
      Object.values(this.#fonts).every((font) => font.hasGlyphForCodePoint(point))
    );
  }

  #printable(text: string): string {
    return text.normalize().replace(/[^ -~]/gu, (character) => (this.#canPrint(character) ? character : REPLACEMENT));
  }
}
