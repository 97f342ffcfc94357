import type { Paragraph } from "../../app/pages/page.js";
import { placeOf } from "../../games/common/grid.js";
import { drawCells } from "../../games/common/lettered-grid.js";
import { memoized } from "../../games/common/lists.js";
import type { Game } from "../../games/contract/game.js";
import type { Sprite } from "../../games/contract/look.js";
import { spriteOf } from "../../games/contract/look.js";
import type { Span, Style, TerminalLook, Tile } from "../../games/contract/terminal.js";
import { asText } from "./tables.js";

const GROUNDS: Record<Sprite["ground"], Tile["ground"][]> = {
  // Each is chequered, so that the grid shows without lines.
  covered: [
    [237, 240],
    [238, 241],
  ],
  open: [
    [255, 153],
    [254, 153],
  ],
  water: [
    [24, 31],
    [24, 31],
  ],
  wrong: [
    [160, 160],
    [160, 160],
  ],
};

/** The terminal look of a game that has none of its own. It shows the glyphs as they are. */
const plainLook = memoized(
  ({ look }: Game): TerminalLook => ({
    cellSizes: [
      { width: 7, height: 3 },
      { width: 5, height: 2 },
      { width: 3, height: 1 },
    ],
    tiling: (_, picture) => ({
      tile(cell) {
        const [glyph, [row, column], isGiven] = [
          picture.cells[cell],
          placeOf(picture, cell),
          picture.given?.includes(cell),
        ];
        const { ground, text = glyph } = spriteOf(picture, glyph, look.blank);
        const isLight = ground === "open";
        return {
          face: text,
          ink: isLight ? (isGiven ? 232 : 21) : 250,
          ground: GROUNDS[ground][(row + column) % 2],
          isLight,
          isMark: !isGiven && glyph !== look.blank,
          isBroken: picture.broken?.includes(cell),
          emphasis: isGiven ? ["bold"] : [],
        };
      },
    }),
    mouseHelp: "Mouse: a click does what the first key does, and a right click what the second does.",
    drawBoard(view, styles) {
      const { clues = [], counter, warning, ...picture } = look.picture(view);
      const lines = clues.map(({ text }, line) => `${look.labels.line(view, line)}: ${text}`).join("  ");
      return drawCells(picture, styles) + asText([lines, counter, warning].flatMap((text) => text || []));
    },
  }),
);

export const terminalLookOf = (game: Game): TerminalLook => game.terminal ?? plainLook(game);

const TONES: Record<NonNullable<Paragraph["tone"]>, Style> = {
  strong: ["bold"],
  quiet: ["dim"],
  good: ["green", "bold"],
  bad: ["red", "bold"],
  note: ["magenta", "bold"],
};

export const spanOf = ({ text, tone, style }: Paragraph & Span): Span => ({ text, style: tone ? TONES[tone] : style });
