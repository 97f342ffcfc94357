import { percent } from "../../games/common/words.js";
import type { Sprite } from "../../games/contract/look.js";

type Light = "lit" | "target" | "clash" | "pointed";

/** All that decides how one cell is painted. Nothing is told by colour alone: each state has a shape too. */
export interface Face {
  /** Faces with the same key look the same. */
  readonly key: string;
  readonly sprite: Sprite;
  readonly isGiven?: boolean;
  /** It is only supposed, or tried since the bookmark. */
  readonly isGhost?: boolean;
  readonly draft?: Sprite;
  readonly odds?: number;
  readonly isInLine?: boolean;
  readonly light?: Light;
  readonly isCursor?: boolean;
  readonly isPressed?: boolean;
}

/** Gives one of the page's colours by the name of its CSS variable. */
export type Palette = (name: string) => string;

export const FONT = "system-ui, sans-serif";

type Ring = readonly [colour: string, weight: number, dash?: readonly number[]];

const RINGS: Record<Light, Ring> = {
  lit: ["glow-edge", 0.05],
  target: ["accent", 0.11],
  clash: ["red", 0.11],
  pointed: ["accent", 0.11, [0.01, 0.19]],
};

function paintSprite(pen: CanvasRenderingContext2D, { shapes = [], text }: Sprite, ink: string): void {
  pen.fillStyle = pen.strokeStyle = ink;
  for (const { path, weight } of shapes) {
    pen.lineWidth = weight ?? 0;
    pen[weight ? "stroke" : "fill"](new Path2D(path));
  }
  if (text) write(pen, text, 0.6);
}

/** Browsers will not set type as small as a unit square, so it is set large and scaled down. */
function write(pen: CanvasRenderingContext2D, text: string, size: number): void {
  pen.save();
  pen.scale(0.01, 0.01);
  pen.font = `700 ${100 * size}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillText(text, 50, 50 + 36 * size, 88);
  pen.restore();
}

/** A cell's picture, of so many pixels a side. */
export function tileOf(face: Face, side: number, colour: Palette): HTMLCanvasElement {
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = tile.getContext("2d") as CanvasRenderingContext2D;
  // All that follows is drawn in a unit square.
  pen.scale(side, side);
  const { sprite, draft, odds, light } = face;
  const square = (inset: number, radius = 0.12) => {
    pen.beginPath();
    pen.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, radius);
  };
  const wash = (name: string, alpha: number) => {
    [pen.fillStyle, pen.globalAlpha] = [colour(name), alpha];
    square(0.025);
    pen.fill();
    pen.globalAlpha = 1;
  };
  const ring = (...[name, weight, dash = []]: Ring) => {
    [pen.strokeStyle, pen.lineWidth] = [colour(name), weight];
    pen.setLineDash(dash);
    square(0.025 + weight / 2, 0.1);
    pen.stroke();
    pen.setLineDash([]);
  };

  pen.fillStyle = colour("page");
  pen.fillRect(0, 0, 1, 1);
  [pen.lineCap, pen.lineJoin] = ["round", "round"];
  wash(face.isPressed && sprite.ground === "covered" ? "open" : sprite.ground, 1);
  if (face.isGiven) wash("ink", 0.13);
  if (odds !== undefined) wash(odds === 0 ? "safe" : "risk", odds === 0 ? 1 : 0.12 + 0.88 * Math.sqrt(odds));
  if (face.isInLine) wash("glow", 0.24);
  if (light) wash(light === "clash" ? "red" : "glow", light === "lit" ? 0.32 : 0.2);

  if (odds !== undefined) {
    pen.fillStyle = colour("ink");
    write(pen, odds === 0 ? "✓" : odds === 1 ? "!" : percent(odds, 0), odds % 1 === 0 ? 0.55 : 0.34);
  } else {
    const ink = (sprite.ground !== "wrong" && sprite.ink) || "ink";
    paintSprite(pen, sprite, colour(face.isGhost ? "ghost" : ink));
  }

  if (face.isGiven) {
    pen.fillStyle = colour("quiet");
    pen.fill(new Path2D("M.07 .07h.15l-.15 .15z"));
  }
  if (draft) {
    pen.save();
    pen.transform(0.55, 0, 0, 0.55, 0.05, 0.05);
    paintSprite(pen, draft, colour("quiet"));
    pen.restore();
  }
  if (face.isGhost && !light) ring("ghost", 0.04, [0.1, 0.12]);
  if (light) ring(...RINGS[light]);
  if (light === "clash") {
    pen.save();
    pen.transform(0.44, 0, 0, 0.44, 0.55, 0.01);
    wash("red", 1);
    pen.fillStyle = colour("page");
    write(pen, "!", 0.9);
    pen.restore();
  }
  if (face.isCursor) ring("ink", 0.06);
  return tile;
}
