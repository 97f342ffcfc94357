import type { Game } from "../../games/contract/game.js";
import type { Area, Span } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import { terminalLookOf } from "../terminal/look.js";
import { WIDE_SCREEN } from "./layout.js";
import type { BoardPane } from "./pane.js";
import { drawScene, type Scene } from "./scene.js";
import type { Binding, Surroundings } from "./screen.js";

/** A lesson has more to say than a game, so where its words go under the board, large cells must leave them these rows. */
const WORD_ROWS = 7;
/** The rows of the title, the labels and the gaps around a board. */
const TRIM_ROWS = 5;

/** What a lesson or a drill shows. */
export interface Teaching extends Pick<Scene, "view" | "overlay" | "headline" | "earlier" | "showsCursor"> {
  readonly game: Game;
  readonly title: string;
  readonly place: string;
  readonly message: readonly Span[];
}

export function drawTeaching(pane: BoardPane, { hasColour }: Surroundings, teaching: Teaching, area: Area) {
  const { game, view, title, place } = teaching;

  const isBeside = area.width >= WIDE_SCREEN;
  const rowsLeft = (cell: Area) => area.height - TRIM_ROWS - cell.height * view.height;
  const cellSizes = terminalLookOf(game).cellSizes.filter(
    (cell) => isBeside || cell.height === 1 || rowsLeft(cell) >= WORD_ROWS,
  );
  const scene: Scene = {
    ...teaching,
    title: [span(title, "bold"), span(`  ${place}`, "dim")],
    cellSizes,
    isSpaced: true,
    hasColour,
  };
  return drawScene(pane, scene, area);
}

export const readingKey = ({ read }: Surroundings, title: string, lines: readonly string[]): Binding => ({
  keys: ["e"],
  help: "read all of the words",
  run: () => read({ title, lines }),
});
