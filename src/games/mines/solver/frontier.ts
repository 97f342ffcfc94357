import { lowestBit } from "../../common/bits.js";
import type { Size } from "../../common/grid.js";
import type { MinesView } from "../rules/puzzle.js";

export const UNKNOWN = 0;
/** Proved safe, but not yet uncovered. */
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;
export const OUTSIDE = 4;

/** A cell's neighbours are bits of a mask with this many to a row, so that a shift lines up two cells' masks. */
export const MASK_ROW = 8;
const NEIGHBOUR_BITS = [0, 1, 2, 8, 10, 16, 17, 18];
export const OWN_BIT = 9;
const LAST_BIT = 18;
/** Two numbers can share a neighbour from two cells apart, so the board has a margin that wide. */
const MARGIN = 2;
const ZERO = "0".charCodeAt(0);

/** Scratch space, so that a list is made at its full size and never has to grow. */
const found: number[] = [];

const SLAB_BYTES = 2 ** 16;
let slab = new ArrayBuffer(0);
let carved = 0;

/** Zeroed bytes from a shared buffer. Making a new buffer would take longer than sweeping a small board. */
export function carve(length: number): Uint8Array {
  if (carved + length > slab.byteLength) [slab, carved] = [new ArrayBuffer(Math.max(length, SLAB_BYTES)), 0];
  const bytes = new Uint8Array(slab, carved, length);
  carved += Int32Array.BYTES_PER_ELEMENT * Math.ceil(length / Int32Array.BYTES_PER_ELEMENT);
  return bytes;
}

/** The bytes of the last frontier that was reset to all covered, since a setter does that over and over. */
let blank = { width: 0, height: 0, bytes: new Uint8Array() };

/**
 * Where the known part of a board meets the unknown: what is proved of each cell, and what each number still needs.
 * Flags play no part. A cell is addressed as a spot, its index in a grid with a margin, so no rule tests for an edge.
 */
export class Frontier implements Size {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly stride: number;
  /** By spot: what it is, a mask of its unknown neighbours, and, only if it is open, how many of those are mines. */
  readonly state: Uint8Array;
  readonly around: Int32Array;
  readonly need: Int8Array;
  /** By bit of a mask: the step from a spot to that neighbour. */
  readonly steps: number[] = new Array(19).fill(0);
  readonly neighbourSteps: readonly number[];
  /** The spots proved safe or mined, in order. */
  readonly proved: number[] = [];
  /** The open spots that may still have unknown neighbours. */
  numbers: number[] = [];
  /** The numbers that changed since a rule last looked at them. */
  stale: number[] = [];
  unknownCount = 0;
  minesLeft = 0;
  /** All of `around`, `need` and `state`. */
  readonly #bytes: Uint8Array;

  /** With no count of mines, `minesLeft` is NaN, and so never equals anything. */
  constructor({ width, height, mines = Number.NaN }: Size & { readonly mines?: number }) {
    // V8 may hold a parsed size as a double, and would then make every spot one.
    this.width = width | 0;
    this.height = height | 0;
    this.mines = mines;
    this.stride = this.width + MARGIN;
    const spots = this.stride * (height + 2 * MARGIN) + MARGIN;
    this.#bytes = carve(6 * spots);
    const start = this.#bytes.byteOffset;
    this.around = new Int32Array(slab, start, spots);
    this.need = new Int8Array(slab, start + 4 * spots, spots);
    this.state = new Uint8Array(slab, start + 5 * spots, spots).fill(OUTSIDE);
    for (const bit of NEIGHBOUR_BITS) this.steps[bit] = ((bit >> 3) - 1) * this.stride + (bit & 7) - 1;
    this.neighbourSteps = NEIGHBOUR_BITS.map((bit) => this.steps[bit]);
  }

  /** Takes in the numbers of a view, and deduces nothing yet. With no cells, they are all covered. */
  static of(view: Size & Partial<MinesView>): Frontier {
    const frontier = new Frontier(view);
    frontier.reset(view.cells);
    return frontier;
  }

  /** Starts again, with every cell covered but those that show a digit. */
  reset(cells?: readonly string[]): void {
    this.proved.length = 0;
    this.minesLeft = this.mines;
    const { width, height } = this;
    const isCopied = !cells && blank.width === width && blank.height === height;
    if (isCopied) this.#bytes.set(blank.bytes);
    this.unknownCount = isCopied ? width * height : this.#readCells(cells);
    this.numbers = found.slice(0, isCopied ? 0 : this.#findMasks());
    this.stale = this.numbers.slice();
    if (!cells && !isCopied) blank = { width, height, bytes: this.#bytes.slice() };
  }

  /**
   * Returns how many cells are covered. For `#findMasks`, it leaves a column of three bits in `around`: whether the
   * spot is covered, and whether each of the two above it is.
   */
  #readCells(cells: readonly string[] | undefined): number {
    const { state, around, need, stride, width, height } = this;
    around.fill(0);
    let unknownCount = 0;
    let spot = this.spotOf(0);
    for (let cell = 0; cell < width * height; spot += MARGIN) {
      for (const end = spot + width; spot < end; spot++, cell++) {
        const number = cells === undefined ? -1 : cells[cell].charCodeAt(0) - ZERO;
        const ifCovered = (number | (8 - number)) >> 31;
        state[spot] = OPEN & ~ifCovered;
        need[spot] = number & ~ifCovered;
        around[spot] = (around[spot - stride] >> MASK_ROW) | (ifCovered & (1 << LAST_BIT));
        unknownCount -= ifCovered;
      }
    }
    for (const end = spot + width; spot < end; spot++) around[spot] = around[spot - stride] >> MASK_ROW;
    return unknownCount;
  }

  /** Joins three such columns into each spot's mask. Lists the numbers in `found`, and returns how many. */
  #findMasks(): number {
    const { around, need, stride, width, height } = this;
    let count = 0;
    for (let row = 0, spot = this.spotOf(0); row < height; row++, spot += MARGIN) {
      for (let end = spot + width, window = around[spot + stride]; spot < end; spot++) {
        window = ((window >> 1) & 0x030303) | around[spot + stride + 1];
        around[spot] = window & ~(1 << OWN_BIT);
        found[count] = spot;
        // It counts if it is open, and has an unknown neighbour or an unmet need.
        count += ((0 - (window | need[spot])) >>> 31) & ~(window >> OWN_BIT);
      }
    }
    return count;
  }

