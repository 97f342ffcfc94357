import type { SnapshotFrom } from "xstate";
import { drawBoard } from "../../../games/ships/formats/board.js";
import { ships } from "../../../games/ships/index.js";
import { lineName } from "../../../games/ships/labels.js";
import { UNKNOWN, WATER, WRONG } from "../../../games/ships/puzzle.js";
import type { ShipsTypes } from "../../../games/ships/types.js";
import { shipsPrompts } from "../../../machines/prompts/ships.js";
import type { Kit } from "../kit.js";
import { controls } from "./controls.js";
import { solveShips } from "./solve.js";

function prompt(snapshot: SnapshotFrom<typeof shipsPrompts>): string {
  const { view, line } = snapshot.context;
  if (snapshot.matches("confirmingFill")) return `Fill the rest of ${lineName(view, line)} with water? (y/n) `;
  return snapshot.matches("awaitingMark") ? "(s)hip or (w)ater? " : "Row,column or (q)uit: ";
}

export const shipsKit: Kit<ShipsTypes> = {
  game: ships,
  prompts: shipsPrompts,
  prompt,
  drawBoard,
  glyphStyle: (glyph) =>
    glyph === UNKNOWN ? ["dim"] : glyph === WATER ? ["cyan"] : glyph === WRONG ? ["red", "bold"] : ["bold"],
  ending: ({ status }) => (status === "won" ? "Congratulations!" : "Oh no..."),
  asksInitials: true,
  controls,
  solve: solveShips,
  print: async (...order) => (await import("./pdf.js")).printSheets(...order),
};
