import { createGrid } from "../../common/grid.js";
import { Refusal } from "../../common/refusal.js";
import type { Claims } from "../../contract/claims.js";
import { cellName } from "./labels.js";
import { rules } from "./rules.js";
import type { ShipsTypes } from "./types.js";

export const claims: Claims<ShipsTypes> = {
  of(view, command) {
    // Deciding on a move never looks at the solution, so the givens can stand in for it.
    const puzzle = { ...view, game: "ships", name: "", solution: view.givens } as const;
    const board = { ...createGrid(view, [...view.cells]), puzzle, fixed: view.givens.join("") };
    const move = rules.decide(board, command);
    if (!move || move instanceof Refusal || move.mark === "unknown") return [];
    return move.cells.map((cell) => ({ cell, value: move.mark }));
  },
  cycles: ({ type }) => type === "cycle",
  describe: (view, { cell, value }) => `${cellName(view, cell)} is ${value}`,
};
