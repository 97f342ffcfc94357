import type { Size } from "../../common/grid.js";
import { isOrAre, listOf } from "../../common/words.js";
import { cellName, lineLabel, lineName, runNames } from "../rules/labels.js";
import type { News } from "../solver/board/known.js";

/** How many places a sentence names when the board is drawn beside it. */
export const MOST_NAMED = 3;

/** Names the places of one sentence: cells and ranges. Beside a picture it names a few, and points at the rest. */
export class Names {
  readonly #size: Size;
  /** Whether a picture goes with the words. */
  readonly isDrawn: boolean;
  #left: number;
  readonly #named: number[] = [];
  readonly #pointedAt: number[] = [];

  constructor(size: Size, isDrawn = false) {
    this.#size = size;
    this.isDrawn = isDrawn;
    this.#left = isDrawn ? MOST_NAMED : Infinity;
  }

  /** What a picture must light for the words to hold. If they point at nothing, `others` are lit too. */
  lit(others: readonly number[] = []): number[] {
    return [...new Set(this.#pointedAt.length > 0 ? this.#pointedAt : [...others, ...this.#named])];
  }

  cell(cell: number): string {
    return this.cells([cell]);
  }

  cells(cells: readonly number[]): string {
    return this.places([cells]);
  }

  anyOf(cells: readonly number[]): string {
    if (cells.length > MOST_NAMED) return `any of ${this.cells(cells)}`;
    return this.#mention(
      cells,
      cells.map((cell) => cellName(this.#size, cell)),
      "or",
    );
  }

  places(places: readonly (readonly number[])[], joiner = "and"): string {
    return this.#mention(
      places.flat(),
      places.flatMap((cells) => runNames(this.#size, cells)),
      joiner,
    );
  }

  line(line: number): string {
    return lineName(this.#size, line);
  }

  /** Such as "rows a and b", or "row a or column k". */
  lines(lines: readonly number[], joiner = "and"): string {
    const areAlike = new Set(lines.map((line) => this.axis(line))).size === 1;
    if (joiner === "and" && lines.length > 1 && areAlike)
      return `${this.axis(lines[0])}s ${listOf(lines.map(lineLabel), { most: Infinity })}`;
    return listOf(
      lines.map((line) => this.line(line)),
      { joiner, most: Infinity },
    );
  }

  axis(line: number): string {
    return line < this.#size.height ? "row" : "column";
  }

  /** Such as "aG is ship, and bH-bI are water". A picture draws these marks, so they need no lighting. */
  outcome({ ship, water }: News): string {
    const [ships, waters] = [this.#marks(ship, "ship"), this.#marks(water, "water")];
    const parts = [ships, waters].filter((part) => part !== undefined);
    return parts.map(({ text }) => text).join(", and ") + (parts.every(({ isNamed }) => isNamed) ? "" : ", as drawn");
  }

  #marks(cells: readonly number[], mark: string) {
    if (cells.length === 0) return undefined;
    const list = this.#spend(runNames(this.#size, cells), "and");
    return {
      text: `${list ?? (cells.length > 1 ? `${cells.length} cells` : "one cell")} ${isOrAre(cells.length)} ${mark}`,
      isNamed: Boolean(list),
    };
  }

  #mention(cells: readonly number[], names: readonly string[], joiner: string): string {
    const list = this.#spend(names, joiner);
    (list ? this.#named : this.#pointedAt).push(...cells);
    return list ?? `the highlighted ${cells.length > 1 ? "cells" : "cell"}`;
  }

  #spend(names: readonly string[], joiner: string): string | undefined {
    if (names.length > this.#left) return undefined;
    this.#left -= names.length;
    return listOf(names, { joiner, most: Infinity });
  }
}