  spotOf(cell: number): number {
    return (cell + (((cell / this.width) | 0) + 1) * MARGIN + MARGIN * this.stride) | 0;
  }

  cellOf(spot: number): number {
    const inner = spot - MARGIN * this.stride - MARGIN;
    return inner - ((inner / this.stride) | 0) * MARGIN;
  }

  stateOf(cell: number): number {
    return this.state[this.spotOf(cell)];
  }

  /** The neighbours of a spot that a mask picks out: by default, the unknown ones. */
  spotsIn(spot: number, mask = this.around[spot]): number[] {
    const spots: number[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) spots.push(spot + this.steps[lowestBit(rest)]);
    return spots;
  }

  unknownSpots(): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.state[spot] === UNKNOWN) spots.push(spot);
    return spots;
  }

  /** Whether a number lies beside the spot. */
  isSeen(spot: number): boolean {
    for (const step of this.neighbourSteps) if (this.state[spot + step] === OPEN) return true;
    return false;
  }

  proveAll(spot: number, mask: number, isMine: boolean): void {
    for (let rest = mask; rest !== 0; rest &= rest - 1) this.prove(spot + this.steps[lowestBit(rest)], isMine);
  }

  prove(spot: number, isMine: boolean): void {
    this.state[spot] = isMine ? MINED : SAFE;
    this.proved.push(spot);
    this.#tellNeighbours(spot, isMine, 1);
  }

  /** Uncovers a spot that is proved safe, given how many of its unknown neighbours are mines. */
  open(spot: number, need: number): void {
    this.state[spot] = OPEN;
    this.need[spot] = need;
    if (this.around[spot] === 0) return;
    this.numbers.push(spot);
    this.stale.push(spot);
  }

  /** Forgets the numbers that have no unknown neighbours. Not for use within `suppose`. */
  dropSpentNumbers(): void {
    this.numbers = this.numbers.filter((spot) => this.around[spot] !== 0 && this.state[spot] === OPEN);
  }

  /** Runs `work`, then takes back all that it proved and opened. */
  suppose<T>(work: () => T): T {
    const [proved, numbers] = [this.proved.length, this.numbers.length];
    const result = work();
    while (this.proved.length > proved) {
      const spot = this.proved.pop() as number;
      this.#tellNeighbours(spot, this.state[spot] === MINED, -1);
      this.state[spot] = UNKNOWN;
    }
    this.numbers.length = numbers;
    this.stale.length = 0;
    return result;
  }

  /** Runs `work` as if a spot, which may not be proved yet, were uncovered and needed so many mines. */
  supposeOpen<T>(spot: number, need: number, work: () => T): T {
    const was = this.state[spot];
    const result = this.suppose(() => {
      if (was === UNKNOWN) this.prove(spot, false);
      this.open(spot, need);
      return work();
    });
    this.state[spot] = was;
    return result;
  }

  /** `direction` is -1 to take a proof back. This is a third of the work of making a board, and a loop is slower. */
  #tellNeighbours(spot: number, isMine: boolean, direction: 1 | -1): void {
    const found = isMine ? direction : 0;
    const above = spot - this.stride;
    const below = spot + this.stride;
    this.unknownCount -= direction;
    this.minesLeft -= found;
    tell(this, below + 1, 0, found);
    tell(this, below, 1, found);
    tell(this, below - 1, 2, found);
    tell(this, spot + 1, MASK_ROW, found);
    tell(this, spot - 1, MASK_ROW + 2, found);
    tell(this, above + 1, 2 * MASK_ROW, found);
    tell(this, above, 2 * MASK_ROW + 1, found);
    tell(this, above - 1, 2 * MASK_ROW + 2, found);
  }
}

/** Takes the neighbour at a bit out of a spot's mask, or puts it back. A number that is still in use becomes stale. */
function tell({ state, around, need, stale }: Frontier, spot: number, bit: number, found: number): void {
  const mask = around[spot] ^ (1 << bit);
  around[spot] = mask;
  if (state[spot] !== OPEN) return;
  const left = need[spot] - found;
  need[spot] = left;
  if ((mask | left) !== 0) stale.push(spot);
}
