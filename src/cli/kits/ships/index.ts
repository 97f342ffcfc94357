import { levelNamed } from "../../../games/contract/technique.js";
import { drawBoard } from "../../../games/ships/formats/board.js";
import { ships } from "../../../games/ships/index.js";
import { UNKNOWN, WATER, WRONG } from "../../../games/ships/rules/puzzle.js";
import type { ShipsTypes } from "../../../games/ships/rules/types.js";
import { reportShips } from "../../../games/ships/workbench/report.js";
import { shipsPrompts } from "../../../machines/prompts/ships.js";
import type { Kit } from "../kit.js";
import { controls } from "./controls.js";

export const shipsKit: Kit<ShipsTypes> = {
  game: ships,
  prompts: shipsPrompts,
  typedAnswers: `bI s marks row b, column i as ship, and bI w as water (b fills the row).
? is unknown, . water and S ship; < > ^ v are ends, + a middle, o a whole ship.`,
  drawBoard,
  glyphStyle: (glyph) =>
    glyph === UNKNOWN ? ["dim"] : glyph === WATER ? ["cyan"] : glyph === WRONG ? ["red", "bold"] : ["bold"],
  ending: ({ status }) => (status === "won" ? "Congratulations!" : "Oh no..."),
  asksInitials: true,
  controls,
  orderLike: ({ rows, columns, fleet, difficulty }) => ({
    size: `${columns.length}x${rows.length}`,
    fleet: `${fleet}`,
    difficulty: levelNamed(difficulty),
  }),
  solve: reportShips,
  illustrator: async () => (await import("../../../games/ships/look/print.js")).illustrator,
};
