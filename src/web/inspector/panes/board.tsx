import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../../../app/inspector/moment.js";
import type { Size } from "../../../games/common/grid.js";
import { LETTERED_ROWS } from "../../../games/common/labels.js";
import { Painter } from "../../board/painter.js";
import { Viewport } from "../../board/viewport.js";
import { useSize } from "../size.js";
import { Pane, scrolling } from "./pane.js";

/** The painter's smallest cell, and room for its margins. A board that needs more than the pane is scaled down. */
const [LEAST_CELL, MARGINS] = [10, 50];
/** Of a board that is larger than this, the part around its last change is shown. */
const LARGEST_SIDE = 1100;

/** The board, as the browser version paints it. */
function Drawing({ picture, overlay, blank, valueGlyphs, labels, changed }: NonNullable<Board["drawing"]>) {
  const [frame, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const painter = useRef<Painter>(undefined);
  const pane = useSize(frame);
  const darkness = useMemo(() => matchMedia("(prefers-color-scheme: dark)"), []);
  const [isDark, setDark] = useState(darkness.matches);
  darkness.onchange = () => setDark(darkness.matches);

  useLayoutEffect(() => {
    if (pane.width * pane.height === 0) return;
    const sideFor = (cells: number, given: number) =>
      Math.max(given, Math.min(cells * LEAST_CELL + MARGINS, LARGEST_SIDE));
    const room = { width: sideFor(picture.width, pane.width), height: sideFor(picture.height, pane.height) };
    const viewport = new Viewport();
    viewport.measure(room, { ...picture, hasClues: picture.clues !== undefined }, false);
    viewport.zoomTo(0);
    viewport.bringIntoSight(changed[0] ?? 0, true);
    const look = { blank, valueGlyphs, labels: { ...LETTERED_ROWS, line: (_: Size, line: number) => labels[line] } };
    // What the page lights up matters more than what changed before that.
    const pointed = overlay?.lit || overlay?.targets || overlay?.clash ? [] : changed;
    painter.current ??= new Painter(canvas.current as HTMLCanvasElement);
    painter.current.paint({ look, picture, overlay, pointed }, viewport, room, `${isDark}`);
  }, [picture, pane, isDark]);

  return (
    <div ref={frame} class="drawing">
      <canvas ref={canvas} role="img" aria-label="The board" data-cells={picture.cells.join("")} />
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
