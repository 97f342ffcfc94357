import { type Drawing, flatten, placed, WHITE } from "./drawing.js";
import { printable } from "./words.js";

/** In pixels. */
const CELL = 32;
const MARGIN = 12;

const rounded = (value: number) => Number(value.toFixed(2));

/** XML has no way to write a control code or a non-character, even as a reference. */
export const escaped = (text: string) =>
  printable(text)
    .replace(/\p{Noncharacter_Code_Point}/gu, "\ufffd")
    .replace(/[<>&"']/g, (special) => `&#${special.charCodeAt(0)};`);

/** A picture that stands alone, on white so that it reads on a dark page too. The title is what a screen reader says. */
export function toSvg(drawing: Drawing, title: string): string {
  const [width, height] = [drawing.width, drawing.height].map((cells) => Math.ceil(cells * CELL + 2 * MARGIN));
  const elements = [...flatten(placed(drawing.shapes, MARGIN, MARGIN, CELL))].map((shape) => {
    const [x, y] = [rounded(shape.x), rounded(shape.y)];
    if ("numeral" in shape) {
      const font = `font-size="${rounded(shape.size)}"${shape.isLight ? ' font-weight="normal"' : ""}`;
      return `<text x="${x}" y="${y}" ${font}>${escaped(`${shape.numeral}`)}</text>`;
    }
    const paint = shape.weight
      ? `fill="none" stroke="${shape.colour}" stroke-width="${shape.weight}"`
      : `fill="${shape.colour}"`;
    return `<path transform="translate(${x} ${y}) scale(${rounded(shape.scale)})" d="${shape.path}" ${paint}/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${WHITE}"/>`,
    `<g font-family="'DejaVu Sans Condensed', Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">`,
    ...elements,
    "</g>",
    "</svg>\n",
  ].join("\n");
}
