import type { Game } from "../../games/game.js";
import { type Area, type Span, span, wrapped } from "./frame.js";
import { MESSAGE, PANEL, WIDE_SCREEN } from "./layout.js";
import type { BoardPane } from "./pane.js";
import { drawScene, type Scene } from "./scene.js";
import type { Binding, Surroundings } from "./screen.js";

/** A lesson has more to say than a game, so where its words go under the board, large cells must leave them these rows. */
const WORD_ROWS = 7;
/** The rows of the title, the labels and the gaps around a board. */
const TRIM_ROWS = 5;

/** What a lesson or a drill shows. */
export interface Teaching extends Pick<Scene, "view" | "overlay" | "earlier" | "showsCursor"> {
  readonly game: Game;
  readonly title: string;
  readonly place: string;
  readonly headline?: Span;
  readonly message: readonly Span[];
}

/** As many of the words as fit, with blank rows between them if those fit too. */
function wordsWithin({ width, height }: Area, { headline, earlier = [], message }: Teaching): Span[] {
  const from = (first: number) => [...(headline ? [headline] : []), ...earlier.slice(first), ...message];
  const spaced = from(0).flatMap((paragraph, index) => (index > 0 ? [span(""), paragraph] : [paragraph]));
  const choices = [spaced, ...earlier.map((_, first) => from(first))];
  return choices.find((words) => wrapped(words, width).length <= height) ?? from(earlier.length);
}

export function drawTeaching(pane: BoardPane, { kitOf, hasColour }: Surroundings, teaching: Teaching, area: Area) {
  const { game, view, title, place, overlay, showsCursor } = teaching;
  const { controls } = kitOf(game);
  const isBeside = area.width >= WIDE_SCREEN;
  const rowsLeft = (cell: Area) => area.height - TRIM_ROWS - cell.height * view.height;
  const cellSizes = controls.cellSizes.filter((cell) => isBeside || cell.height === 1 || rowsLeft(cell) >= WORD_ROWS);
  const room = isBeside
    ? { width: PANEL.least, height: Math.floor(area.height * 0.4) }
    : { width: Math.min(area.width - 2, MESSAGE.width), height: rowsLeft(cellSizes[0]) };
  const scene: Scene = {
    title: [span(title, "bold"), span(`  ${place}`, "dim")],
    controls: { ...controls, cellSizes },
    message: wordsWithin(room, teaching),
    view,
    overlay,
    showsCursor,
    hasColour,
  };
  return drawScene(pane, scene, area);
}

export const readingKey = ({ read }: Surroundings, title: string, lines: readonly string[]): Binding => ({
  keys: ["e"],
  help: "read all of the words",
  run: () => read({ title, lines }),
});
