import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../games/common/grid.js";
import type { Picture } from "../../games/contract/look.js";
import { useRedraw } from "../parts/redraw.js";
import { paintMargins } from "./margins.js";
import { type BoardScene, facesOf } from "./scene.js";
import { type Palette, tileOf } from "./tile.js";
import type { Viewport } from "./viewport.js";

interface Painted {
  readonly scene: BoardScene;
  readonly viewport: Viewport;
  readonly room: Size;
}

/** Each kind of cell is painted once, on a tile, and a move repaints only the cells that it changed. */
function painterOn(canvas: HTMLCanvasElement) {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = getComputedStyle(canvas);
  const colour: Palette = (name) => style.getPropertyValue(`--${name}`);
  const tiles = new Map<string, HTMLCanvasElement>();
  /** The key of the face that each cell has on the canvas. */
  const painted = new Map<number, string>();
  /** What the tiles, the cells and the margins were last painted for. */
  let last: { tiles?: string; cells?: string; margins?: string; sprites?: Picture["sprites"] } = {};

  return ({ scene, viewport, room }: Painted, isDark: boolean) => {
    const [{ picture, overlay, cursor }, { across, down, cell }, scale] = [scene, viewport, devicePixelRatio];
    const pixels = (length: number) => Math.round(length * scale);
    const now = {
      tiles: `${isDark} ${cell} ${scale}`,
      cells: JSON.stringify([across, down]),
      margins: JSON.stringify([picture.clues, overlay?.lines, cursor]),
      sprites: picture.sprites,
    };
    if (now.tiles !== last.tiles || now.sprites !== last.sprites) tiles.clear();
    const isAfresh = now.cells !== last.cells || tiles.size === 0;
    if (isAfresh) {
      // Giving a canvas its size also clears it.
      Object.assign(canvas, { width: pixels(room.width), height: pixels(room.height) });
      painted.clear();
    }

    const window = new Path2D();
    window.rect(pixels(across.start), pixels(down.start), pixels(across.length), pixels(down.length));
    pen.save();
    pen.clip(window);
    const [faceOf, columns] = [facesOf(scene), across.linesInSight];
    for (const row of down.linesInSight)
      for (const column of columns) {
        const at = row * picture.width + column;
        const face = faceOf(at);
        if (painted.get(at) === face.key) continue;
        const tile = tiles.get(face.key) ?? tileOf(face, Math.ceil(cell * scale), colour);
        tiles.set(face.key, tile);
        painted.set(at, face.key);
        pen.drawImage(tile, pixels(across.edgeOf(column)), pixels(down.edgeOf(row)));
      }
    pen.restore();

    if (isAfresh || now.margins !== last.margins) {
      pen.save();
      // With the canvas's own outline added, the path holds all that is outside the window.
      window.rect(0, 0, canvas.width, canvas.height);
      pen.clip(window, "evenodd");
      pen.scale(scale, scale);
      pen.clearRect(0, 0, room.width, room.height);
      paintMargins(pen, scene, viewport, colour);
      pen.restore();
    }
    last = now;
  };
}

/** A canvas with a board on it, in the page's colours. */
export function Painting({ scene, viewport, room }: Painted) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useRef<ReturnType<typeof painterOn>>(undefined);
  const darkness = useMemo(() => matchMedia("(prefers-color-scheme: dark)"), []);
  darkness.onchange = useRedraw();
  useLayoutEffect(() => {
    paint.current ??= painterOn(canvas.current as HTMLCanvasElement);
    paint.current({ scene, viewport, room }, darkness.matches);
  });
  return <canvas ref={canvas} />;
}
