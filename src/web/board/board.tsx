import { useMemo, useRef, useState } from "preact/hooks";
import { spriteOf } from "../../games/contract/look.js";
import { IconButton } from "../parts/icons.js";
import { AfterBoard, useRedraw } from "../parts/redraw.js";
import { useSize } from "../parts/size.js";
import { CellGrid } from "./cells.js";
import { Painting } from "./painting.js";
import { HOLD_MS, Pointers, type Touches } from "./pointers.js";
import type { BoardScene } from "./scene.js";
import { type Point, Viewport } from "./viewport.js";

interface BoardProps extends Omit<BoardScene, "pressed"> {
  readonly label: string;
  /** A screen reader's cursor, which is painted only while `showsCursor`. */
  readonly cursor: number;
  readonly showsCursor?: boolean;
  /** The cell to bring into sight, each time that it is another. */
  readonly focus?: number;
  /** For a board too large to fit: the size to give its cells, each time that it is another. 0 shows all that it can. */
  readonly cellSize?: number;
  /** Without them the board only pans and zooms. */
  readonly touches?: Touches;
}

const ZOOM_STEP = 1.3;

/** A board that is given its picture and what lies over it, and knows no rule. */
export function BoardCanvas({ label, showsCursor, focus, cellSize, touches, ...given }: BoardProps) {
  const { picture, look, cursor, pointed: [pointed] = [] } = given;
  const box = useRef<HTMLDivElement>(null);
  const [room, redraw] = [useSize(box), useRedraw()];
  const hasRoom = room.width * room.height > 0;
  const [viewport] = useState(() => new Viewport());
  const [pointers] = useState(() => new Pointers(viewport, redraw));
  pointers.touches = touches;
  pointers.isCovered = (cell) => spriteOf(picture, picture.cells[cell], look.blank).ground === "covered";
  const { pressed, holdAt } = pointers.feedback;
  const scene = { ...given, cursor: showsCursor ? cursor : undefined, pressed: touches && pressed };

  // Each of these moves the viewport when what it follows has changed, and else leaves it where the player put it.
  const follow = (changes: unknown[], move: () => unknown) => useMemo(() => hasRoom && move(), changes);
  follow([room, picture.width, picture.height], () => viewport.measure(room, picture));
  follow([hasRoom, picture.width, picture.height], () => viewport.bringIntoSight(focus ?? cursor, true));
  follow([room, cellSize], () => cellSize !== undefined && !viewport.fits && viewport.zoomTo(cellSize));
  follow(
    [room, cellSize, focus],
    () => focus !== undefined && viewport.bringIntoSight(focus, !viewport.isInSight(focus)),
  );
  follow([cursor, showsCursor], () => showsCursor && viewport.bringIntoSight(cursor));
  follow(
    [given.pointed],
    () => pointed !== undefined && !viewport.isInSight(pointed) && viewport.bringIntoSight(pointed),
  );

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (box.current as HTMLElement).getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function onPointer(event: PointerEvent): void {
    if (event.type === "pointerdown" && event.isTrusted)
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointers.take(event, pointOf(event));
  }

  function onWheel(event: WheelEvent): void {
    if (viewport.showsAll && !event.ctrlKey) return;
    event.preventDefault();
    const [x, y] = event.shiftKey ? [event.deltaY, event.deltaX] : [event.deltaX, event.deltaY];
    if (event.ctrlKey)
      viewport.zoomTo(viewport.cell - Math.sign(y) * Math.ceil(Math.min(Math.abs(y), 30) / 10), pointOf(event));
    else viewport.panBy({ x: -x, y: -y });
    redraw();
  }

  /** A screen reader clicks a cell with no pointer. A pointer's own click goes to the surface that captured it. */
  function onClick({ target, detail }: MouseEvent): void {
    const [, cell] = /^cell-(\d+)$/.exec((target as Element).id) ?? [];
    if (cell && detail === 0) touches?.press(Number(cell), "first");
  }

  const zoom = (by: number) => () => {
    viewport.zoomTo(viewport.cell * by);
    redraw();
  };

  return (
    <>
      {!viewport.fits && (
        <div class="zoom">
          <IconButton icon="plus" label="Zoom in" onClick={zoom(ZOOM_STEP)} />
          <IconButton icon="minus" label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
        </div>
      )}
      <div class="board" ref={box}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the grid inside is the control, and the page takes the keys. */}
        <div
          class="surface"
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onPointerUp={onPointer}
          onPointerCancel={onPointer}
          onWheel={onWheel}
          // A flick would otherwise leave the browser waiting to stop a scroll, which swallows the next tap.
          onTouchMove={(event) => event.preventDefault()}
          // The middle button chords. On Linux it would also paste the text that was selected last.
          onMouseUp={(event) => event.button === 1 && event.preventDefault()}
          onClick={onClick}
          onContextMenu={(event) => event.preventDefault()}
        >
          {hasRoom && <Painting scene={scene} viewport={viewport} room={room} />}
          {hasRoom && (
            <AfterBoard board={scene}>
              <CellGrid scene={scene} viewport={viewport} cursor={cursor} label={label} />
            </AfterBoard>
          )}
        </div>
        {holdAt && (
          <svg
            class="hold"
            viewBox="0 0 100 100"
            aria-hidden="true"
            style={{ left: `${holdAt.x}px`, top: `${holdAt.y}px`, "--hold": `${HOLD_MS}ms` }}
          >
            <circle cx="50" cy="50" r="45" pathLength="1" />
          </svg>
        )}
      </div>
    </>
  );
}
