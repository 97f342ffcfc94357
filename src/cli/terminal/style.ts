import picocolors from "picocolors";
import { type BoardStyle, PLAIN_STYLE } from "../../games/board-style.js";
import { usesColour } from "./output.js";

const colours = picocolors.createColors(true);
const EMPHASES = ["bold", "dim", "underline", "inverse"] as const;

/** Only the terminal's own colours are used, and never black, white or yellow text, so any background will do. */
type Colour = "red" | "green" | "blue" | "blueBright" | "magenta" | "cyan";
export type Style = readonly ((typeof EMPHASES)[number] | Colour)[];

/** Without colour, the emphases remain. */
export function styled(text: string, style: Style, hasColour: boolean): string {
  let result = text;
  for (const part of style)
    if (hasColour || (EMPHASES as readonly string[]).includes(part)) result = colours[part](result);
  return result;
}

/** The typed screens are styled on a terminal alone. */
export const tinted = (text: string, style: Style): string => (usesColour() ? styled(text, style, true) : text);

export const boardStyleFor = (styleOf: (glyph: string) => Style): BoardStyle =>
  !usesColour()
    ? PLAIN_STYLE
    : {
        cell: (padded, glyph) => tinted(padded, styleOf(glyph)),
        label: (padded) => tinted(padded, ["dim"]),
        count: (padded) => tinted(padded, ["bold"]),
      };
