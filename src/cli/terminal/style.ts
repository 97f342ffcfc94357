import picocolors from "picocolors";
import { type BoardStyle, PLAIN_STYLE } from "../../games/common/board-style.js";
import type { Style } from "../../games/contract/terminal.js";
import { usesColour } from "./output.js";

const colours = picocolors.createColors(true);
const EMPHASES = ["bold", "dim", "italic", "underline", "inverse"] as const;

/** Without colour, the emphases remain. */
export function styled(text: string, style: Style, hasColour: boolean): string {
  let result = text;
  for (const part of style) {
    if (typeof part === "object")
      result = hasColour ? `\x1b[38;5;${part.ink};48;5;${part.ground}m${result}\x1b[39;49m` : result;
    else if (hasColour || (EMPHASES as readonly string[]).includes(part)) result = colours[part](result);
  }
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
