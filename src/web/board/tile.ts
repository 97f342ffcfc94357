import { percent } from "../../games/common/words.js";
import type { Sprite } from "../../games/contract/look.js";
/** All that decides how one cell is painted. Nothing is told by colour alone: each state has a shape too. */
export interface Face {
  readonly sprite: Sprite;
  readonly isGiven?: boolean;
  /** It is only supposed, or tried since the bookmark. */
  readonly isGhost?: boolean;
  readonly draft?: Sprite;
  readonly odds?: number;
  readonly isInLine?: boolean;
  readonly light?: "lit" | "target" | "clash" | "pointed";
  readonly isCursor?: boolean;
  readonly isPressed?: boolean;
}

/** Gives one of the page's colours by the name of its CSS variable. */
export type Palette = (name: string) => string;

export const FONT = "system-ui, sans-serif";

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

/** Paints a cell into a unit square. */
export function paintFace(pen: CanvasRenderingContext2D, face: Face, colour: Palette): void {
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
  const ring = (name: string, weight: number, dash: number[] = []) => {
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
  } else
    paintSprite(
      pen,
      sprite,
      colour(face.isGhost ? "ghost" : sprite.ground === "wrong" ? "ink" : (sprite.ink ?? "ink")),
    );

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
  if (light)
    ring(
      light === "clash" ? "red" : light === "lit" ? "glow-edge" : "accent",
      light === "lit" ? 0.05 : 0.11,
      light === "pointed" ? [0.01, 0.19] : [],
    );
  if (light === "clash") {
    pen.save();
    pen.transform(0.44, 0, 0, 0.44, 0.55, 0.01);
    wash("red", 1);
    pen.fillStyle = colour("page");
    write(pen, "!", 0.9);
    pen.restore();
  }
  if (face.isCursor) ring("ink", 0.06);
}
