import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../games/common/grid.js";
import { spriteOf } from "../../games/contract/look.js";
import { IconButton } from "../parts/icons.js";
import { useRedraw } from "../parts/redraw.js";
import { CellGrid } from "./cells.js";
import type { BoardScene } from "./painter.js";
import { Painter } from "./painter.js";
import type { Touches } from "./pointers.js";
import { HOLD_MS, Pointers } from "./pointers.js";
import type { Point } from "./viewport.js";
import { Viewport } from "./viewport.js";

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
  const [box, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [room, setRoom] = useState<Size>();
  const [{ pressed, holdAt }, show] = useState<{ pressed?: number; holdAt?: Point }>({});
  const moved = useRedraw();
  const { picture, look, cursor } = given;
  const scene = { ...given, cursor: showsCursor ? cursor : undefined, pressed: touches && pressed };
  const latest = useRef({ touches, picture, look });
  latest.current = { touches, picture, look };

  const { viewport, pointers, darkness } = useMemo(() => {
    const viewport = new Viewport();
    const pointers = new Pointers({
      viewport,
      touches: () => latest.current.touches,
      height: () => latest.current.picture.height,
      isCovered: (cell) =>
        spriteOf(latest.current.picture, latest.current.picture.cells[cell], latest.current.look.blank).ground ===
        "covered",
      show: (next) => show((last) => (last.pressed === next.pressed && last.holdAt === next.holdAt ? last : next)),
      moved,
    });
    return { viewport, pointers, darkness: matchMedia("(prefers-color-scheme: dark)") };
  }, []);
  const painter = useRef<Painter>(undefined);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    darkness.onchange = moved;
    return () => observer.disconnect();
  }, []);

  useMemo(() => {
    if (!room) return;
    const isFirst = viewport.cell === 0;
    viewport.measure(
      room,
      { width: picture.width, height: picture.height, hasClues: picture.clues !== undefined },
      matchMedia("(pointer: coarse)").matches,
    );
    if (isFirst) viewport.bringIntoSight(focus ?? cursor, true);
  }, [room, picture.width, picture.height]);
  useMemo(() => room && cellSize !== undefined && !viewport.fits && viewport.zoomTo(cellSize), [cellSize, room]);
  useMemo(
    () => room && focus !== undefined && viewport.bringIntoSight(focus, !viewport.isInSight(focus)),
    [focus, room, cellSize],
  );
  useMemo(() => room && showsCursor && viewport.bringIntoSight(cursor), [cursor, showsCursor]);
  useMemo(
    () =>
      room &&
      given.pointed?.length &&
      !viewport.isInSight(given.pointed[0]) &&
      viewport.bringIntoSight(given.pointed[0]),
    [given.pointed],
  );

  useLayoutEffect(() => {
    if (!room || !canvas.current || room.width * room.height === 0) return;
    painter.current ??= new Painter(canvas.current);
    painter.current.paint(scene, viewport, room, `${darkness.matches}`);
  });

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
    moved();
  }

  /** A screen reader clicks a cell with no pointer. A pointer's own click goes to the surface that captured it. */
  function onClick({ target, detail }: MouseEvent): void {
    const [, cell] = /^cell-(\d+)$/.exec((target as Element).id) ?? [];
    if (cell && detail === 0) touches?.press(Number(cell), "first");
  }

  const zoom = (by: number) => () => {
    viewport.zoomTo(viewport.cell * by);
    moved();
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
          onClick={onClick}
          onContextMenu={(event) => event.preventDefault()}
        >
          <canvas ref={canvas} />
          {room && <CellGrid scene={scene} viewport={viewport} cursor={cursor} label={label} />}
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
