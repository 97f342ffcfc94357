import { type BoardStyle, PLAIN_STYLE } from "../../common/board-style.js";
import { toRows } from "../../common/grid.js";
import type { TextFormat } from "../../contract/format.js";
import { lineLabels } from "../rules/labels.js";
import { isStandard, type ShipsPuzzle, type ShipsView, type Tally, talliesOf, viewOf } from "../rules/puzzle.js";
import { omitsSolution } from "../solver/solve.js";
import { magazine } from "./magazine.js";
import { tallyLists } from "./tally-lists.js";

const tallyText = (tally: Tally): string => `${tally ?? "-"}`;

/** The board as the typed game prints it. */
export function drawBoard(view: ShipsView, styles: BoardStyle = PLAIN_STYLE): string {
  const labels = lineLabels(view);
  const tallies = talliesOf(view).map(tallyText);
  const cellWidth = Math.max(...[...labels, ...tallies].map((text) => text.length));
  const labelWidth = labels[view.height - 1].length;
  const line = (label: string, cells: string[], style: (padded: string, text: string) => string) =>
    `${styles.label(label.padEnd(labelWidth))}   ${cells.map((text) => style(text.padStart(cellWidth), text)).join(" ")}`;
  const rows = toRows(view.cells, view.width).map(
    (cells, row) => `${line(labels[row], cells, styles.cell)}   ${styles.count(tallies[row].padStart(cellWidth))}`,
  );
  const blocks = [
    line("", tallies.slice(view.height), styles.count),
    rows.join("\n"),
    line("", labels.slice(view.height), styles.label),
    ...(isStandard(view) ? [] : [`fleet: ${view.fleet.join(" ")}`]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export const board: TextFormat<ShipsPuzzle> = {
  ...magazine,
  name: "board",
  extension: "txt",
  write: (puzzle) => drawBoard(viewOf(puzzle)),
  omits: omitsSolution,
  variants: [tallyLists],
};
