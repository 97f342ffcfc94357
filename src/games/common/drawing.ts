export const BLACK = "#000";
export const WHITE = "#fff";
export const RULING = "#888";

/** An outline in SVG's path syntax. It is stroked if it has a weight, and filled if it has none. */
export interface Path {
  readonly path: string;
  readonly colour: string;
  readonly weight?: number;
}

/** A number or a line's label, centred on a point. It is bold unless it is light. */
export interface Numeral {
  readonly numeral: number | string;
  readonly isLight?: boolean;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Group extends Placement {
  readonly shapes: readonly Shape[];
}

export type Shape = Path | Numeral | Group;

/** A picture as data, which both PDF and SVG are written from. Its unit is one cell. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export const placed = (shapes: readonly Shape[], x: number, y: number, scale = 1): Group => ({ shapes, x, y, scale });

/** Each path with its place in the output. Numerals come already moved and scaled, with `y` as their baseline. */
export function* flatten(group: Group): Generator<(Path & Placement) | Numeral> {
  const { x, y, scale } = group;
  for (const shape of group.shapes) {
    if ("path" in shape) {
      yield { ...shape, x, y, scale };
    } else if ("shapes" in shape) {
      yield* flatten(placed(shape.shapes, x + shape.x * scale, y + shape.y * scale, shape.scale * scale));
    } else {
      const baseline = shape.y + (shape.size * DIGIT_HEIGHT) / 2;
      yield { ...shape, x: x + shape.x * scale, y: y + baseline * scale, size: shape.size * scale };
    }
  }
}

/** As a share of the font's size. */
const DIGIT_HEIGHT = 0.72;

export const CROSS: Path[] = [{ path: "M.28 .28L.72 .72M.72 .28L.28 .72", colour: BLACK, weight: 0.1 }];
