import { useRef } from "preact/hooks";
import type { Board } from "../../../app/inspector/moment.js";
import { LETTERED_ROWS } from "../../../games/common/labels.js";
import { Painting } from "../../board/painting.js";
import { CELL, Viewport } from "../../board/viewport.js";
import { useSize } from "../../parts/size.js";
import { Pane, scrolling } from "./pane.js";

/** Room for the labels and the clues. */
const MARGINS = 50;
/** Of a board that is larger than this, the part around its last change is shown. */
const LARGEST_SIDE = 1100;

/** The board, as the browser version paints it. One that needs more room than the pane has is scaled down. */
function Drawing({ picture, overlay, blank, valueGlyphs, labels, changed }: NonNullable<Board["drawing"]>) {
  const frame = useRef<HTMLDivElement>(null);
  const pane = useSize(frame);
  const sideFor = (cells: number, given: number) =>
    Math.max(given, Math.min(cells * CELL.least + MARGINS, LARGEST_SIDE));
  const room = { width: sideFor(picture.width, pane.width), height: sideFor(picture.height, pane.height) };
  const viewport = new Viewport();
  viewport.measure(room, picture);
  viewport.zoomTo(0);
  viewport.bringIntoSight(changed[0] ?? 0, true);
  const look = { blank, valueGlyphs, labels: { ...LETTERED_ROWS, line: (_: unknown, line: number) => labels[line] } };
  // What the page lights up matters more than what changed before that.
  const pointed = overlay?.lit || overlay?.targets || overlay?.clash ? [] : changed;
  return (
    <div ref={frame} class="drawing" role="img" aria-label="The board" data-cells={picture.cells.join("")}>
      <Painting scene={{ look, picture, overlay, pointed }} viewport={viewport} room={room} />
    </div>
  );
}

export const BoardPane = ({ board }: { board?: Board }) => (
  <Pane name="Board" note={board?.caption}>
    {board?.drawing && <Drawing {...board.drawing} />}
    <p {...scrolling("What the player is told")} class="told">
      {board ? board.words.join(" ") : "No board is on show."}
    </p>
  </Pane>
);
