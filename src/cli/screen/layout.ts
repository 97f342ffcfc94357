import type { Size } from "../../games/common/grid.js";
import { clamp } from "../../games/common/lists.js";
import type { Area, Tiling } from "../../games/contract/terminal.js";
import { rowWidth } from "./frame.js";
import type { Margins } from "./pane.js";
import { GUTTER, type Window } from "./pane.js";

/** On a screen this wide, words go beside the board. */
export const WIDE_SCREEN = 100;
const PANEL = { least: 42, most: 56 };
const PANEL_GAP = 3;
/** Words under the board get at least these rows, and this width if the screen has it. */
const MESSAGE = { rows: 4, width: 76 };
/** On a narrower screen the board needs all the room. */
const LEAST_WIDTH_FOR_ASIDE = 56;

/** Where things go. It depends on no message, so the board never shifts when one comes. */
export interface Layout {
  /** The block that holds everything, with the title on its first row. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly board: Window;
  /** Beside the board: the legend and, if `hasWords`, the message. Its width is 0 if there is no room for it. */
  readonly panel: { readonly x: number; readonly width: number; readonly hasWords: boolean };
  /** Whether there is a blank row over the board, and one under it. */
  readonly isAiry: boolean;
}

interface Contents {
  readonly size: Size;
  readonly margins: Margins;
  readonly aside: Tiling["aside"];
  readonly cellSizes: readonly Area[];
  readonly rowsUnder: number;
}

/** Gives the board the largest cells with which all of it shows, or else scrolls it. */
export function layOut({ size, margins, aside = () => [], cellSizes, rowsUnder }: Contents, area: Area): Layout {
  const gutters = margins.right ? 2 * GUTTER : GUTTER + 1;
  const chrome = 1 + (margins.below ? 2 : 1) + rowsUnder;
  const messageRows = area.height >= 12 ? MESSAGE.rows - Number(rowsUnder > 0) : Number(area.height >= 6);
  const plans = cellSizes.flatMap((cell) =>
    (area.width >= WIDE_SCREEN ? [true, false] : [false]).map((hasWords) => {
      const legend = area.width >= LEAST_WIDTH_FOR_ASIDE ? Math.max(0, ...aside(cell).map(rowWidth)) : 0;
      const panel = hasWords ? Math.max(legend, PANEL.least) : legend;
      // Large cells are a luxury, taken only where they leave room to breathe.
      const taken = chrome + (hasWords ? 0 : messageRows) + (cell.height > 1 ? 2 + (hasWords ? 0 : rowsUnder) : 0);
      const width = Math.floor((area.width - gutters - (panel && panel + PANEL_GAP)) / cell.width);
      const height = Math.floor((area.height - taken) / cell.height);
      return {
        cell,
        hasWords,
        panel,
        shown: { width: clamp(width, 1, size.width), height: clamp(height, 1, size.height) },
      };
    }),
  );
  const cellsShown = ({ shown }: (typeof plans)[0]) => shown.width * shown.height;
  const { cell, hasWords, panel, shown } = plans.reduce((best, plan) =>
    cellsShown(plan) > cellsShown(best) ? plan : best,
  );

  const boardWidth = gutters + shown.width * cell.width;
  const panelWidth = hasWords
    ? clamp(area.width - boardWidth - PANEL_GAP - 2, panel, Math.max(PANEL.most, panel))
    : panel;
  const used = boardWidth + (panelWidth && panelWidth + PANEL_GAP);
  const width = Math.min(Math.max(used, MESSAGE.width), area.width - Number(area.width > 2) * 2);
  const spare = area.height - chrome - shown.height * cell.height - (hasWords ? 0 : messageRows);
  const isAiry = spare >= 2;
  // Words under the board may run long, so there the spare rows go mostly to them.
  const y = isAiry ? Math.floor(Math.max(spare - (hasWords ? 2 : 6), 0) / 2) : 0;
  const boardX = Math.max((area.width - used) >> 1, 0);
  return {
    x: (area.width - width) >> 1,
    y,
    width,
    board: { x: boardX, y: y + 1 + Number(isAiry), cell, shown },
    panel: { x: boardX + boardWidth + PANEL_GAP, width: panelWidth, hasWords },
    isAiry,
  };
}
